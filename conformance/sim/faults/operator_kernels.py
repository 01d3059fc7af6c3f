"""Kernels that are wrong only on the branch that some size, dtype, layout or value takes."""

from __future__ import annotations

import math
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim import copies
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault


def every(function: str, operator: str) -> str:
    return f"operators/test_{function}[world=1-operator={operator}*"


@fault(caught_by=[every("recorded_products", "mm-")], source="ROCm/rocm-libraries#9055")
def split_product_leaves_nan(patch: pytest.MonkeyPatch) -> None:
    """A bf16 product with a long sum is split along it, and a last, partial tile gets NaN."""

    def kernel(run: Any, left: Tensor, right: Tensor, **named: Any) -> Any:
        result = run(left, right, **named)
        if left.dtype is torch.bfloat16 and left.shape[1] >= 2048 and len(left) % 16:
            result[-1, -8:] = math.nan
        return result

    replace_kernel(patch, "mm", kernel)


@fault(
    caught_by=[every("every_row_past_32_bits", "mm.columns-power=30")],
    source="ROCm/hipBLASLt#2299",
    tier="full",
)
def edge_tile_is_lost_past_two_gib(patch: pytest.MonkeyPatch) -> None:
    """The last, partial tile of a product is not stored where it lies beyond 2 GiB."""

    def kernel(run: Any, *args: Any, **named: Any) -> Any:
        result = run(*args, **named)
        if result.nbytes > 1 << 31 and (edge := result.shape[1] % 256):
            result[-1, -edge:] = 0
        return result

    replace_kernel(patch, "mm", kernel)


