"""The visible-devices variable. A platform need not name one, so this is no *must*."""

from __future__ import annotations

from conformance.oracles.assertions import assert_equal
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.shared import visible_devices


@check(
    level="should", ranks=1, devices=2, group=False, guards="Ray's placement of workers", revision=2
)
def test_mask_renumbers_the_listed_cards(rank: Rank) -> None:
    """A process under a mask counts exactly the listed cards, from 0, and computes on them."""
    variable = rank.plan.visible_devices_variable
    if variable is None:
        raise Unavailable("the platform names no visible-devices variable")
    rank.api.require("get_device_properties", "set_device")
    variables, ids = visible_devices.in_force(variable, rank.plan.device, rank.api.device_count())
    # Without the first card, so that ids and indices differ. Ascend requires ascending order.
    chosen = [device.index for device in rank.devices[1:][-2:]]
    chosen.sort(key=lambda index: ids[index].zfill(8))
    mask = [ids[index] for index in chosen]
    under = f"under {variable}={','.join(mask)}"

    found = visible_devices.survey(rank, variables, mask, mask[-1])

    assert_equal(len(found.identities), len(mask), f"device count {under}")
    assert_equal(found.total, 45.0, f"a sum {under}")
    known = {
        device.index: visible_devices.identity(rank.api, device.index) for device in rank.devices
    }
    if len(set(known.values())) < len(known):
        raise Unavailable("the count is right, but no UUID or PCI address tells the cards apart")
    assert_equal(found.identities, [known[index] for index in chosen], f"cards {under}")
    assert_equal(found.used, known[chosen[-1]], f"card used for id {mask[-1]} {under}")
