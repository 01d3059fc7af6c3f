"""The calls that simccl refuses: malformed ones, and in the strict profile what vendors do."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
import torch.distributed as dist

from conformance.sim import native
from conformance.sim.ccl import reductions, transport
from conformance.sim.ccl.reductions import Op, Reduction

Tensors = Sequence[torch.Tensor]

POINT_TO_POINT = frozenset({"send", "recv"})
_ROOTED = frozenset({"broadcast", "reduce", "gather", "scatter"})


def check_call(
    name: str, rank: int, size: int, outputs: Tensors, inputs: Tensors, options: Sequence[Any]
) -> None:
    tensors = [*outputs, *inputs]
    _check_placement(name, tensors)
    _check_shapes(name, rank, size, outputs, inputs, options)
    if options and isinstance(options[0], Reduction):
        _check_reduction(options[0].op, tensors[0].dtype)
    if not native.SETTINGS.strict:
        return
    if size == 3 and name != "barrier" and name not in POINT_TO_POINT:
        raise RuntimeError(f"simccl: {name} is not supported with world size 3")
    for tensor in tensors:
        if not tensor.is_contiguous():
            raise RuntimeError(
                f"simccl: tensors must be contiguous, and {name} got shape "
                f"{tuple(tensor.shape)} with strides {tensor.stride()}"
            )


def check_distinct_devices(physical_devices: Mapping[int, int]) -> None:
    """Takes the physical device of each rank."""
    if not native.SETTINGS.strict:
        return
    owners: dict[int, int] = {}
    for rank, device in sorted(physical_devices.items()):
        if owners.setdefault(device, rank) != rank and device != transport.NO_DEVICE:
            raise dist.DistBackendError(
                f"simccl: Duplicate GPU detected: rank {owners[device]} and rank {rank} are both "
                f"on physical device {device}, which is not supported"
            )


def _check_placement(name: str, tensors: Tensors) -> None:
    for tensor in tensors:
        if tensor.device.type != "sim":
            raise RuntimeError(f"simccl: {name} of {tensor.device} tensors is not supported")
        if tensor.device != tensors[0].device:
            raise RuntimeError(
                f"simccl: {name} needs tensors on one device, and got {tensors[0].device} "
                f"and {tensor.device}"
            )


def _check_reduction(op: Op, dtype: torch.dtype) -> None:
    fractional = dtype.is_floating_point or dtype.is_complex
    if op in reductions.BITWISE and native.SETTINGS.strict:
        raise RuntimeError(f"simccl: ReduceOp.{op.name} is not supported")
    if (
        (op in reductions.BITWISE and fractional)
        or (op is Op.PREMUL_SUM and not fractional)
        or (op is Op.AVG and dtype == torch.bool)
    ):
        raise RuntimeError(f"simccl: ReduceOp.{op.name} is not supported for {dtype}")


def _check_shapes(
    name: str, rank: int, size: int, outputs: Tensors, inputs: Tensors, options: Sequence[Any]
) -> None:
    def require(what: str, found: object, required: object) -> None:
        if found != required:
            raise RuntimeError(f"simccl: {name} needs {what} {required} and got {found}")

    if name in _ROOTED or name in POINT_TO_POINT:
        other = options[-1]
        if not 0 <= other < size or (name in POINT_TO_POINT and other == rank):
            raise RuntimeError(f"simccl: rank {rank} of {size} cannot {name} with rank {other}")
    if outputs and inputs:
        require("outputs of", {t.dtype for t in outputs}, {t.dtype for t in inputs})
    if name in ("all_gather", "gather") and outputs:
        require("an output list of length", len(outputs), size * len(inputs))
        own = outputs[rank * len(inputs)]
        require("this rank's output to have size", own.numel(), inputs[0].numel())
    elif name in ("reduce_scatter", "scatter", "all_to_all") and inputs:
        require("an input list of length", len(inputs), size)
        require("an output list of length", len(outputs), size if name == "all_to_all" else 1)
        own = outputs[rank if name == "all_to_all" else 0]
        require("this rank's output to have size", own.numel(), inputs[rank].numel())
    elif name == "all_gather_into_tensor":
        for output, tensor in zip(outputs, inputs, strict=True):
            require("an output of size", output.numel(), size * tensor.numel())
    elif name == "reduce_scatter_tensor":
        for output, tensor in zip(outputs, inputs, strict=True):
            require("an input of size", tensor.numel(), size * output.numel())
    elif name == "all_to_all_single":
        for tensor, rows in zip((outputs[0], inputs[0]), options, strict=True):
            splits = rows or [len(tensor) // size] * size
            require("a number of splits equal to", len(splits), size)
            require("splits that add up to", sum(splits), len(tensor))