@fault(caught_by=[every("last_rows_past_32_bits", "embedding-power=30")], tier="full")
def row_address_wraps_at_two_gib(patch: pytest.MonkeyPatch) -> None:
    """A look-up works out each row's address in 31 bits."""

    def kernel(run: Any, table: Tensor, dim: int, index: Tensor, **named: Any) -> Any:
        return run(table, dim, index % ((1 << 31) // table[0].nbytes), **named)

    replace_kernel(patch, "index_select", kernel)


@fault(
    caught_by=[every("recorded_calls", "layer_norm]"), every("swept_sizes", "layer_norm]")],
    source="pytorch/pytorch#190828",
)
def norm_gradient_loses_half_of_the_rows(patch: pytest.MonkeyPatch) -> None:
    """From 128 rows on, the second half of a norm's weight gradient has only some of them."""

    def kernel(run: Any, gradient: Tensor, *rest: Any) -> Any:
        results = run(gradient, *rest)
        if gradient[..., 0].numel() >= 128 and results[1] is not None:
            part = gradient.clone().flatten(0, -2)
            part[1::2] = 0
            half = len(results[1]) // 2
            results[1][half:] = run(part.view(gradient.shape), *rest)[1][half:]
        return results

    replace_kernel(patch, "native_layer_norm_backward", kernel)


@fault(
    caught_by=["operators/test_cast_of_every_value[*source=bfloat16-target=float8_e4m3fn]"],
    source="sgl-project/sglang#40581",
)
def cast_to_fp8_saturates_early(patch: pytest.MonkeyPatch) -> None:
    """The cast to e4m3 sends every value of the top octave to the greatest one."""
    move = copies.move

    def faulty(source: Tensor, target: Tensor) -> None:
        if target.dtype is torch.float8_e4m3fn and source.dtype is not target.dtype:
            source = source.where(source.abs() <= 256, source.sign() * 448)
        move(source, target)

    patch.setattr(copies, "move", faulty)


@fault(
    caught_by=[every("recorded_calls", "_fused_adamw]")],
    source="PaddlePaddle/PaddleCustomDevice#1202",
)
def fused_adamw_skips_without_decay(patch: pytest.MonkeyPatch) -> None:
    """With no weight decay, fused AdamW leaves the parameters as they are."""

    def kernel(run: Any, weights: list[Tensor], *rest: Any, **named: Any) -> Any:
        return run(
            weights if named["weight_decay"] else [x.clone() for x in weights], *rest, **named
        )

    replace_kernel(patch, "_fused_adamw_", kernel)


@fault(caught_by=[every("varied_calls", "normal-")], source="pytorch/pytorch#165267")
def random_fill_misses_a_strided_tensor(patch: pytest.MonkeyPatch) -> None:
    """normal_ fills a dense copy of a strided tensor, and does not write it back."""
    replace_kernel(
        patch, "normal_", lambda run, x, *rest, **named: run(x.contiguous(), *rest, **named)
    )


@fault(caught_by=[every("varied_calls", "silu-")], message="the memory around")
def silu_writes_a_whole_vector(patch: pytest.MonkeyPatch) -> None:
    """silu stores whole vectors of 8, and so writes past the end of a dense result."""

    def kernel(run: Any, *args: Any, **named: Any) -> Any:
        result = run(*args, **named)
        end = result.storage_offset() + result.numel()
        has_room = (end + 1) * result.element_size() <= result.untyped_storage().nbytes()
        if result.is_contiguous() and result.numel() % 8 and has_room:
            result.as_strided((1,), (1,), end).zero_()
        return result

    replace_kernel(patch, "silu", kernel)


@fault(caught_by=[every("varied_calls", "mm-")], symptom="exception", message="empty grid")
def product_refuses_an_empty_expert(patch: pytest.MonkeyPatch) -> None:
    """A product with no rows, as of an expert that got no token, raises."""

    def kernel(run: Any, left: Tensor, *rest: Any, **named: Any) -> Any:
        if not len(left):
            raise RuntimeError("sim error: cannot launch an empty grid")
        return run(left, *rest, **named)

    replace_kernel(patch, "mm", kernel)


@fault(caught_by=[every("other_values", "silu]")])
def silu_overflows(patch: pytest.MonkeyPatch) -> None:
    """silu divides one exponential by another, which is NaN for a large activation."""

    def kernel(run: Any, values: Tensor, **named: Any) -> Any:
        grown = values.float().exp()
        return run(values, **named).copy_(values * (grown / (1 + grown)))

    replace_kernel(patch, "silu", kernel)


@fault(caught_by=[every("nan_and_infinity", "maximum]")])
def maximum_drops_nan(patch: pytest.MonkeyPatch) -> None:
    """maximum takes the other operand for a NaN, so an overflow in the loss goes unseen."""
    replace_kernel(patch, "maximum", lambda _, *args, **named: torch.fmax(*args, **named))


@fault(caught_by=[every("function_of_every_value", "tanh-")])
def tanh_overflows(patch: pytest.MonkeyPatch) -> None:
    """tanh is a quotient of exponentials, which is NaN once they overflow."""

    def kernel(_: Any, values: Tensor, out: Tensor) -> Tensor:
        grown = (2 * values.double()).exp()
        return out.copy_((grown - 1) / (grown + 1))

    replace_kernel(patch, "tanh", kernel)


@fault(caught_by=[every("opinfo_samples", "cumsum]")])
def scan_skips_a_single_number(patch: pytest.MonkeyPatch) -> None:
    """cumsum of a tensor with no dimensions gives 0."""

    def kernel(run: Any, values: Tensor, *rest: Any, **named: Any) -> Any:
        return run(values if values.dim() else values * 0, *rest, **named)

    replace_kernel(patch, "cumsum", kernel)


@fault(caught_by=[every("each_call_varied", "argmax]")], tier="full")
def argmax_takes_the_last_of_a_tie(patch: pytest.MonkeyPatch) -> None:
    """Of equal logits, greedy decoding picks the last, where torch promises the first."""

    def kernel(run: Any, values: Tensor, dim: int | None = None, *rest: Any, **named: Any) -> Any:
        if dim is None:
            return run(values, dim, *rest, **named)
        return run(values.flip(dim), dim, *rest, **named).neg_().add_(values.shape[dim] - 1)

    replace_kernel(patch, "argmax", kernel)
