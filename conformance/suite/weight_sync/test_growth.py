"""A run syncs thousands of times, so whatever one sync leaves behind ends it."""

from __future__ import annotations

import itertools
from collections.abc import Callable

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.inputs import normal
from conformance.suite.weight_sync import buckets, handles, side_group, transfer
from conformance.suite.weight_sync.oracles import assert_arrived
from conformance.suite.weight_sync.side_group import Link


@check(level="must", ranks=2, guards="long runs")
def test_syncs_hold_no_handles(rank: Rank) -> None:
    """Syncing again and again over one side group opens no more descriptors or threads."""
    sync = _syncer(rank)
    with side_group.join(rank) as link:
        handles.assert_steady(lambda: sync(link), "syncs")


@check(level="should", ranks=2, guards="engines that rebuild their group for every sync")
def test_destroyed_groups_hold_no_handles(rank: Rank) -> None:
    """Side groups that are created, used and destroyed give their descriptors and threads back."""
    sync = _syncer(rank)

    def cycle() -> None:
        with side_group.join(rank) as link:
            sync(link)

    handles.assert_steady(cycle, "side groups")


def _syncer(rank: Rank) -> Callable[[Link], None]:
    """Each call syncs, and verifies, a new version of a weight that fills two buckets."""
    versions = itertools.count()

    def sync(link: Link) -> None:
        weight = normal(link.bucket_bytes // 2, seed=next(versions))
        if link.sends:
            transfer.send(link, [("weight", rank.put(weight))])
        else:
            assert_arrived(buckets.keep(transfer.receive(link)), {"weight": weight}, rank.device)

    return sync
