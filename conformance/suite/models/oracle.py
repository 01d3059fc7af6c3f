"""Judging a device's pass against the host's, within bounds that a host run in bf16 gives."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch

from conformance.oracles.assertions import assert_equal, assert_true
from conformance.oracles.tolerances import models as tolerances
from conformance.oracles.tolerances.models import Errors
from conformance.runtime.check import Unavailable
from conformance.suite.models import batches, passes
from conformance.suite.models.architectures import ARCHITECTURES
from conformance.suite.models.building import TRANSFORMERS, Weights, build
from conformance.suite.models.host import HostFailure, on_the_host
from conformance.suite.models.passes import Outcome
from conformance.suite.models.routing import assert_best_were_chosen

LAYOUTS = {"separate": batches.separate, "padded": batches.padded, "packed": batches.packed}


@dataclass(frozen=True)
class Task:
    """An architecture, and how it is given the sequences: in one of `LAYOUTS`, or "decoded"."""

    architecture: str
    layout: str
    grouped: bool = False
    backward: bool = True
    loss_scale: float = 1
    autocast: torch.dtype | None = None

    def model(self, dtype: torch.dtype) -> Any:
        return build(self.architecture, dtype, grouped=self.grouped)

    def run(self, model: Any, sequences: slice = slice(None)) -> Outcome:
        samples = batches.samples_of(self.architecture)[sequences]
        with torch.set_grad_enabled(self.backward):
            if self.layout == "decoded":
                return passes.decode(model, batches.padded(samples, right=0))
            return passes.score(
                model,
                LAYOUTS[self.layout](samples),
                loss_scale=self.loss_scale,
                autocast=self.autocast,
            )


class Oracle:
    """The reference and the bounds of one architecture, which the host alone decides."""

    def __init__(self, architecture: str) -> None:
        self._architecture = architecture
        self._control = on_the_host(_in_bf16, Task(architecture, "separate"))
        if ARCHITECTURES[architecture].has_experts and not self._control.choices:
            raise TRANSFORMERS.drift(f"{architecture} chooses its experts without topk")
        self._exact = on_the_host(_reference, architecture, self._control)
        self._honest = _errors(self._control, self._exact)
        if excess := tolerances.beyond_rounding(self._honest):
            raise Unavailable(f"the host's bf16 gives no bound for {architecture}: {excess}")

    def judge(self, found: Outcome, dtype: torch.dtype, stepped: Weights | None = None) -> float:
        """Fail unless `found` is within the bounds, and return the largest share of one it uses.

        `stepped` are the model's weights, if they are no longer the seeded ones.
        """
        assert_equal(len(found.choices), len(self._control.choices), "number of routers' choices")
        for choice in found.choices:
            assert_best_were_chosen(choice)
        pairs = zip(found.choices, self._control.choices, strict=True)
        is_known = not stepped and all(torch.equal(x.chosen, y.chosen) for x, y in pairs)
        name = self._architecture
        exact = self._exact if is_known else on_the_host(_reference, name, found, stepped)
        bounds = tolerances.bounds(self._honest, dtype)
        return _hold(_errors(found, exact), bounds, " after the step" if stepped else "")

    def judge_other_work(self, found: Outcome, exact: Outcome, control: Outcome) -> float:
        """Judge a bf16 pass over other tokens, given the host's passes in fp32 and in bf16."""
        usual = tolerances.bounds(self._honest, torch.bfloat16)
        own = tolerances.bounds(_errors(control, exact), torch.bfloat16)
        # Over a few tokens, the control may have been lucky.
        return _hold(_errors(found, exact), {x: max(usual[x], own[x]) for x in own}, "")

    def assert_agree(self, one: Outcome, other: Outcome, parties: str) -> None:
        """Fail if two bf16 passes are so far apart that one of them must be out of bounds."""
        what = "log-probabilities, at the worst token"
        bound = 2 * tolerances.bounds(self._honest, torch.bfloat16)[what]
        error = _errors(one, other).tokens[what]
        assert_true(
            error <= bound,
            f"{what}: {parties} differ by {error:.3g} of the norm, allowed {bound:.3g}",
        )


def _hold(errors: Errors, bounds: dict[str, float], when: str) -> float:
    shares = []
    for what, error in (errors.tokens | errors.gradients).items():
        assert_true(
            error <= bounds[what],
            f"{what}{when}: off by {error:.3g} of the host's norm, allowed {bounds[what]:.3g}",
        )
        shares.append(error / bounds[what])
    return max(shares)


def _in_bf16(task: Task) -> Outcome:
    return task.run(task.model(torch.bfloat16))


def _reference(architecture: str, routed: Outcome, weights: Weights | None = None) -> Outcome:
    """Each sequence alone and whole, in fp32, through the experts that `routed` chose."""
    model = build(architecture, torch.float32, weights)
    samples = batches.samples_of(architecture)
    with torch.set_grad_enabled(bool(routed.gradients)):
        return passes.score(model, batches.separate(samples), routed)


_oracle_of = functools.cache(Oracle)


@contextlib.contextmanager
def oracle_for(task: Task) -> Iterator[Oracle]:
    """Yield the task's oracle. If the block fails, and the host fails the same task, the cause is
    in transformers, and the check ends as not run."""
    with _blaming_transformers(task):
        oracle = _oracle_of(task.architecture)
    try:
        yield oracle
    except Unavailable:
        raise
    except Exception:
        with _blaming_transformers(task):
            oracle.judge(on_the_host(_in_bf16, task), torch.bfloat16)
        raise


@contextlib.contextmanager
def _blaming_transformers(task: Task) -> Iterator[None]:
    try:
        yield
    except Unavailable:
        raise
    except Exception as error:
        what = error if isinstance(error, HostFailure) else f"{type(error).__name__}: {error}"
        raise Unavailable(
            f"{TRANSFORMERS} fails with {task.architecture} on the host too: {what}"
        ) from error


def _errors(found: Outcome, exact: Outcome) -> Errors:
    logprobs = exact.logprobs[found.scored]
    # Without the part that every token of the vocabulary shares, which would hide an error.
    shared = logprobs.mean(-1, keepdim=True)
    rows = {"log-probabilities": (found.logprobs - shared, logprobs - shared)}
    for number, pair in enumerate(zip(found.choices, exact.choices, strict=True)):
        # A router that first chooses groups gives the other groups' experts minus infinity.
        one, other = (x.scores.masked_fill(x.scores.isneginf(), 0).flatten(1) for x in pair)
        rows[f"scores of the routers' choice {number}"] = one, other
    tokens = {}
    for what, (one, other) in rows.items():
        shares = (one - other).norm(dim=1) / other.norm(dim=1)
        tokens[f"{what}, on average"] = float(shares.mean())
        tokens[f"{what}, at the worst token"] = float(shares.max())
    errors = Errors(tokens, {}, set())
    for name, gradient in found.gradients.items():
        what, right = f"gradient of {name}", exact.gradients[name]
        # An expert that got no token has a gradient of 0.
        errors.gradients[what] = float((gradient - right).norm() / right.norm().clamp_min(1e-30))
        if right.numel() < tolerances.FEW_ELEMENTS:
            errors.small.add(what)
    return errors
