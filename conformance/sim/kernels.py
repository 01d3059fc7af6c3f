"""The device's arithmetic: the host's kernels, except where those are known to be wrong."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from conformance.sim import native, scaled_products, sdpa, strict

aten = torch.ops.aten


def run_kernel(op: OpOverload, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    """Run one operator on host aliases of its device operands.

    torch allocates the results of most operators itself, so `op` is usually the `out` overload.
    """
    if native.SETTINGS.strict and strict.is_unordered(op):
        return strict.accumulate_unordered(op, args, kwargs)
    if replacement := _REPLACEMENTS.get(op):
        return replacement(*args, **kwargs)
    if op.overloadpacket in _SUMS_IN_FP32 and args[0].dtype.itemsize == 2:
        return _in_fp32(op, args, kwargs)
    return op._op(*args, **kwargs)


def _in_fp32(op: OpOverload, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    """Half-precision operands with fp32 sums, as an accelerator takes them."""
    dtype, out = args[0].dtype, kwargs.get("out")
    if (
        any(x.dtype is not dtype for x in args if isinstance(x, torch.Tensor))
        or not dtype.is_floating_point
    ):
        return op._op(*args, **kwargs)
    if (
        out is not None
        and op is aten.mm.out
        and args[0].shape[0] * args[1].shape[1] > _MOST_WIDENED
    ):
        out = out.resize_(args[0].shape[0], args[1].shape[1])
        step, left = _MOST_WIDENED // len(out) + 1, args[0].float()
        for right, part in zip(args[1].split(step, 1), out.split(step, 1), strict=True):
            part.copy_(left @ right.float())
        return out
    named = {name: value for name, value in kwargs.items() if name != "out"}
    found = op.overloadpacket(*tree_map_only(torch.Tensor, torch.Tensor.float, args), **named)
    if out is not None:
        return (out if out.shape == found.shape else out.resize_(found.shape)).copy_(found)
    return tree_map_only(torch.Tensor, lambda result: result.to(dtype), found)


def histogram(values: torch.Tensor, *args: Any, out: torch.Tensor | None = None) -> torch.Tensor:
    """The host has no kernel for integers, in which transformers counts an expert's tokens."""
    counts = torch.histc(values.double(), *args).to(values.dtype)
    return counts if out is None else out.resize_(counts.shape).copy_(counts)


def multinomial(weights: torch.Tensor, *args: Any, **kwargs: Any) -> torch.Tensor:
    # In half precision the host's noise can be exactly 0, which picks a token of weight 0.
    return torch.multinomial(
        weights.double() if weights.is_floating_point() else weights, *args, **kwargs
    )


def attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> torch.Tensor:
    """Scaled dot-product attention, on device tensors and above autograd.

    With no fused kernel declared for the device, torch's composite takes the math path.
    """
    if not native.SETTINGS.strict:
        sdpa.choose(query, key, value, attn_mask)
    result: torch.Tensor = aten.scaled_dot_product_attention.default._op_dk(
        torch._C.DispatchKey.CompositeImplicitAutograd,
        *(query, key, value, attn_mask, dropout_p, is_causal),
        scale=scale,
        enable_gqa=enable_gqa,
    )
    return result


def _convolution_backward(
    gradient: torch.Tensor, data: torch.Tensor, weight: torch.Tensor, *geometry: Any
) -> Any:
    bias_shape = [gradient.shape[1]]
    return run_kernel(
        aten.convolution_backward.default, (gradient, data, weight, bias_shape, *geometry), {}
    )


# The host is slow at these in half precision, and keeps some of their sums in it.
_SUMS_IN_FP32 = frozenset(
    {aten.mm, aten.addmm, aten.bmm, aten.baddbmm, aten.convolution_backward}
    | {aten.native_layer_norm_backward, aten._log_softmax}
)
_MOST_WIDENED = 1 << 22
_REPLACEMENTS: dict[OpOverload, Callable[..., Any]] = {
    aten.multinomial.default: multinomial,
    aten.multinomial.out: multinomial,
    aten.histc.default: histogram,
    aten.histc.out: histogram,
    # The host's result has no memory for the device to adopt.
    aten._efficientzerotensor.default: aten.zeros.default,
    # The host lacks most kinds of scale.
    aten._scaled_mm.default: scaled_products.scaled_mm,
    aten._scaled_grouped_mm.default: scaled_products.scaled_grouped_mm,
    aten.convolution_overrideable.default: aten.convolution.default,
    aten.convolution_backward_overrideable.default: _convolution_backward,
}
