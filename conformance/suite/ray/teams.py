"""Actors in a placement group, for the length of a check."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from conformance.runtime.check import Unavailable
from conformance.runtime.cluster import reservation
from conformance.runtime.cluster.connection import ClusterError, import_ray
from conformance.runtime.rank import Rank
from conformance.suite.ray.actor import Actor
from conformance.suite.ray.session import Session, attach
from conformance.suite.shared.visible_devices import NOSET

T = TypeVar("T")


@dataclass(frozen=True)
class Team:
    actors: list[Any]
    # The variable by which Ray hides devices, if that is not the platform's.
    other_variable: str | None = None

    def run(self, job: Callable[[Rank], T]) -> list[T]:
        """Run `job` on every actor at once."""
        return list(import_ray().get([actor.run.remote(job) for actor in self.actors]))


def whole_node(rank: Rank) -> contextlib.AbstractContextManager[Team]:
    """One actor that holds all of this node's devices, with none hidden by Ray."""
    session = _with_devices(rank, 1)
    return _team(rank, session, [session.advertised], masked=False, spread=False)


def one_for_each_device(rank: Rank, *, masked: bool) -> contextlib.AbstractContextManager[Team]:
    session = _with_devices(rank, 2)
    return _team(rank, session, [1] * int(session.advertised), masked=masked, spread=False)


def pair(rank: Rank, *, masked: bool) -> contextlib.AbstractContextManager[Team]:
    """Two actors with a device each: on two nodes, if the run has several."""
    spread = rank.plan.nodes > 1
    if rank.device.type == "cpu":
        return _team(rank, attach(rank), [reservation.TOKEN] * 2, masked=masked, spread=spread)
    return _team(
        rank, _with_devices(rank, 1 if spread else 2), [1, 1], masked=masked, spread=spread
    )


def _with_devices(rank: Rank, least: int) -> Session:
    session = attach(rank)
    if session.advertised < least:
        found = f"{session.advertised:g} {session.resource}"
        raise Unavailable(f"this Ray node advertises {found}, required {least}")
    return session


@contextlib.contextmanager
def _team(
    rank: Rank, session: Session, shares: list[float], *, masked: bool, spread: bool
) -> Iterator[Team]:
    ray, plan = import_ray(), rank.plan
    bundles = [{session.resource: share} for share in shares]
    bundles[0].update(reservation.pin(session.address))
    try:
        strategy = "STRICT_SPREAD" if spread else "STRICT_PACK"
        # Within the check's time, so that a busy cluster is not taken for a hang.
        group = reservation.reserve(bundles, strategy, plan.timeout / 3)
    except ClusterError as error:
        raise Unavailable(str(error)) from None

    masks = list(filter(None, [plan.visible_devices_variable, *plan.other_mask_variables]))
    variables = {x: os.environ[x] for x in plan.variables if x in os.environ and x not in masks}
    for variable in masks:
        # Empty rather than absent: some images set it for every process.
        variables[NOSET + variable] = "" if masked else "1"
    try:
        actors = [
            reservation.place(Actor, group, index, runtime_env={"env_vars": variables}).remote(plan)
            for index in range(len(bundles))
        ]
        choices = [
            actor.take_device.remote(session.resource, 0 if spread else index, masked)
            for index, actor in enumerate(actors)
        ]
        rank.record("devices assigned by", ray.get(choices)[0])
        if other_variable := ray.get(actors[0].other_variable.remote()):
            rank.record("variable that Ray sets", other_variable)
        store = ray.get(actors[0].serve_store.remote())
        ray.get([x.meet.remote(index, len(actors), store) for index, x in enumerate(actors)])
        yield Team(actors, other_variable)
    finally:
        # This ends its actors too.
        ray.util.remove_placement_group(group)
