"""Values for a call's operands, made on the host: of a chosen class, and valid for the operator."""

from __future__ import annotations

import functools
import math
import random
from typing import Any

import torch
from torch import Tensor

from conformance.oracles import indices
from conformance.oracles.calls import Call, Operand, mapped
from conformance.oracles.families import ATTENTION, SOFTMAXES, Family
from conformance.oracles.inputs import generator
from conformance.oracles.layouts import stored_shape

FINITE = (
    *("normal", "outliers", "ties", "constant", "zeros"),
    *("large", "small", "shifted", "negative", "masked"),
)
NOT_FINITE = {"nan": math.nan, "inf": math.inf, "-inf": -math.inf}
# Values are cut from a pool, which is as fast as a copy. Its length is a prime, so that an index
# that is wrong by a power of two, or by whole rows, meets another value.
POOL = 1_000_003

_POSITIVE = {
    *(f"{name}.self" for name in ("log", "log1p", "sqrt", "rsqrt", "_foreach_sqrt")),
    *("_fused_adam.exp_avg_sqs", "_fused_adamw.exp_avg_sqs", "bincount.self"),
    "_amp_foreach_non_finite_check_and_unscale.inv_scale",
}
_DIVISORS = {
    *(f"{name}.other" for name in ("div", "_foreach_div", "floor_divide", "remainder")),
    *("reciprocal.self", "addcdiv.tensor2", "_foreach_addcdiv.tensor2"),
}
# These jump at some values, so a rounding would decide the result. They get whole numbers.
_WHOLE = ("floor_divide", "remainder", "isin", "_unique2", "unique_consecutive", "bincount")
# A finite bound on the error of these needs operands of about 1.
_UNIT_SCALE = (ATTENTION, "linalg_solve_triangular", "prod", "cumprod")
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
# These keep a row's sum of exponentials in the row's dtype.
_EXPONENTIAL_SUMS = ("logsumexp", "cross_entropy_loss")


def make_arguments(call: Call, values: str, seed: int) -> dict[str, Any]:
    """The call's arguments with dense host tensors for operands. Raises NoAnswer if none fit."""
    draw = random.Random(seed)
    made = indices.make(call, values, generator(seed))
    # Only one operand is special, since a mask or a NaN in each would leave nothing to compare.
    is_special = values == "masked" or values in NOT_FINITE

    for name, argument in call.arguments.items():

        def make(operand: Any, name: str = name) -> Any:
            if not isinstance(operand, Operand):
                return operand
            is_first = operand is next((x for x in call.operands if x.dtype.is_floating_point), 0)
            found = _operand(
                call, name, operand, "normal" if is_special and not is_first else values, draw
            )
            return found.expand(operand.shape)

        if name not in made:
            made[name] = mapped(argument, make)
    if call.name in _COMPARISONS and isinstance(made.get("other"), float):
        # Stacks differ in whether they first round the number to the operand's dtype.
        dtype = torch.result_type(made["self"], made["other"])
        made["other"] = torch.tensor(made["other"], dtype=torch.float64).to(dtype).item()
    return {name: made[name] for name in call.arguments}


def normal(shape: tuple[int, ...], dtype: torch.dtype, draw: random.Random) -> Tensor:
    pool, found = _pool(dtype), torch.empty(shape, dtype=dtype)
    flat, start = found.view(-1), draw.randrange(POOL)
    for first in range(0, len(flat), POOL):
        part = flat[first : first + POOL]
        part.copy_(pool[start : start + len(part)])
    return found


def within_domain(call: Call, name: str, values: Tensor) -> Tensor:
    """The values, changed as little as the operator's argument of that name requires."""
    key, exponent = f"{call.name}.{name}", call.arguments.get("exponent")
    is_base = key == "pow.self" and (
        not isinstance(exponent, (int, float)) or exponent % 1 or exponent < 0
    )
    if key in _POSITIVE or is_base:
        values = values.abs()
    if key in _POSITIVE or key in _DIVISORS or is_base:
        smallest = torch.finfo(values.dtype).tiny if values.is_floating_point() else 1
        values = values.masked_fill(values.abs() < smallest, 1)
    return values


@functools.cache
def _pool(dtype: torch.dtype) -> Tensor:
    return torch.randn(POOL, generator=generator(0)).to(dtype).repeat(2)


def like_values_overflow(call: Call, operand: Operand) -> bool:
    """Whether a row of like values would have a sum of exponentials past the end of fp16."""
    is_long = operand.dtype is torch.float16 and max(operand.shape, default=0) > 1 << 15
    return is_long and call.name in _EXPONENTIAL_SUMS


