"""Judging a call on a job's own values, with the oracles of `operators` and `attention-mask`."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from conformance.oracles import references
from conformance.oracles.assertions import WrongValue, assert_equal, assert_none_wrong, assert_true
from conformance.oracles.calls import Call, mapped, tensors_in
from conformance.oracles.families import Family
from conformance.oracles.oracles import Oracle
from conformance.oracles.order_oracle import OrderOracle
from conformance.oracles.product_oracle import ProductOracle, is_large_product
from conformance.oracles.random_oracle import RandomOracle
from conformance.reproduce.operators.attention_answers import attention_answers
from conformance.reproduce.operators.product_answers import PRODUCTS, product_answer
from conformance.reproduce.source import Answer
from conformance.shadow.excerpts import NotChecked, is_attention

NO_REFERENCE = "the host has no reference for it"
NO_SINGLE_ANSWER = "it has more than one right answer"
RANDOM = "it draws random numbers in a way that is not modelled"

# Of an operator with several results, so many of the first are the same on every device.
_DEFINED = {
    **dict.fromkeys(("log_sigmoid_forward", "_unique2", "unique_consecutive", "_embedding_bag"), 1),
    **dict.fromkeys(("median", "kthvalue", "cummax", "cummin", "_fused_rms_norm"), 1),
    **dict.fromkeys(("max_pool2d_with_indices", "native_batch_norm", "nll_loss_forward"), 1),
    **dict.fromkeys(("max", "min", "sort", "topk", "aminmax", "var_mean", "std_mean"), 2),
    **dict.fromkeys(("native_layer_norm", "native_layer_norm_backward"), 3),
    **dict.fromkeys(("native_group_norm", "native_group_norm_backward"), 3),
    "convolution_backward": 3,
}
_RENAMED = {"convolution_overrideable": torch.ops.aten.convolution.default}
# A rounding of an operand or of a number may move their result by a whole step.
_STEPWISE = ("div", "fmod", "round", "ceil", "trunc", "threshold_backward", "bucketize")
# Where an index repeats, any of its values may be left.
_LAST_WRITE_WINS = {"index_put": "values", "scatter": "src", "index_copy": "source"}
# The host in the call's own dtypes is slow, and is asked only about calls of up to this size.
_MOST_REPEATED = 1 << 24
# A device may flush a subnormal fp16 number.
_SURELY_NOT_ZERO = 1e-4


def problem_with(
    op: Any, arguments: Mapping[str, Any], results: list[Tensor], *, reduced: bool
) -> str | None:
    """Say what is wrong, without any value. All tensors are on the host. Raises `NotChecked`."""
    call = Call.of(_RENAMED.get(op.overloadpacket.__name__, op), (), arguments)
    given = {name: _for_the_host(name, arguments[name]) for name in call.arguments}
    # A stack may narrow float64.
    results = [x.float() if x.dtype is torch.float64 else x for x in results]
    try:
        if is_attention(call.name):
            _judge_attention(call, arguments, results)
        elif torch.Tag.nondeterministic_seeded in op.tags:
            _judge_draw(call, given, results)
        elif call.name in PRODUCTS:
            defaults = {x.name: x.default_value for x in op._schema.arguments}
            assert_answer(results[0], product_answer(call.name, defaults | given)[0], "the result")
        elif is_large_product(call) and results[0].dtype is call.operands[-1].dtype:
            ProductOracle(call, given, reduced).judge(results, "")
        else:
            _judge(call, given, results, reduced)
    except AssertionError as error:
        return without_values(error)
    except (RuntimeError, ValueError, IndexError, TypeError, KeyError) as error:
        raise NotChecked(NO_REFERENCE) from error
    return None


def assert_answer(actual: Tensor, answer: Answer, what: str) -> None:
    assert_equal(tuple(actual.shape), tuple(answer.expected.shape), f"{what}: shape")
    expected, within = answer.expected, answer.within
    right = (actual == expected) | (actual.isnan() & expected.isnan())
    if within is not None:
        within = within.expand(actual.shape)
        right |= ((actual.double() - expected).abs() <= within) | within.isinf()
        right |= ~actual.isfinite() & ~expected.isfinite()
    assert_none_wrong(~right, actual, expected, what, within)


def without_values(error: AssertionError) -> str:
    """Say what an oracle has found. Of a wrong value, only the size of its error is given."""
    if not isinstance(error, WrongValue):
        # The oracles' other assertions are of shapes and dtypes.
        return str(error).lstrip(": ")
    share = f" ({error.share} wrong)" if error.share else ""
    return f"{error.where}: {_size_of(error)}{share}".lstrip(": ")


def _size_of(error: WrongValue) -> str:
    expected, actual = float(error.expected), float(error.actual)
    if not math.isfinite(actual):
        return f"it is {actual}, and on the host it is not"
    if not math.isfinite(expected):
        return f"it is finite, and on the host it is {expected}"
    if not (actual and expected):
        return "it is 0 on the device or on the host, and not on both"
    allowed = "" if error.bound is None else f", allowed {100 * error.bound / abs(expected):.2g}%"
    return f"off by {100 * abs(actual / expected - 1):.3g}%{allowed}"


def _for_the_host(name: str, value: Any) -> Any:
    # The reference is wide anyway, and the host refuses this switch.
    return False if name == "half_to_float" else value


def _judge(call: Call, given: dict[str, Any], results: list[Tensor], reduced: bool) -> None:
    is_listed = call.name.startswith(("_foreach", "_fused_adam", "_amp_", "split"))
    if len(results) > 1 and not (is_listed or call.name in _DEFINED):
        raise NotChecked(NO_SINGLE_ANSWER)
    kind = OrderOracle if call.family is Family.ORDER else Oracle
    oracle = kind(call, given, None, reduced, [each.dtype for each in results])
    if len(oracle.expected) != len(results):
        raise NotChecked(NO_SINGLE_ANSWER)
    defined = _DEFINED.get(call.name, len(results))
    results = (
        results[:defined]
        + [x.to(y) for x, y in zip(oracle.expected, oracle.dtypes, strict=True)][defined:]
    )
    if call.name.startswith("split"):
        # Each `out` may have any shape that holds its part.
        results = [x.reshape(shape) for x, shape in zip(results, oracle.shapes, strict=True)]
    assert_equal([tuple(x.shape) for x in results], oracle.shapes, "the shapes of the results")
    try:
        oracle.judge(results, "")
    except AssertionError:
        if call.family is Family.ORDER:
            raise
        free = _free_elements(oracle, results)
        parts = zip(results, oracle.expected, free, strict=True)
        oracle.judge([torch.where(mask, y.to(x.dtype), x) for x, y, mask in parts], "")


def _free_elements(oracle: Oracle, results: list[Tensor]) -> list[Tensor]:
    """Where a result that differs from the wide reference is no defect."""
    call, given = oracle.call, oracle.arguments
    free = [torch.zeros(x.shape, dtype=torch.bool) for x in results]
    if call.name in _LAST_WRITE_WINS and not call.argument("accumulate"):
        free[0] |= _written_twice(call, given)
    elif call.name in ("_to_copy", "copy"):
        free[0] |= _out_of_range(given.get("src", given["self"]), results[0].dtype)
    if max(map(Tensor.numel, tensors_in([given, results]))) > _MOST_REPEATED:
        return free
    with contextlib.suppress(RuntimeError):
        copies = mapped(dict(given), lambda x: x.clone() if isinstance(x, Tensor) else x)
        native = references.invoke(call, mapped(copies, references.on_host))
        is_stepwise = call.family is Family.EXACT or call.name in _STEPWISE
        for mask, actual, usual in zip(free, results, native, strict=False):
            # The call's own dtypes overflow, underflow and round its numbers on the host too.
            same = actual == usual.to(actual.dtype)
            mask |= same if is_stepwise or not actual.is_floating_point() else same & (actual == 0)
            # A mask of minus infinity that comes out as plus infinity is a defect.
            mask |= ~actual.isfinite() & ~usual.isfinite() & (same | actual.isnan() | usual.isnan())
    return free


def _written_twice(call: Call, given: Mapping[str, Any]) -> Tensor:
    """Where numbering the values forwards and backwards leaves different ones."""
    name = _LAST_WRITE_WINS[call.name]
    blank = torch.zeros(given["self"].shape, dtype=torch.float64)
    if not isinstance(given.get(name), Tensor) or call.argument("reduce"):
        return blank.bool()
    ones = torch.ones(given[name].shape, dtype=torch.float64)
    if call.name == "index_put":
        writes = torch.ops.aten.index_put(blank, given["indices"], ones, True)
    else:
        add = blank.scatter_add if call.name == "scatter" else blank.index_add
        writes = add(given["dim"], given["index"], ones)
    found: Tensor = writes > 1
    return found


def _out_of_range(source: Tensor, dtype: torch.dtype) -> Tensor:
    """Beyond the range of an integer or an 8-bit float, torch promises nothing of a cast."""
    if not source.is_floating_point() or dtype is torch.bool:
        return torch.tensor(False)
    if dtype.is_floating_point and dtype.itemsize > 1:
        return torch.tensor(False)
    info = torch.finfo(dtype) if dtype.is_floating_point else torch.iinfo(dtype)
    return ~((source.double() >= info.min) & (source.double() < min(info.max, 2**31)))


def _judge_attention(call: Call, given: Mapping[str, Any], results: list[Tensor]) -> None:
    """SDPA, or one of the fused kernels behind it, forward or backward."""
    query, key = given["query"], given["key"]
    if call.argument("dropout_p"):
        raise NotChecked(RANDOM)
    is_causal, mask = call.argument("is_causal"), given.get("attn_mask", given.get("attn_bias"))
    # The kernels differ in the corner to which they align such a mask.
    is_open = is_causal and query.shape[-2] != key.shape[-2] and call.name.startswith("_")
    if query.dim() != 4 or query.dtype.itemsize == 1 or is_open or (is_causal and mask is not None):
        raise NotChecked(NO_REFERENCE)
    upstream = given.get("grad_out", given.get("grad_out_"))
    settings = {"is_causal": is_causal, "scale": call.argument("scale"), "attn_mask": mask}
    answers = attention_answers({**given, **settings, "dropout_p": 0, "enable_gqa": True}, upstream)
    if upstream is None:
        assert_answer(results[0], answers[0], "the result")
    elif not all((call.argument("grad_input_mask") or [True])[:3]):
        raise NotChecked(NO_SINGLE_ANSWER)
    else:
        for name, actual, answer in zip(
            ("query", "key", "value"), results, answers[1:], strict=False
        ):
            assert_answer(actual, answer, f"the gradient of the {name}")


class _DrawOracle(RandomOracle):
    """It draws no example, which would take numbers from the job's generator on the host."""

    def __init__(self, call: Call, arguments: Mapping[str, Any], result: Tensor) -> None:
        self.call, self.arguments, self.dtypes = call, arguments, [result.dtype]
        example = torch.arange(len(result)) if call.name == "randperm" else torch.ones_like(result)
        self.expected = [example]


