"""The starts of an engine. Each costs a minute on a card, so each has several things to show."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

import pytest

from conformance.features import ENGINES
from conformance.protocol.limits import Limit
from conformance.protocol.serving import NAMED, OWN_ENGINE


class Option(Enum):
    """What a start asks of an engine, and can do without. The value is the limit that is left."""

    GRAPHS = Limit.ENGINE_GRAPHS
    SLEEP = Limit.ENGINE_SLEEP
    LORA = Limit.ENGINE_LORA
    FLOAT16 = Limit.ENGINE_FLOAT16
    EMBEDDED = Limit.EMBEDDED_ENGINE
    EXPERT_PARALLELISM = Limit.EXPERT_PARALLELISM


@dataclass(frozen=True, kw_only=True)
class Start:
    """One way to start an engine."""

    # For messages, after "with".
    about: str
    moe: bool = False
    devices: int = 1
    # If the engine does not start, the first is the first to be left out.
    options: tuple[Option, ...] = ()


_DEFAULTS = (Option.GRAPHS, Option.SLEEP)
STARTS = {
    "dense": Start(about="a dense model", options=_DEFAULTS),
    "embedded": Start(
        about="a dense model in the trainer's process",
        options=(Option.SLEEP, Option.LORA, Option.FLOAT16, Option.EMBEDDED),
    ),
    "moe": Start(about="a MoE model", moe=True, options=_DEFAULTS),
    "parallel": Start(
        about="a MoE model on two devices",
        moe=True,
        devices=2,
        options=(*_DEFAULTS, Option.EXPERT_PARALLELISM),
    ),
    NAMED: Start(about="the matrix's model", options=_DEFAULTS),
}


def on(*starts: str, should: tuple[str, ...] = ()) -> pytest.MarkDecorator:
    """Give a check a case for each engine and start. Those under `should` are only that."""
    cases = [
        pytest.param(
            engine,
            start,
            marks=[
                pytest.mark.devices(STARTS[start].devices),
                *([pytest.mark.should] if start in should else []),
            ],
        )
        for start in (*starts, *should)
        for engine in (*ENGINES, *([OWN_ENGINE] if start == NAMED else []))
    ]
    return pytest.mark.parametrize(("engine", "start"), cases)
