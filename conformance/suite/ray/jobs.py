"""What actors do. They only report, in host memory; the checks judge."""

from __future__ import annotations

from dataclasses import dataclass

import torch
import torch.distributed as dist

from conformance.oracles.inputs import integers
from conformance.runtime.rank import Rank
from conformance.suite.shared import model_versions, side_group

# Past the sizes at which backends change protocol, and no multiple of anything.
NUMEL = 300_007
VERSIONS = (1, 2)


@dataclass(frozen=True, kw_only=True)
class View:
    # One for each visible device. Empty where torch has no identifier to give.
    uuids: list[str]
    # Where a tensor lands that names the device type alone, and what is computed there.
    index: int
    doubled: torch.Tensor


@dataclass(frozen=True, kw_only=True)
class Held:
    device_type: str
    tensors: dict[str, torch.Tensor]


def contribution(index: int) -> torch.Tensor:
    """Whole numbers, whose sums are exact."""
    return integers(NUMEL, low=-1000, high=1000, seed=index).float()


def look(rank: Rank) -> View:
    known = rank.api.has("get_device_properties")
    describe = rank.api.get_device_properties if known else lambda index: None
    uuids = [str(getattr(describe(i), "uuid", "")) for i in range(rank.api.device_count())]
    tensor = contribution(rank.index).to(rank.device.type)
    return View(uuids=uuids, index=tensor.device.index, doubled=(tensor + tensor).cpu())


def reduce_and_gather(rank: Rank) -> Held:
    rank.join_group("default")
    total, own = rank.put(contribution(rank.index)), rank.put(contribution(rank.index))
    gathered = own.new_zeros(rank.world_size * NUMEL)
    dist.all_reduce(total)
    dist.all_gather_into_tensor(gathered, own)
    held = Held(device_type=total.device.type, tensors={"sum": total.cpu(), "all": gathered.cpu()})
    rank.meet("done")
    return held


def sync_weights(rank: Rank) -> list[Held]:
    """Actor 0 trains and actor 1 generates. Each is a job, with a default group of its own."""
    dist.init_process_group(rank.backend, store=dist.HashStore(), rank=0, world_size=1)
    model = model_versions.on_device(rank, model_versions.STALE)
    history = []
    with side_group.join(rank) as link:
        for version in VERSIONS:
            if link.sends:
                model.load_state_dict(model_versions.weights(version))
            side_group.sync_model(link, model)
            logits = model_versions.logits(rank, model)
            tensors = {**model.state_dict(), "logits": logits}
            copies = {name: tensor.to("cpu", copy=True) for name, tensor in tensors.items()}
            history.append(Held(device_type=logits.device.type, tensors=copies))
    return history