def _judge_draw(call: Call, given: dict[str, Any], results: list[Tensor]) -> None:
    found = results[0]
    if call.name == "native_dropout" and 0 < call.argument("p") < 1:
        settings = {"p": call.argument("p"), "train": call.argument("train") is not False}
        call = Call("dropout", {"input": call.operands[0], **settings})
        # The backward pass uses the mask in place of the result.
        differs = ((found != 0) != results[1]) & (given["input"].abs() > _SURELY_NOT_ZERO)
        differs &= found.isfinite()
        assert_true(not differs.any(), "the mask and the result keep different elements")
    elif call.name == "bernoulli":
        # A rare event's count is too far from normally distributed.
        share = call.argument("p")
        if not isinstance(share, float) or found.numel() * share * (1 - share) < 50:
            raise NotChecked(RANDOM)
    elif call.name in ("normal", "uniform", "exponential", "randn", "rand", "randint"):
        has_own_spread = len(call.operands) > len(call.written)
        # So narrow a draw is mostly rounding.
        is_narrow = call.name == "normal" and not has_own_spread and _is_narrow(call, found.dtype)
        if has_own_spread or is_narrow or (call.argument("high") or 0) > 2**53:
            raise NotChecked(RANDOM)
    elif call.name not in ("randperm", "multinomial"):
        raise NotChecked(RANDOM)
    try:
        _DrawOracle(call, given, found).judge([found], "")
    except WrongValue as error:
        raise AssertionError(f"{error.where}: it cannot be drawn") from None


def _is_narrow(call: Call, dtype: torch.dtype) -> bool:
    info, mean, deviation = torch.finfo(dtype), call.argument("mean"), call.argument("std")
    return bool(deviation < 16 * max(info.eps * abs(mean), info.tiny))
