"""Defects in the visible-devices variable.

The simulator reads its mask at import, in a new process. That process imports this module first,
to find its target, so nothing here may start the simulator.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import pytest

from conformance.sim import settings
from conformance.sim.faults.registry import fault
from conformance.suite.device import masks

CHECK = "device/test_mask_renumbers_the_listed_cards*"
Cards = tuple[int, ...]


def _serve_misreading(misread: Callable[[Cards], Cards], *arguments: Any) -> masks.Survey:
    parse = settings.parse_mask
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(settings, "parse_mask", lambda mask, count: misread(parse(mask, count)))
        return masks.serve(*arguments)


def _without_the_last(cards: Cards) -> Cards:
    return cards[:-1]


def _as_many_from_zero(cards: Cards) -> Cards:
    return tuple(range(len(cards)))


@fault(caught_by=[CHECK], source="vllm-project/vllm-ascend#10227")
def mask_drops_an_id_silently(patch: pytest.MonkeyPatch) -> None:
    """The runtime discards an id of the mask that it does not know, and says nothing."""
    patch.setattr(masks, "serve", functools.partial(_serve_misreading, _without_the_last))


@fault(caught_by=[CHECK])
def mask_only_limits_the_count(patch: pytest.MonkeyPatch) -> None:
    """A mask of two cards gives the first two, whichever it lists, so workers share a card."""
    patch.setattr(masks, "serve", functools.partial(_serve_misreading, _as_many_from_zero))


@fault(caught_by=[CHECK], source="verl-project/verl#7507")
def physical_id_is_used_as_an_index(patch: pytest.MonkeyPatch) -> None:
    """The scheduler's id for a card is passed where its place in the mask is needed."""
    patch.setattr(masks, "index_under", lambda mask, card: int(card))
