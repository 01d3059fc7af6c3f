"""Recognising the known wordings of a refusal. Released for callers; no verdict depends on it."""

from __future__ import annotations

import re

from conformance.runtime.check import Unsupported

# Wordings of gloo, NCCL, HCCL, XCCL, CNCL, MCCL, FlagCX and torch's dispatcher, misspellings too.
_REFUSAL = re.compile(
    r"""
      unsupport
    | not\ (yet\ |been\ |currently\ |currenlty\ )?(support|implement)
    | doesn't\ support
    | only\ supports?\b
    | cannot\ use\ reduceop
    | (unhandled|unexpected)\ reduceop
    | must\ be\ the\ same\ size
    | need\ to\ provide\ pin_memory\ allocator
    | invalid\ scalar\ type
    | (must|to)\ be\ (non-overlapping\ and\ dense|contiguous)
    | could\ not\ run\ '.*'\ with\ arguments\ from
    | no\ backend\ type\ associated
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_lack_of_torch(error: BaseException) -> bool:
    """torch 2.5 has FSDP2 for CUDA alone, and says so only at the first forward pass."""
    return isinstance(error, RuntimeError) and "FSDP requires CUDA" in str(error)


def is_refusal(error: BaseException) -> bool:
    if isinstance(error, Unsupported):
        return True
    # Not TypeError in general: Python's own "unsupported operand type" is a plain bug.
    text = str(error).replace("unsupported operand", "").replace("object does not support", "")
    return isinstance(error, (RuntimeError, ValueError, TypeError)) and bool(_REFUSAL.search(text))
