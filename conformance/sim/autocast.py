"""Mixed precision, with CUDA's choices for the operators that language models use."""

import functools
from typing import Any

import torch
from torch._ops import OpOverload

LOWER_PRECISION = (
    *("addbmm", "addmm", "addmv", "addr", "baddbmm", "bmm", "conv1d", "conv2d", "conv3d"),
    *("einsum", "linear", "matmul", "mm", "mv", "prelu", "scaled_dot_product_attention"),
)
FLOAT32 = (
    *("binary_cross_entropy_with_logits", "cosine_similarity", "exp", "expm1", "group_norm"),
    *("huber_loss", "kl_div", "l1_loss", "layer_norm", "log", "log10", "log1p", "log2"),
    *("logsumexp", "mse_loss", "nll_loss", "pow.Scalar", "pow.Tensor_Scalar", "pow.Tensor_Tensor"),
    *("reciprocal", "rsqrt", "smooth_l1_loss", "softplus", "cross_entropy_loss"),
    *("cumprod", "cumsum", "linalg_vector_norm", "log_softmax.int", "prod", "prod.dim_int"),
    *("softmax.int", "sum", "sum.dim_IntList"),
)
_KEY = torch._C.DispatchKeySet(torch._C._dispatch_key_parse("AutocastPrivateUse1"))


def compute_dtype(name: str) -> torch.dtype:
    """The dtype in which a listed operator runs under autocast."""
    return torch.get_autocast_dtype("sim") if name in LOWER_PRECISION else torch.float32


def register(library: torch.library.Library) -> None:
    for name in (*LOWER_PRECISION, *FLOAT32):
        packet, _, overload = name.partition(".")
        op = getattr(getattr(torch.ops.aten, packet), overload or "default")
        library.impl(name, functools.partial(_run, name, op), "AutocastPrivateUse1")


def _run(name: str, op: OpOverload, /, *args: Any, **kwargs: Any) -> Any:
    with torch._C._ExcludeDispatchKeyGuard(_KEY):
        if kwargs.get("dtype") is not None:
            return op(*args, **kwargs)
        dtype = compute_dtype(name)
        return op(*(_cast(value, dtype) for value in args), **kwargs)


def _cast(value: Any, dtype: torch.dtype) -> Any:
    if isinstance(value, list):
        return [_cast(item, dtype) for item in value]
    eligible = (
        isinstance(value, torch.Tensor)
        and value.device.type == "sim"
        and value.is_floating_point()
        and value.dtype != torch.float64
    )
    return value.to(dtype) if eligible else value
