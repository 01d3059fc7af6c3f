"""What a call should give, computed on the host from dense operands of a wider dtype."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from conformance.oracles.calls import DEVICE, Call, NoAnswer, leaves, mapped
from conformance.oracles.families import ATTENTION, CONVOLUTIONS, PRODUCTS

Arguments = Mapping[str, Any]
# Some vendors replace these in Python, so they are called as a model calls them.
_PUBLIC = ("linear", "rms_norm", "layer_norm", "conv1d", "conv2d", "conv3d", ATTENTION)
# The host is slow at these in half precision, and the result has the operands' dtype.
_KEEPS_DTYPE = (*PRODUCTS, *CONVOLUTIONS, "linalg_solve_triangular")


def invoke(call: Call, arguments: Arguments, cotangent: Tensor | None = None) -> list[Tensor]:
    """Make the call. Its results are what it returns or changes, and then any gradients."""
    function = getattr(functional, call.name) if call.name in _PUBLIC else call.op
    return _results(call, lambda: _positionally(call, function, arguments), arguments, cotangent)


def reference(
    call: Call,
    arguments: Arguments,
    cotangent: Tensor | None = None,
    dtype: torch.dtype = torch.float64,
) -> list[Tensor]:
    """The call's results, with `dtype` for every floating-point one."""

    def widen(value: Any) -> Any:
        if isinstance(value, Tensor):
            wide = dtype if value.is_floating_point() else value.dtype
            return value.detach().to(wide, memory_format=torch.contiguous_format, copy=True)
        is_real = isinstance(value, torch.dtype) and value.is_floating_point
        return dtype if is_real else on_host(value)

    wide, cotangent = mapped(dict(arguments), widen), widen(cotangent)
    if own := _OWN.get(call.name):
        defaults = {x.name: x.default_value for x in call.op._schema.arguments}
        return _results(call, lambda: own(call, {**defaults, **wide}), wide, cotangent)
    return _results(call, lambda: _positionally(call, call.op, wide), wide, cotangent)


def result_dtypes(call: Call, arguments: Arguments, cotangent: Tensor | None) -> list[torch.dtype]:
    """Those that torch gives. It raises if the host refuses the call in its own dtypes."""
    if call.name in _OWN and call.written:
        return [x.dtype for name in call.written for x in leaves(arguments[name])]
    if call.name in _KEEPS_DTYPE or call.name in _OWN or cotangent is not None:
        return [call.operands[0].dtype] * (1 + 4 * len(call.operands))
    copies = {
        name: mapped(value, Tensor.clone if name in call.written else on_host)
        for name, value in arguments.items()
    }
    return [x.dtype for x in _results(call, lambda: _positionally(call, call.op, copies), copies)]


def on_host(value: Any) -> Any:
    return torch.device("cpu") if value is DEVICE else value


def differentiable(arguments: Arguments) -> list[Tensor]:
    reals = {k: x for k, x in arguments.items() if isinstance(x, Tensor) and x.is_floating_point()}
    return [value for name, value in reals.items() if name not in ("attn_mask", "target")]


def _positionally(call: Call, function: Callable[..., Any], arguments: Arguments) -> Any:
    named, args = dict(arguments), []
    for parameter in call.op._schema.arguments:
        if parameter.kwarg_only or parameter.name not in named:
            break
        args.append(named.pop(parameter.name))
    return function(*args, **named)


def _results(
    call: Call, run: Callable[[], Any], arguments: Arguments, cotangent: Tensor | None = None
) -> list[Tensor]:
    if cotangent is not None:
        inputs = [each.requires_grad_() for each in differentiable(arguments)]
        output = run()
        return [output.detach(), *torch.autograd.grad(output, inputs, cotangent)]
    returned = run()
    found = [arguments[name] for name in call.written if name in arguments] or returned
    return [torch.as_tensor(x) for x in leaves(found) if x is not None]


def _attention(_: Call, given: Arguments) -> Tensor:
    """Written out, since the host's own kernel has had defects in float64 too."""
    query, key, value, mask = (given[name] for name in ("query", "key", "value", "attn_mask"))
    if given.get("enable_gqa"):
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    scores = query @ key.mT * (given["scale"] or query.shape[-1] ** -0.5)
    if given["is_causal"]:
        if mask is not None:
            raise NoAnswer("a mask and is_causal exclude each other")
        mask = torch.ones(scores.shape[-2:], dtype=torch.bool).tril()
    if mask is not None:
        scores = scores + mask if mask.is_floating_point() else scores.where(mask, -math.inf)
    weights: Tensor = scores.softmax(-1)
    found: Tensor = weights @ value
    return found


def _grouped_product(_: Call, given: Arguments) -> Tensor:
    left, right = given["self"], given["mat2"]
    ends = [0, *given["offs"].tolist()]
    groups = [slice(*pair) for pair in itertools.pairwise(ends)]
    if right.dim() == 3:
        return torch.cat([left[rows] @ each for rows, each in zip(groups, right, strict=True)])
    return torch.stack([left[:, terms] @ right[terms] for terms in groups])


def _histogram(_: Call, given: Arguments) -> Tensor:
    """The host has no kernel for integers."""
    return torch.histc(given["self"].double(), given["bins"], given["min"], given["max"])


def _adam(call: Call, given: Arguments) -> None:
    rate, decay, first, second = (given[x] for x in ("lr", "weight_decay", "beta1", "beta2"))
    lists = (given[x] for x in ("self", "grads", "exp_avgs", "exp_avg_sqs", "state_steps"))
    for weight, gradient, mean, square, step in zip(*lists, strict=True):
        gradient = -gradient if given["maximize"] else gradient
        if call.name == "_fused_adamw":
            weight *= 1 - rate * decay
        elif decay:
            gradient = gradient + decay * weight
        mean.lerp_(gradient, 1 - first)
        square.lerp_(gradient * gradient, 1 - second)
        count = round(float(step))
        size = (square / (1 - second**count)).sqrt() + given["eps"]
        weight -= rate / (1 - first**count) * mean / size


def _unscale(_: Call, given: Arguments) -> None:
    """The host's kernel takes its two numbers in fp32 alone."""
    for each in given["self"]:
        given["found_inf"].masked_fill_(~each.isfinite().all(), 1)
        each *= given["inv_scale"]


def _without_nan(call: Call, given: Arguments) -> Tensor:
    """By default an infinity becomes the largest number of the operand's own dtype."""
    most = torch.finfo(call.operands[0].dtype).max
    high, low = (
        most * sign if given[x] is None else given[x] for x, sign in (("posinf", 1), ("neginf", -1))
    )
    found: Tensor = given["self"].nan_to_num_(given["nan"], high, low)
    return found


_OWN: dict[str, Callable[[Call, Arguments], Any]] = {
    ATTENTION: _attention,
    "_grouped_mm": _grouped_product,
    "histc": _histogram,
    "_fused_adam": _adam,
    "_fused_adamw": _adam,
    "_amp_foreach_non_finite_check_and_unscale": _unscale,
    "nan_to_num": _without_nan,
}
