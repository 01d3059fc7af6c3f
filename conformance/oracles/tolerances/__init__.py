"""Every tolerance of the suite, each with its reason. No matrix can loosen them.

Transport has none. The modules beside this one derive each feature's bounds from these figures.
"""

from __future__ import annotations

import torch

# The largest relative error of rounding one result to the dtype: half a unit in the last place.
ROUNDING = {torch.float32: 2.0**-24, torch.float16: 2.0**-11, torch.bfloat16: 2.0**-8}

# TF32 and Ascend's HF32 keep 10 bits of an fp32 operand's mantissa, and may truncate the rest.
REDUCED_FP32_ROUNDING = 2.0**-10
