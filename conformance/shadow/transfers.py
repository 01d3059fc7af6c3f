"""A job's call of c10d as parts, and the samples of their blocks."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.collectives import ROUTES
from conformance.oracles.operands import tensors_in
from conformance.protocol.shadow import Finding
from conformance.reproduce.collectives.steps import SPLITS, Buffer, Part

# Of a rank's blocks together, about so many elements are compared.
MAX_ELEMENTS = 1 << 18
# Each end of a sampled block is taken whole.
END = 256
# The ranks of these need not agree on the size of any tensor.
_UNEVEN = ("all_to_all", "all_to_all_single", "gather", "scatter", "reduce_scatter")


@dataclass(frozen=True, kw_only=True)
class Side:
    """Brings the driver a rank's part, with samples of its blocks on the host."""

    # Its buffers have no values, and its ranks are those within the group.
    part: Part[Buffer]
    rank: int
    size: int
    sent: list[Tensor]
    received: list[Tensor] = field(default_factory=list)
    sequence: int | None
    # The call and its place, in case it proves wrong.
    finding: Finding


def parts_of(name: str, given: Mapping[str, Any], rank: int, size: int) -> list[Part[Tensor]]:
    """Read the arguments of an operator of `c10d`. Raise a ValueError if it is not modelled.

    The key of a part is its channel: None for a collective, and the ends and the tag of a message.
    """
    first, second, *_ = given.values()
    if any(x.layout is not torch.strided for x in tensors_in([first, second])):
        raise ValueError("a tensor is sparse")

    def part(function: str, **tensors: Any) -> Part[Tensor]:
        options = {x: given[x] for x in (*SPLITS.values(), "src", "dst") if given.get(x, []) != []}
        ends = options.get("src", rank), options.get("dst", rank)
        if "root_rank" in given and (root := ROUTES[function].root):
            options[root] = given["root_rank"]
        if not (tensors := {role: x for role, x in tensors.items() if tensors_in([x])}):
            raise ValueError("it has no tensor")
        channel = (*ends, given["tag"]) if "tag" in given else None
        made: Part[Tensor] = Part(function=function, key=channel, tensors=tensors, options=options)
        for role in made.route.joined:
            # It raises if the tensor cannot be divided.
            made.block_sizes(role, size)
        return made

    match name:
        case "allreduce" | "allreduce_coalesced":
            return [part("all_reduce", tensor=x) for x in first]
        case "broadcast" | "reduce":
            return [part(name, tensor=first[0])]
        case "allgather":
            return [part("all_gather", output=first[0], input=second[0])]
        case "allgather_base" | "allgather_into_tensor_coalesced":
            pairs = zip(tensors_in([first]), tensors_in([second]), strict=True)
            return [part("all_gather_into_tensor", output=x, input=y) for x, y in pairs]
        case "reduce_scatter":
            return [part(name, output=first[0], input=second[0])]
        case "reduce_scatter_base" | "reduce_scatter_tensor_coalesced":
            pairs = zip(tensors_in([first]), tensors_in([second]), strict=True)
            return [part("reduce_scatter_tensor", output=x, input=y) for x, y in pairs]
        case "alltoall":
            return [part("all_to_all", output=first, input=second)]
        case "alltoall_base":
            return [part("all_to_all_single", output=first, input=second)]
        case "gather":
            return [part(name, output=tensors_in(first), input=second[0])]
        case "scatter":
            return [part(name, output=first[0], input=tensors_in(second))]
        case "send":
            return [part(name, input=first[0])]
        case "recv":
            return [part(name, output=first[0])]
    raise ValueError(name)


def name_of(part: Part[Any]) -> str:
    """Return the part's name in a report, where both ends of a message are a send."""
    return "send" if part.function == "recv" else part.function


def signature(part: Part[Tensor]) -> Hashable:
    """Return what makes a call like another. It is the same on every rank."""
    first = part.buffers(next(iter(part.tensors)))[0]
    return part.function, first.dtype, part.function not in _UNEVEN and first.numel()


def describe(part: Part[Tensor]) -> str:
    """Return the call as a finding shows it."""
    tensors = part.buffers(part.role("input")) or part.buffers("output")
    dtype = str(tensors[0].dtype).removeprefix("torch.")
    settings = {key: part.options.get(key) for key in ("op", "src", "dst")}
    shown = [f"{key}={value}" for key, value in settings.items() if value is not None]
    size = f"{dtype}[{sum(each.numel() for each in tensors)}]"
    return f"{name_of(part)}({', '.join([size, *shown])})"


def samples(part: Part[Tensor], role: str, ranks: int) -> list[Tensor]:
    """Copy each block of the "input" or the "output" to the host.

    Of a large block only some elements are taken, and its length alone decides which.
    """
    blocks = [each.detach().view(-1) for each in part.buffers(part.role(role))]
    if role in part.route.joined:
        blocks = list(blocks[0].split(part.block_sizes(role, ranks)))
    return [_sample(each, step_for(len(each), ranks)) for each in blocks]


def step_for(count: int, ranks: int) -> int:
    """Return the distance between the sampled elements of a block of `count`."""
    # An odd step meets every lane of a vector and every place in a chunk.
    return math.ceil(count / max(4 * END, MAX_ELEMENTS // ranks)) | 1


def _sample(block: Tensor, step: int) -> Tensor:
    pieces = [block] if step == 1 else [block[:END], block[END:-END:step], block[-END:]]
    return torch.cat([each.to("cpu") for each in pieces])
