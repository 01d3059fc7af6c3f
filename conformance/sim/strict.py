"""How kernels behave in the strict profile. Its collective limits are in `ccl.limits`."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from conformance.sim import hazards, timeline

aten = torch.ops.aten

# Errors that depend on a tensor's values. A host checks shapes and dtypes before any launch.
_DEVICE_ASSERTION = re.compile(
    r"out of bounds|index out of range|out of DATA bounds|probability tensor contains"
    r"|invalid multinomial distribution|ZeroDivisionError|Class values must be"
)
_PRODUCTS = frozenset({aten.mm.out, aten.bmm.out})
# By a hash of its operands, how often a product has been taken. No seed makes its order repeat, and
# no call with other operands changes it.
_repeats = bytearray(1 << 20)


def narrow(value: Any) -> Any:
    """A dtype or a kernel's result, with float32 in place of float64."""
    if value is torch.float64:
        return torch.float32
    if isinstance(value, torch.Tensor) and value.dtype == torch.float64:
        return value.float()
    return value


def is_unordered(op: OpOverload) -> bool:
    """Whether this call stands for a backward kernel that accumulates with atomics."""
    return (
        op in _PRODUCTS
        and torch._C._current_graph_task_id() != -1
        # With gradients on, it is a forward pass that checkpointing computes again.
        and not torch.is_grad_enabled()
        and not torch.are_deterministic_algorithms_enabled()
    )


def accumulate_unordered(op: OpOverload, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    """A matrix product as two partial sums, whose terms differ from call to call."""
    left, right = args
    if left.shape[-1] < 2 or not left.is_floating_point() or left.dtype != right.dtype:
        return op(*args, **kwargs)
    place = hash((left.shape, float(left.sum().nan_to_num()))) % len(_repeats)
    _repeats[place] = (_repeats[place] + 1) % 256
    scheduler = torch.Generator(device="cpu").manual_seed(256 * place + _repeats[place])
    order = torch.randperm(left.shape[-1], generator=scheduler, device="cpu")
    first, second = (
        left.index_select(-1, terms) @ right.index_select(-2, terms) for terms in order.chunk(2)
    )
    return torch.add(first, second, out=kwargs["out"])


def is_device_assertion(op: OpOverload, error: Exception) -> bool:
    return op.overloadpacket is aten._assert_async or bool(_DEVICE_ASSERTION.search(str(error)))


def postpone(
    error: Exception, device: int, op: OpOverload, args: Sequence[Any], kwargs: dict[str, Any]
) -> Any:
    """Keep a kernel's error for the next wait, and return garbage of the right shapes."""
    timeline.fail_late(device, f"sim error: device-side assert triggered in {op}: {error}")
    if op._schema.is_mutable or not op._schema.returns:
        return None
    args, kwargs = tree_map_only(torch.Tensor, lambda tensor: tensor.to("meta"), (args, kwargs))
    return tree_map_only(
        torch.Tensor,
        lambda meta: hazards.spoiled(torch.zeros_like(meta, device="cpu")),
        op(*args, **kwargs),
    )
