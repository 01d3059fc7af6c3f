"""The one Ray that all checks of the feature share: the user's, or else a local one."""

from __future__ import annotations

from dataclasses import dataclass

from conformance.runtime.check import Unavailable
from conformance.runtime.cluster import connection
from conformance.runtime.cluster.connection import ClusterError, import_ray
from conformance.runtime.cluster.reservation import alive_nodes
from conformance.runtime.rank import Rank


@dataclass(frozen=True, kw_only=True)
class Session:
    resource: str
    # Of this machine's node.
    address: str
    advertised: float
    counted_by: str


_open: list[Session] = []


def attach(rank: Rank) -> Session:
    if not _open:
        try:
            _open.append(_start(rank))
        except ClusterError as error:
            raise Unavailable(str(error)) from None
    (session,) = _open
    rank.record("Ray resource", f"{session.resource}, counted by {session.counted_by}")
    return session


def _start(rank: Rank) -> Session:
    plan = rank.plan
    resource = plan.ray_resource or plan.device.upper()

    def describe(counted_by: str) -> Session:
        here = alive_nodes()[0]
        # A user's cluster may have declared the devices under another of their names.
        others = plan.other_ray_resources if plan.ray_address else []
        name = next((x for x in (resource, *others) if here["Resources"].get(x)), resource)
        return Session(
            resource=name,
            address=here["NodeManagerAddress"],
            advertised=here["Resources"].get(name, 0),
            counted_by=counted_by,
        )

    if plan.ray_address:
        connection.join(plan.ray_address)
        return describe("the cluster")
    if resource == "TPU":
        raise ClusterError(
            "a Ray with TPUs asks the cloud's metadata host about them, so the harness starts "
            "none; start one, and pass --ray-address"
        )
    # Not the check's own folder, which is removed when the check ends.
    folder = rank.folder.parent / "ray"
    if plan.ray_resource:
        connection.start_local(folder, {})
        if (session := describe("Ray")).advertised:
            return session
        import_ray().shutdown()
    # What users of a device that Ray cannot find do: `ray start --resources` or `--num-gpus`.
    connection.start_local(folder, {resource: rank.api.device_count()})
    return describe("declaration")
