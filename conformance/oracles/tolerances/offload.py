"""What an offload may leave allocated, and how far honest runs drift. The bits move exactly."""

from __future__ import annotations

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# As a share of each tensor's norm. Runs differ in the order of their sums, which flips the last
# bit of some results, and three steps of Adam carry that on. In fp32 the flipped bit may be one of
# TF32's. Lost moments or gradients change a tensor by half of its norm or more; lesser damage is
# for the comparison of bits to find.
RERUN = {torch.float32: 16 * REDUCED_FP32_ROUNDING, torch.bfloat16: 32 * ROUNDING[torch.bfloat16]}

# The share of the offloaded bytes that the allocator, which counts exactly, may still report. It
# spares a wrapper's small tensors; the least part of a trainer, its bf16 weights, is an eighth.
STILL_ALLOCATED = 1 / 64

# The host's peak in an offload, in copies of the state. Halfway between one copy and two, which
# leaves room for staging buffers and for the tensor in transit.
HOST_PEAK = 1.5
