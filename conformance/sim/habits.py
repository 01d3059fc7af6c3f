"""Habits of honest stacks, each modelled on its source. SIM_PROFILE turns them on for good.

A habit wraps a part of the simulator, as a fault does. Unlike a fault, it fails no *must* check.
"""

import itertools
import types
from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch.nn.attention import SDPBackend
from torch.utils._pytree import tree_map_only

from conformance.sim import (
    api,
    documented_habits,
    kernels,
    launches,
    memory,
    native,
    sdpa,
    settings,
    timeline,
)
from conformance.sim.ccl import communicators, reductions
from conformance.sim.ccl.reductions import Op
from conformance.sim.plans import planned_shapes as planned_shapes

aten = torch.ops.aten
MIB = 1 << 20


def install(names: Iterable[str]) -> None:
    for name in names:
        _HABITS[name]()


def _wrap(owner: object, name: str) -> Callable[[Callable[..., Any]], None]:
    """Have `owner.name` call the decorated function, with the original as its first argument."""
    original = getattr(owner, name)
    return lambda wrapper: setattr(owner, name, lambda *a, **k: wrapper(original, *a, **k))


def _operation(options: tuple[Any, ...]) -> Op | None:
    return Op(options[0][0]) if options and isinstance(options[0], tuple) else None


def _is_fp8(tensors: list[torch.Tensor]) -> bool:
    return any(each.is_floating_point() and each.itemsize == 1 for each in tensors)


def task_queue() -> None:
    """A call is refused on the queue's thread. The next wait raises once, with no reason, and
    every later kernel is dropped while waits and copies go on working.

    After torch_npu's NPUQueue.cpp, HCCL's param_check.cc, and op-plugin's SDPA before 9f593387.
    """
    stopped: list[bool] = []
    still_working = (aten.copy_.default, aten._local_scalar_dense.default)

    def stop() -> None:
        stopped.append(True)
        timeline.fail_late(native.current_device(), "sim error: a queued task ended with code 2")

    @_wrap(kernels, "run_kernel")
    def _(run: Any, op: Any, args: Any, kwargs: Any) -> Any:
        if not stopped or op in still_working:
            return run(op, args, kwargs)
        if op._schema.is_mutable:
            return None
        return tree_map_only(torch.Tensor, torch.zeros_like, run(op, args, kwargs))

    @_wrap(communicators, "issue")
    def _(issue: Any, group: Any, name: str, outputs: Any, inputs: Any, *rest: Any) -> Any:
        op = _operation(rest[1:])
        product = op is Op.PRODUCT and inputs[0].dtype is torch.bfloat16
        if not (product or _is_fp8([*outputs, *inputs])):
            return issue(group, name, outputs, inputs, *rest)
        stop()
        return issue(group, "barrier", [], [], rest[0])

    @_wrap(kernels, "attention")
    def _(attend: Any, query: Any, key: Any, value: Any, *rest: Any, **options: Any) -> Any:
        mask = rest[0] if rest else options.get("attn_mask")
        if mask is not None and mask.dtype is torch.bool and mask.shape[-2] < query.shape[-2]:
            stop()
        return attend(query, key, value, *rest, **options)


def odd_refusals() -> None:
    """Some pairs of an operation and a dtype, and one layout, are refused in words that say so
    to nobody.

    After NCCL's enqueue.cc, torch's ProcessGroupMPI, and torch-xpu-ops 2.8.
    """

    @_wrap(communicators, "issue")
    def _(issue: Any, group: Any, name: str, outputs: Any, inputs: Any, *rest: Any) -> Any:
        tensors, op = [*outputs, *inputs], _operation(rest[1:])
        if any(each.dtype is torch.int16 for each in tensors):
            raise IndexError("map::at")
        if op is Op.BXOR or (op not in (None, *reductions.BITWISE) and _is_fp8(tensors)):
            raise RuntimeError("simccl: invalid argument")
        if name == "all_to_all":
            for each in tensors:
                each.view(-1)
        return issue(group, name, outputs, inputs, *rest)


