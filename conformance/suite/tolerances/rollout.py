"""How far an inference engine may be from the trainer. docs/rollout.md has the measured gaps.

The bounds do not depend on the dtype: they say what RL training bears, and bf16 needs most of it.
"""

from __future__ import annotations

DIFF_MEAN = 0.01
K3_KL = 0.01
K3_KL_OF_ONE = 0.03
UPDATE_SHARE = 0.1
HELD_SHARE = 0.5
