"""The one engine that a rank keeps from check to check."""

from __future__ import annotations

import collections
import contextlib
import functools
import shlex
from collections.abc import Iterator

from conformance.protocol.serving import ARGUMENTS, ENGINE, ENGINE_VERSION, MODEL, NAMED
from conformance.runtime.check import LeftOut, NotInstalled, Unavailable, Unsupported, check
from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.worker import EngineFailure
from conformance.suite.rollout.engine import Engine
from conformance.suite.rollout.starting import named_model, start_engine
from conformance.suite.rollout.starts import STARTS

# An engine that every check breaks would otherwise be started for each of them.
MOST_STARTS = 4

# By engine and start: the one that runs, how often each has started, and why one does not.
_running: dict[tuple[str, str], Engine] = {}
_starts: collections.Counter[tuple[str, str]] = collections.Counter()
_obstacles: dict[tuple[str, str], Exception] = {}


def prepare(rank: Rank, engine: str, start: str) -> None:
    """Have this engine run in this way, in the place of any other."""
    key, serving = (engine, start), rank.plan.rollout[engine]
    if key in _running or key in _obstacles:
        return
    if serving.model:
        # A mistake in its name shows before the minutes that the other starts take.
        named_model(rank, serving)
    while _running:
        _running.popitem()[1].process.stop()
    _starts[key] += 1
    try:
        if _starts[key] > MOST_STARTS:
            raise LeftOut(f"{MOST_STARTS} checks have broken {engine} in this start already")
        _running[key] = start_engine(rank, serving, start)
    except NotInstalled as obstacle:
        _obstacles.update({(engine, name): obstacle for name in STARTS if name != NAMED})
        _obstacles[key] = obstacle
    except (EngineFailure, Unavailable) as obstacle:
        _obstacles[key] = obstacle


engine_check = functools.partial(check, ranks=1, group=False, setup=prepare)


@contextlib.contextmanager
def using_engine(rank: Rank, engine: str, start: str) -> Iterator[Engine]:
    """Yield the engine, and end it if the check may have left it dead, asleep or half updated."""
    key, serving = (engine, start), rank.plan.rollout[engine]
    if obstacle := _obstacles.get(key):
        raise obstacle.with_traceback(None)
    running = _running[key]
    rank.record(ENGINE, serving.engine)
    rank.record(ENGINE_VERSION, running.started.version)
    rank.record(MODEL, serving.model if start == NAMED else "generated models")
    rank.record("dtype", running.launch.dtype)
    if serving.arguments:
        rank.record(ARGUMENTS, shlex.join(serving.arguments))
    if running.launch.model.parent.name == "snapshots":
        rank.record("model revision", running.launch.model.name)
    if running.taken is not None and running.taken < running.least_held:
        raise Unavailable(
            f"the engine does not compute on {rank.device}: it took {max(running.taken, 0) >> 20} "
            f"MiB there, and needs at least {running.least_held >> 20}"
        )
    running.is_changed = False
    try:
        yield running
    except Exception as error:
        is_intact = isinstance(error, (AssertionError, Unavailable)) and not running.is_changed
        if not (is_intact or isinstance(error, Unsupported)):
            _running.pop(key).process.kill()
        raise