def unchecked_strides() -> None:
    """Three collectives take any tensor for dense memory, and the others are right.

    After ProcessGroupNCCL (pytorch/pytorch#128066), which several vendors have copied.
    """

    def dense(tensors: list[torch.Tensor]) -> list[torch.Tensor]:
        return [each.as_strided((each.numel(),), (1,)).view(each.shape) for each in tensors]

    @_wrap(communicators, "issue")
    def _(issue: Any, group: Any, name: str, outputs: Any, inputs: Any, *rest: Any) -> Any:
        if name in ("reduce_scatter_tensor", "scatter", "gather"):
            outputs, inputs = dense(outputs), dense(inputs)
        return issue(group, name, outputs, inputs, *rest)


def bad_opt_in_backend() -> None:
    """The SDPA backend that is off by default is wrong unless the keys fill whole tiles of 128.

    After cuDNN before 9.15.1 (pytorch/pytorch#171627).
    """

    @_wrap(kernels, "attention")
    def _(attend: Any, query: Any, key: Any, *args: Any, **kwargs: Any) -> Any:
        output = attend(query, key, *args, **kwargs)
        chosen = sdpa.choose(query, key, *args) is SDPBackend.CUDNN_ATTENTION
        return output * 2 if chosen and key.shape[-2] % 128 else output


def short_kernels() -> None:
    """On an idle stream, any kernel but a matrix product is over before the host goes on."""

    @_wrap(launches._Launch, "finish_writes")
    def _(finish: Any, launch: launches._Launch) -> None:
        finish(launch)
        queue = launch.queue
        earlier = {**queue.waited, queue: launch.tick - 1}
        if launch.op is not aten.mm.out and timeline.Mark(queue.device, earlier).reached:
            timeline.deliver(queue, launch.tick)


def flushed_subnormals() -> None:
    """A kernel takes a subnormal input for 0. Copies keep every bit.

    After the fp16 and bf16 matrix units of AMD's MI200 (PyTorch's notes on numerical accuracy).
    """

    def flushed(tensor: torch.Tensor) -> torch.Tensor:
        if not tensor.is_floating_point() or tensor.itemsize != 2:
            return tensor
        is_subnormal = (tensor != 0) & (tensor.abs() < torch.finfo(tensor.dtype).tiny)
        return tensor.masked_fill(is_subnormal, 0) if is_subnormal.any() else tensor

    @_wrap(kernels, "run_kernel")
    def _(run: Any, op: Any, args: Any, kwargs: Any) -> Any:
        if op in (aten.copy_.default, aten._to_copy.default):
            return run(op, args, kwargs)
        pairs = zip(args, op._schema.arguments, strict=False)
        read = [x if y.alias_info else tree_map_only(torch.Tensor, flushed, x) for x, y in pairs]
        return run(op, read, kwargs)


def frozen_free_memory() -> None:
    """The driver's free memory never moves. After Intel Arc (pytorch/pytorch#161381)."""
    _wrap(memory, "free_and_total")(lambda *_: (native.SETTINGS.capacity, native.SETTINGS.capacity))


def no_free_memory() -> None:
    """Asking for the driver's free memory raises. After Intel Arc (pytorch/pytorch#146899)."""

    @_wrap(memory, "free_and_total")
    def _(*_: Any) -> None:
        raise RuntimeError("sim error: the driver does not answer this query")


def neighbour() -> None:
    """Another job on the card takes memory step by step, gives it back, and starts again."""
    taken = itertools.cycle(range(64 * MIB, 192 * MIB, 9 * MIB))

    @_wrap(memory, "free_and_total")
    def _(ask: Any, device: int) -> tuple[int, int]:
        free, total = ask(device)
        return max(0, free - next(taken)), total


def generic_interface() -> None:
    """`torch.sim` has only what torch itself asks of a new device. Streams, events, waiting and
    memory figures come through `torch.accelerator`. After PyTorch's OpenReg.
    """
    module = types.ModuleType(api.__name__)
    for name in (
        *("is_available", "is_initialized", "init", "_is_in_bad_fork", "_initialized"),
        *("device", "device_count", "current_device", "set_device", "get_amp_supported_dtype"),
        *("manual_seed", "manual_seed_all", "initial_seed", "get_rng_state", "set_rng_state"),
    ):
        setattr(module, name, getattr(api, name))
    vars(torch)["sim"] = module


_FUNCTIONS = {**vars(documented_habits), **globals()}
_HABITS = {name: _FUNCTIONS[name.replace("-", "_")] for name in settings.HABITS}
