"""The data movement of each collective, on host aliases of the caller's tensors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from conformance.sim.ccl import limits, reductions, transport
from conformance.sim.ccl.reductions import Reduction

Tensors = Sequence[Tensor]

# From this size each rank reduces only a share of an all-reduce, or traffic grows quadratically.
SPLIT_BYTES = 1 << 20


@dataclass(frozen=True)
class Call:
    """One operation as one rank sees it."""

    name: str
    rank: int
    size: int
    sequence: int
    physical_device: int
    channel: transport.Channel


def pack(tensor: Tensor) -> Tensor:
    """A tensor's values, in order, in dense memory."""
    return tensor.resolve_conj().resolve_neg().contiguous().view(-1)


def unpack(values: Tensor, tensor: Tensor) -> None:
    tensor.copy_(values.view(tensor.shape))


def swap(call: Call, sends: Mapping[int, Tensor], like: Mapping[int, Tensor]) -> dict[int, Tensor]:
    """Send to some ranks, and return from others a flat tensor as large as each of `like`.

    Every pair of ranks trades at least a header, so all of them notice a mismatched call.
    """
    nothing = torch.empty(0, device="cpu")
    peers = [rank for rank in range(call.size) if rank != call.rank]
    arrived = {rank: model.new_empty(model.numel()) for rank, model in like.items()}
    senders = transport.exchange(
        call.channel,
        call.name,
        call.physical_device,
        {peer: pack(sends.get(peer, nothing)) for peer in peers},
        {peer: arrived.get(peer, nothing) for peer in peers},
    )
    limits.check_distinct_devices({**senders, call.rank: call.physical_device})
    if call.rank in arrived:
        # A copy, since outputs may overlap inputs.
        unpack(pack(sends[call.rank]), arrived[call.rank])
    return arrived


def _to_all(call: Call, tensor: Tensor) -> dict[int, Tensor]:
    return dict.fromkeys(range(call.size), tensor)


def _deliver(call: Call, sends: Mapping[int, Tensor], outputs: Mapping[int, Tensor]) -> None:
    for rank, values in swap(call, sends, outputs).items():
        unpack(values, outputs[rank])


def _reduce_into(call: Call, sends: Mapping[int, Tensor], output: Tensor, how: Reduction) -> None:
    parts = list(swap(call, sends, _to_all(call, output)).values())
    unpack(reductions.reduce(parts, how, call.sequence), output)


def _shares(call: Call, flat: Tensor) -> dict[int, Tensor]:
    return dict(enumerate(flat.view(call.size, flat.numel() // call.size)))


def broadcast(call: Call, outputs: Tensors, inputs: Tensors, root: int) -> None:
    if call.rank == root:
        for tensor in inputs:
            swap(call, _to_all(call, pack(tensor)), {})
    else:
        for output in outputs:
            _deliver(call, {}, {root: output})


def all_reduce(call: Call, outputs: Tensors, inputs: Tensors, how: Reduction) -> None:
    for output, tensor in zip(outputs, inputs, strict=True):
        flat = pack(tensor)
        if call.size <= 2 or flat.nbytes < SPLIT_BYTES:
            _reduce_into(call, _to_all(call, flat), output, how)
            continue
        total = torch.empty_like(flat)
        shares = dict(enumerate(total.tensor_split(call.size)))
        _reduce_into(call, dict(enumerate(flat.tensor_split(call.size))), shares[call.rank], how)
        _deliver(call, _to_all(call, shares[call.rank]), shares)
        unpack(total, output)


def reduce(call: Call, outputs: Tensors, inputs: Tensors, how: Reduction, root: int) -> None:
    for output, tensor in zip(outputs, inputs, strict=True):
        if call.rank == root:
            _reduce_into(call, {root: tensor}, output, how)
        else:
            swap(call, {root: tensor}, {})


def all_gather(call: Call, outputs: Tensors, inputs: Tensors) -> None:
    """`outputs` holds each rank's copy of all `inputs`, rank by rank."""
    for position, tensor in enumerate(inputs):
        places = dict(enumerate(outputs[position :: len(inputs)]))
        _deliver(call, _to_all(call, pack(tensor)), places)


def all_gather_into_tensor(call: Call, outputs: Tensors, inputs: Tensors) -> None:
    for output, tensor in zip(outputs, inputs, strict=True):
        everyone = _to_all(call, pack(tensor))
        unpack(torch.cat(list(swap(call, everyone, everyone).values())), output)


def gather(call: Call, outputs: Tensors, inputs: Tensors, root: int) -> None:
    _deliver(call, {root: inputs[0]}, dict(enumerate(outputs)))


def scatter(call: Call, outputs: Tensors, inputs: Tensors, root: int) -> None:
    _deliver(call, dict(enumerate(inputs)), {root: outputs[0]})


def reduce_scatter(call: Call, outputs: Tensors, inputs: Tensors, how: Reduction) -> None:
    _reduce_into(call, dict(enumerate(inputs)), outputs[0], how)


def reduce_scatter_tensor(call: Call, outputs: Tensors, inputs: Tensors, how: Reduction) -> None:
    for output, tensor in zip(outputs, inputs, strict=True):
        _reduce_into(call, _shares(call, pack(tensor)), output, how)


def all_to_all(call: Call, outputs: Tensors, inputs: Tensors) -> None:
    _deliver(call, dict(enumerate(inputs)), dict(enumerate(outputs)))


def all_to_all_single(
    call: Call, outputs: Tensors, inputs: Tensors, output_rows: list[int], input_rows: list[int]
) -> None:
    def split(tensor: Tensor, rows: list[int]) -> dict[int, Tensor]:
        return dict(enumerate(tensor.split(rows or [len(tensor) // call.size] * call.size)))

    _deliver(call, split(inputs[0], input_rows), split(outputs[0], output_rows))


def barrier(call: Call, outputs: Tensors, inputs: Tensors) -> None:
    swap(call, {}, {})


def send(call: Call, outputs: Tensors, inputs: Tensors, peer: int) -> None:
    for tensor in inputs:
        transport.exchange(call.channel, "send", call.physical_device, {peer: pack(tensor)}, {})


def recv(call: Call, outputs: Tensors, inputs: Tensors, peer: int) -> None:
    for tensor in outputs:
        values = tensor.new_empty(tensor.numel())
        sender = transport.exchange(call.channel, "send", call.physical_device, {}, {peer: values})
        limits.check_distinct_devices({**sender, call.rank: call.physical_device})
        unpack(values, tensor)