def _operand(call: Call, name: str, operand: Operand, values: str, draw: random.Random) -> Tensor:
    shape, dtype, key = stored_shape(operand), operand.dtype, f"{call.name}.{name}"
    if name == "attn_mask":
        return _attention_mask(shape, dtype, draw)
    if name in ("state_steps", "found_inf"):
        return torch.full(shape, draw.choice((1, 2, 500)) * (name == "state_steps"), dtype=dtype)
    if dtype is torch.bool:
        return _truths(shape, values, draw)
    # A row of one element has no variance, and its norm multiplies rounding errors by 1000.
    is_single = call.name == "layer_norm" and call.operands[0].shape[-1:] == (1,)
    if (is_single or call.name in _UNIT_SCALE) and values in ("large", "outliers", "shifted"):
        values = "normal"
    if like_values_overflow(call, operand) and values not in NOT_FINITE:
        values = "normal"
    if key == "histc.self":
        low, high = call.argument("min"), call.argument("max")
        return _integers(call, shape, values, draw).remainder(high - low + 1).add(low).to(dtype)
    if not dtype.is_floating_point or call.name in _WHOLE or call.arguments.get("rounding_mode"):
        found = _integers(call, shape, values, draw)
        found = found if dtype.itemsize > 2 and not dtype.is_floating_point else found.fmod(100)
        found = found.to(dtype)
    else:
        found = _reals(call, shape, dtype, values, draw)
    if key in ("pow.exponent", "sigmoid_backward.output", "tanh_backward.output"):
        return found.float().sigmoid().to(dtype) if dtype.is_floating_point else found % 3
    if key == "_softmax_backward_data.output":
        return found.float().softmax(call.arguments["dim"]).to(dtype)
    if key == "_log_softmax_backward_data.output":
        return found.float().log_softmax(call.arguments["dim"]).to(dtype)
    if key == "multinomial.self" and found.numel():
        # Most tokens are impossible, as after top-k, so that a wrong draw shows.
        likely = (found >= found.amax(-1, keepdim=True)) | (normal(shape, dtype, draw) > 1.5)
        return (found.abs().clamp(max=8) + 1) * likely
    if key == "searchsorted.sorted_sequence":
        return found.sort().values
    if key == "linalg_solve_triangular.self":
        return found / (4 * shape[-1]) + torch.eye(*shape[-2:], dtype=dtype)
    if call.name in ("prod", "cumprod"):
        return 1 + found / max(8, found.numel()) if dtype.is_floating_point else found.sign()
    if call.name in ("_to_copy", "copy") and not _has_only_reals(call):
        # A value that an integer dtype cannot hold has no defined cast.
        return found.abs().nan_to_num().clamp(max=100)
    return within_domain(call, name, found)


def _has_only_reals(call: Call) -> bool:
    dtypes = [x.dtype for x in call.operands] + [call.arguments.get("dtype") or torch.float32]
    return all(dtype.is_floating_point for dtype in dtypes)


def _reals(
    call: Call, shape: tuple[int, ...], dtype: torch.dtype, values: str, draw: random.Random
) -> Tensor:
    found = normal(shape, dtype, draw)
    # fp16 ends at 65504, which the square of a value must not pass.
    is_narrow = any(x.dtype is torch.float16 for x in call.operands)
    if not found.numel() or values == "normal":
        return found
    if values == "outliers":
        # Kernels lose elements at the ends, where one of ordinary size would hide in a long sum.
        for dim, size in list(enumerate(shape))[-2:]:
            for place in {size - 1, draw.choice((0, size - 1))}:
                found.select(dim, place).mul_(4 if is_narrow else 24)
    elif values == "ties":
        found.round_()
    elif values == "constant":
        found.fill_(draw.choice((1.0, -0.75, 3.0)))
    elif values == "zeros":
        found.masked_fill_(normal((*shape[:-1], 1)[: len(shape)], dtype, draw) > 0, 0)
    elif values == "large":
        found.mul_(30 if is_narrow else draw.choice((100, 4000)))
    elif values == "small":
        found.mul_(1e-3 if is_narrow else draw.choice((1e-4, 1e-9)))
    elif values == "shifted":
        found.add_(8)
    elif values == "negative":
        found.abs_().neg_().sub_(1)
    elif values == "masked":
        found.masked_fill_(~_visible(shape, draw), _masked_value(call, dtype, draw))
    else:
        for place in {0, found.numel() - 1, draw.randrange(found.numel())}:
            if draw.random() < 0.5 or place == found.numel() - 1:
                found.view(-1)[place] = NOT_FINITE[values]
    return found


def _masked_value(call: Call, dtype: torch.dtype, draw: random.Random) -> float:
    """What hides a logit, for an operator that meets such; for any other, padding."""
    if call.name in SOFTMAXES or call.family is Family.ORDER or call.name in ("amax", "exp"):
        return draw.choice((-math.inf, -math.inf, torch.finfo(dtype).min / 2))
    return 0.0


def _visible(shape: tuple[int, ...], draw: random.Random) -> Tensor:
    """A run at the start or at the end of each row, so that whole tiles are hidden."""
    if not shape:
        return torch.tensor(True)
    lengths = normal((*shape[:-1], 1), torch.float32, draw).mul_(1.7).sigmoid_() * shape[-1]
    found = torch.arange(shape[-1]) <= lengths
    return found.flip(-1) if draw.random() < 0.5 else found


def _attention_mask(shape: tuple[int, ...], dtype: torch.dtype, draw: random.Random) -> Tensor:
    visible = _visible(shape, draw)
    if dtype is torch.bool:
        return visible
    return torch.zeros(shape, dtype=dtype).masked_fill_(~visible, -math.inf)


def _integers(call: Call, shape: tuple[int, ...], values: str, draw: random.Random) -> Tensor:
    # Past what fp32 holds exactly, and within int32.
    adds = call.family in (Family.EXACT, Family.ORDER) or call.name in ("add", "sub")
    is_whole = all(not x.dtype.is_floating_point for x in call.operands) and call.name != "bincount"
    scale = {"ties": 1, "small": 1, "constant": 0, "large": 2**27 if adds and is_whole else 40}
    found = normal(shape, torch.float32, draw).double().mul_(scale.get(values, 20) * 1.0001).long()
    if values == "negative":
        return -1 - found.abs()
    return (
        found.clamp_min(0) if values in ("zeros", "masked") else found + 3 * (values == "constant")
    )


def _truths(shape: tuple[int, ...], values: str, draw: random.Random) -> Tensor:
    if values == "masked":
        return _visible(shape, draw)
    if values not in ("constant", "zeros", "large", "small"):
        return normal(shape, torch.float32, draw) > 0
    found = torch.full(shape, values in ("constant", "large"))
    if values in ("large", "small") and found.numel():
        found.view(-1)[-1] = values == "small"
    return found
