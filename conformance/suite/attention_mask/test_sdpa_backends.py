"""Each backend of SDPA, forced. Training gets the stack's own choice, so none is a *must*."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pytest

from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import cases
from conformance.suite.attention_mask.adapters import Adapter, sdpa
from conformance.suite.attention_mask.comparisons import (
    assert_keeps_nan,
    assert_match_reference,
    assert_no_leak,
)
from conformance.suite.attention_mask.problems import Problem
from conformance.suite.shared.input_sweep import sweep

Oracle = Callable[[Rank, Sequence[Adapter], Problem], None]

# The problems that the default dispatch is given, each set with its oracle.
SETS: dict[str, tuple[Oracle, list[Problem]]] = {
    "short": (assert_match_reference, cases.SHORT),
    "long": (assert_match_reference, cases.LONG),
    "leaks": (assert_no_leak, cases.LEAKS),
    "shapes": (assert_match_reference, [*cases.COMMON_SHAPES, *cases.RARE_SHAPES]),
    "edges": (assert_match_reference, [*cases.BIASED, *cases.EMPTY_ROWS, *cases.EXTREME_SCALES]),
    "mask_dtype": (assert_match_reference, cases.OTHER_MASK_DTYPE),
    "nan": (assert_keeps_nan, cases.NAN_QUERIES),
}

every_backend = pytest.mark.parametrize("backend", sdpa.BACKENDS)


@check(
    level="should", ranks=1, group=False, guards="models that choose a backend of SDPA", revision=2
)
@pytest.mark.optional
@pytest.mark.parametrize("problems", SETS)
@every_backend
def test_sdpa_forced_backend(rank: Rank, backend: str, problems: str) -> None:
    """A backend that the stack would take if its first choice were off is right on every
    problem that it accepts."""
    _sweep(rank, sdpa.forced(backend), *SETS[problems])


@check(
    level="should", ranks=1, group=False, guards="models that turn a backend of SDPA on", revision=2
)
@pytest.mark.hazard("The stack takes this backend only when told to, so it does not vouch for it.")
@every_backend
def test_sdpa_opt_in_backend(rank: Rank, backend: str) -> None:
    """A backend that the stack has turned off is right on the short problems that it accepts."""
    _sweep(rank, sdpa.forced(backend, opt_in=True), *SETS["short"])


def _sweep(rank: Rank, adapter: Adapter, oracle: Oracle, problems: list[Problem]) -> None:
    if not sdpa.reads_switches(rank.device):
        raise Unavailable("the device ignores the switches of SDPA's backends")
    sweep(rank, problems, lambda problem: oracle(rank, [adapter], problem), lambda x: x.id)
