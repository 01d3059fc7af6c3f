"""Ray counts the devices, and gives each actor its own."""

from __future__ import annotations

from conformance.oracles.assertions import assert_equal, assert_exact, assert_true
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.ray import jobs, session, teams
from conformance.suite.shared.requirements import require_accelerator

# The node's devices, looked at once: an actor takes long to start.
_everything: list[str] = []


@check(
    level="must",
    ranks=1,
    group=False,
    guards="scheduling: idle devices, or actors with none",
    revision=2,
)
def test_resource_counts_the_devices(rank: Rank) -> None:
    """The node advertises the platform's resource once for each device that its workers see."""
    require_accelerator(rank)
    ray = session.attach(rank)
    if rank.plan.ray_resource:
        assert_true(ray.advertised, f"this Ray node advertises no {ray.resource}")
    assert_equal(ray.advertised, len(_all_devices(rank)), f"{ray.resource} that Ray advertises")


@check(
    level="must", ranks=1, devices=2, group=False, guards="one worker for each device", revision=2
)
def test_actor_sees_only_its_device(rank: Rank) -> None:
    """With the visible-devices variable set for it, each actor sees one device, and no other's."""
    views, everything = _views(rank, masked=True)
    for index, view in enumerate(views):
        variable = rank.plan.visible_devices_variable
        assert_equal(len(view.uuids), 1, f"devices that actor {index} sees under {variable}")
    _assert_each_has_its_own(rank, views, everything)


@check(
    level="must",
    ranks=1,
    devices=2,
    group=False,
    guards="colocated engines, which need NOSET",
    revision=2,
)
def test_actor_selects_its_device_under_noset(rank: Rank) -> None:
    """With Ray's NOSET variable, each actor sees every device and computes on its own."""
    views, everything = _views(rank, masked=False)
    for index, view in enumerate(views):
        assert_equal(view.uuids, everything, f"devices that actor {index} sees")
    found = sorted(view.index for view in views)
    assert_equal(found, list(range(len(views))), "the actors' current devices")
    _assert_each_has_its_own(rank, views, everything)


def _all_devices(rank: Rank) -> list[str]:
    with teams.whole_node(rank) as team:
        return team.run(jobs.look)[0].uuids


def _views(rank: Rank, *, masked: bool) -> tuple[list[jobs.View], list[str]]:
    require_accelerator(rank)
    if rank.plan.visible_devices_variable is None:
        raise Unavailable("the platform names no visible-devices variable")
    if not _everything:
        _everything.extend(_all_devices(rank))
    with teams.one_for_each_device(rank, masked=masked) as team:
        views = team.run(jobs.look)
    if masked and team.other_variable and all(view.uuids == _everything for view in views):
        raise Unavailable(
            f"Ray hid no device from its actors: it set {team.other_variable}, and this stack "
            f"obeys {rank.plan.visible_devices_variable}. Ray does not recognise these devices; "
            "it needs the vendor's package for that (dpctl for Intel), or has no support for them"
        )
    return views, _everything


def _assert_each_has_its_own(rank: Rank, views: list[jobs.View], everything: list[str]) -> None:
    for index, view in enumerate(views):
        assert_exact(view.doubled, 2 * jobs.contribution(index), f"actor {index}'s sum")
    # Some stacks give no identifier, or the same for every card.
    identified = len(set(everything)) == len(everything)
    rank.record("devices told apart by UUID", identified)
    if identified:
        used = [view.uuids[view.index] for view in views]
        assert_equal(len(set(used) & set(everything)), len(views), "distinct devices in use")
