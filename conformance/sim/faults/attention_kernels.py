"""SDPA kernels that understand the mask and compute wrongly."""

from __future__ import annotations

import pytest
import torch
from torch import Tensor
from torch.nn.attention import SDPBackend

from conformance.sim import sdpa
from conformance.sim.faults.attention_call import Call, case, intercept, with_gradient_of
from conformance.sim.faults.registry import fault

SWEEP = "test_sdpa_matches_reference"


def _rows(output: Tensor, marked: Tensor, fill: float) -> Tensor:
    return output.masked_fill(marked[..., None].to(output.device), fill)


def _scores(call: Call) -> Tensor:
    key = call.key.repeat_interleave(call.query.shape[1] // call.key.shape[1], 1)
    return call.query.float() @ key.float().mT * call.softmax_scale


def _mix(call: Call, weights: Tensor) -> Tensor:
    value = call.value.repeat_interleave(call.query.shape[1] // call.key.shape[1], 1)
    return (weights @ value.float()).to(call.query.dtype)


@fault(caught_by=[case("test_sdpa_keeps_nan", "length=3-")], source="pytorch/pytorch#141128")
def nan_query_gives_zeros(patch: pytest.MonkeyPatch) -> None:
    """In rows shorter than a vector register, NaN scores pass for masked ones."""
    intercept(
        patch, lambda call: call.run().nan_to_num(0) if call.key.shape[-2] < 8 else call.run()
    )


@fault(caught_by=[case("test_sdpa_long_sequences", "=window-")], source="pytorch/pytorch#127055")
def hidden_first_tile_gives_nan(patch: pytest.MonkeyPatch) -> None:
    """The online softmax subtracts -inf from -inf when a row's first 512 keys are all masked."""

    def defect(call: Call) -> Tensor:
        return _rows(call.run(), call.keep.any(-1) & ~call.keep[..., :512].any(-1), torch.nan)

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_fully_masked_rows")], source="pytorch/pytorch#103963")
def empty_row_gives_nan(patch: pytest.MonkeyPatch) -> None:
    """A row with every key masked divides 0 by 0."""
    intercept(patch, lambda call: _rows(call.run(), ~call.keep.any(-1), torch.nan))


@fault(caught_by=[case("test_sdpa_fully_masked_rows", "backward=True")])
def empty_row_gives_nan_gradients(patch: pytest.MonkeyPatch) -> None:
    """The output of a row with every key masked is zeroed, but backward still meets its NaN."""

    def defect(call: Call) -> Tensor:
        scores = _scores(call).masked_fill(~call.keep.to(call.query.device), -torch.inf)
        return _rows(_mix(call, scores.softmax(-1)), ~call.keep.any(-1), 0)

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_gradient_of_masked_row", "bfloat16")])
def log_sum_exp_is_saved_in_half(patch: pytest.MonkeyPatch) -> None:
    """Beside -10000 the saved normaliser loses the row's sum, so its gradient is far too large."""

    def defect(call: Call) -> Tensor:
        scores = _scores(call) + (0 if call.float_mask is None else call.float_mask)
        scores = scores.masked_fill(
            ~(call.keep | ~call.keep.any(-1, True)).to(scores.device), -1e30
        )
        saved = scores.logsumexp(-1, keepdim=True).to(call.query.dtype)
        return with_gradient_of(call.run(), _mix(call, (scores - saved).exp()))

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_extreme_scales", "scale=0.000")])
def mask_is_applied_before_scaling(patch: pytest.MonkeyPatch) -> None:
    """Masked scores are lowered by 10000 and then scaled, so a small scale brings them back."""
    intercept(patch, lambda call: call.run_with(call.keep, -10000 * call.softmax_scale))


@fault(caught_by=[case("test_sdpa_extreme_scales", "scale=4.0")])
def softmax_keeps_the_maximum(patch: pytest.MonkeyPatch) -> None:
    """Scores are exponentiated as they are, and large ones overflow."""

    def defect(call: Call) -> Tensor:
        weights = _scores(call).masked_fill(~call.keep.to(call.query.device), -torch.inf).exp()
        return _mix(call, weights / weights.sum(-1, keepdim=True))

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_hides_masked_keys", "=packed-")])
def masked_keys_leak_faintly(patch: pytest.MonkeyPatch) -> None:
    """Masked scores are lowered by only 30, which no comparison with a tolerance shows."""
    intercept(patch, lambda call: call.run_with(call.keep, -30))


@fault(caught_by=[case("test_sdpa_hides_masked_keys", "=causal-")])
def row_maximum_includes_masked_keys(patch: pytest.MonkeyPatch) -> None:
    """The mask multiplies the exponentials, so one large hidden score underflows the rest."""

    def defect(call: Call) -> Tensor:
        weights = _scores(call).softmax(-1) * call.keep.to(call.query.device)
        return _mix(call, weights / weights.sum(-1, keepdim=True).clamp(min=1e-30))

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=decode-length=257")])
def last_partial_tile_is_skipped(patch: pytest.MonkeyPatch) -> None:
    """The keys after the last whole tile of 128 are never read."""

    def defect(call: Call) -> Tensor:
        keys = call.key.shape[-2]
        return call.run_with(call.keep & (torch.arange(keys) < max(128, keys - keys % 128)))

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=causal-", "group=2")])
def grouped_heads_take_turns(patch: pytest.MonkeyPatch) -> None:
    """Query head h reads key head h modulo their number, instead of h divided by the group."""

    def defect(call: Call) -> Tensor:
        repeats = (1, call.query.shape[1] // call.key.shape[1], 1, 1)
        return call.run(key=call.key.repeat(repeats), value=call.value.repeat(repeats))

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=window-", "layout=transposed")])
def value_strides_are_ignored(patch: pytest.MonkeyPatch) -> None:
    """A value tensor transposed from (batch, length, heads, dim) is read as dense memory."""

    def defect(call: Call) -> Tensor:
        value = call.value
        return call.run(value=value.as_strided(value.shape, value.contiguous().stride()))

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=chunk-", "scale=0.2")])
def given_scale_is_ignored(patch: pytest.MonkeyPatch) -> None:
    """The kernel always scales by the root of the head dimension."""
    intercept(patch, lambda call: call.run(scale=None))


def _halve_in(patch: pytest.MonkeyPatch, backend: SDPBackend) -> None:
    def defect(call: Call) -> Tensor:
        # Where the fused kernel is on, this is the default dispatch.
        forced = not torch.backends.cuda.flash_sdp_enabled()
        chosen = sdpa.choose(call.query, call.key, call.value) is backend
        return call.run() / 2 if forced and chosen else call.run()

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_forced_backend", "backend=math-problems=short")])
def second_backend_loses_a_factor(patch: pytest.MonkeyPatch) -> None:
    """The backend that takes over when the fused kernel is switched off halves its output."""
    _halve_in(patch, SDPBackend.MATH)


@fault(caught_by=[case("test_sdpa_opt_in_backend", "backend=cudnn")], symptom="hazard")
def opt_in_backend_loses_a_factor(patch: pytest.MonkeyPatch) -> None:
    """The backend that is off by default halves its output."""
    _halve_in(patch, SDPBackend.CUDNN_ATTENTION)
