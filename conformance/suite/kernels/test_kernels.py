"""Each fused kernel of the stack, in both passes."""

from __future__ import annotations

import pytest

from conformance.oracles.libraries import KERNELS
from conformance.runtime.check import Unavailable, check
from conformance.runtime.kernel_cases import each_kernel
from conformance.runtime.rank import Rank
from conformance.runtime.replies import is_out_of_memory
from conformance.suite.kernels import variations
from conformance.suite.kernels.effort import Effort, effort_for
from conformance.suite.kernels.largest import PAST_32_BITS, assert_right_at_both_ends
from conformance.suite.shared.replay import replay_all


def effort(rank: Rank, kernel: str) -> Effort:
    return effort_for(KERNELS[kernel], full_size=rank.full_size, tier=rank.plan.tier)


@check(level="must", ranks=1, group=False, guards="the layers that a framework gives to the kernel")
@each_kernel()
def test_model_shapes(rank: Rank, kernel: str) -> None:
    """At the widths of real models, the kernel gives its formula's results and gradients."""
    replay_all(rank, variations.as_models_call(KERNELS[kernel], effort(rank, kernel)))


@check(
    level="should", ranks=1, group=False, guards="the same layers with other batches and settings"
)
@each_kernel()
@pytest.mark.optional
def test_varied_calls(rank: Rank, kernel: str) -> None:
    """The kernel stays right with other dtypes, token counts, options, layouts and values, those of
    the incoming gradient too."""
    record = KERNELS[kernel]
    replay_all(
        rank,
        (
            x
            for each in record.dtypes
            for x in variations.varied(record, each, effort(rank, kernel))
        ),
    )


@check(level="should", ranks=1, group=False, guards="models of other sizes")
@each_kernel()
@pytest.mark.optional
def test_swept_sizes(rank: Rank, kernel: str) -> None:
    """The kernel stays right in every octave of the axis along which it tiles."""
    replay_all(rank, variations.swept(KERNELS[kernel], effort(rank, kernel)))


@check(level="should", ranks=1, group=False, guards="code that calls the kernel in a rare way")
@each_kernel()
@pytest.mark.hazard("the kernel's maker does not promise to take such a call")
def test_unusual_calls(rank: Rank, kernel: str) -> None:
    """The kernel is right, or raises, where a weight, a label or a mask is a view or is in fp32."""
    replay_all(rank, variations.unusual(KERNELS[kernel], effort(rank, kernel)))


@check(level="should", ranks=1, group=False, guards="the logits and activations of long batches")
@each_kernel()
@pytest.mark.full
@pytest.mark.optional
def test_past_32_bits(rank: Rank, kernel: str) -> None:
    """With over 2^31 elements, the first and the last tokens get their results and gradients."""
    if not rank.plan.hardware:
        raise Unavailable("a kernel of this size takes hours without an accelerator")
    try:
        assert_right_at_both_ends(rank, KERNELS[kernel], PAST_32_BITS)
    except Exception as error:
        if is_out_of_memory(error):
            raise Unavailable("the device has too little memory for such a call") from error
        raise
