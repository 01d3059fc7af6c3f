"""The device's arithmetic: the host's kernels, except where those are known to be wrong."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch._ops import OpOverload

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
    return op._op(*args, **kwargs)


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
    return aten.convolution_backward.default(gradient, data, weight, bias_shape, *geometry)


_REPLACEMENTS: dict[OpOverload, Callable[..., Any]] = {
    aten.multinomial.default: multinomial,
    aten.multinomial.out: multinomial,
    # The host's result has no memory for the device to adopt.
    aten._efficientzerotensor.default: aten.zeros.default,
    # The host lacks most kinds of scale.
    aten._scaled_mm.default: scaled_products.scaled_mm,
    aten._scaled_grouped_mm.default: scaled_products.scaled_grouped_mm,
    aten.convolution_overrideable.default: aten.convolution.default,
    aten.convolution_backward_overrideable.default: _convolution_backward,
}
