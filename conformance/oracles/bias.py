"""Finding errors that lean one way, although each is within its bound.

Such errors add up from step to step, where those of rounding to nearest cancel. A reproducer gets a
copy of these definitions, so they use nothing but torch.
"""

from __future__ import annotations

from typing import Any

import torch

# Of a result, up to twice so many elements are looked at.
BIAS_SAMPLE = 4096
# With fewer distinct values among them, nothing is said.
MIN_DISTINCT = 512
# A mean of errors that do not lean strays this many standard errors once in 10^11 calls.
BIAS_DEVIATIONS = 7.0


def sample_of(tensor: Any) -> Any:
    """Return some of the elements. An odd step meets every lane of a vector."""
    return tensor.reshape(-1)[:: tensor.numel() // BIAS_SAMPLE | 1]


def may_be_biased(actual: Any, expected: Any, tolerance: float) -> bool:
    """Say cheaply whether `bias_in` could find anything."""
    if actual.numel() < MIN_DISTINCT:
        return False
    actual, exact = sample_of(actual), sample_of(expected).float()
    nearest = exact.to(actual.dtype)
    if torch.equal(actual, nearest):
        return False
    errors = ((actual.float() - nearest) / (tolerance * exact)).nan_to_num_(0, 0, 0).clamp_(-1, 1)
    # Zeros and exact results thin the mean out, so only those that differ count.
    count = int(errors.count_nonzero())
    lean = max(abs(float(errors.sum())), abs(float(errors.mul_(exact.sign()).sum())))
    return count >= MIN_DISTINCT // 8 and lean > 0.05 * count


def bias_in(actual: Any, expected: Any, within: Any, allowed: Any, leeway: Any) -> str:
    """Say how a result's errors lean, or return "".

    `allowed` is the mean error that an honest kernel may have, and `leeway` is how far a result
    moves if the call's plain numbers are first rounded to its dtype.
    """
    dtype, tiny = actual.dtype, torch.finfo(actual.dtype).tiny
    every = (actual, expected, within, allowed, leeway)
    rows = torch.stack([sample_of(each.expand(actual.shape)).double() for each in every])
    rows = rows[:, rows.isfinite().all(0) & (rows[1].abs() > 2 * tiny)]
    # Equal results have equal errors, and count once.
    rows = rows[:, rows[1].argsort()]
    rows = rows[:, rows[1].diff(prepend=rows.new_zeros(1)) != 0]
    actual, expected, within, allowed, leeway = rows
    if len(actual) < MIN_DISTINCT:
        return ""
    if dtype.itemsize == 2 and (way := direction_of(actual, expected, leeway, dtype)):
        return f"its errors lean one way: it is rounded {way}, and not to the nearest"
    nearest = expected.to(dtype).double()
    for signs, ways in ((expected.sign(), ("towards 0", "away from 0")), (1, ("down", "up"))):
        errors = [(actual - each) * signs / within for each in (expected, nearest)]
        errors = min(errors, key=lambda each: each.mean().abs())
        limit = (allowed / within).mean() + BIAS_DEVIATIONS * errors.std() / len(errors) ** 0.5
        if (mean := errors.mean()).abs() > limit:
            sizes = f"{mean.abs():.0%} of their bound on average, allowed {limit:.0%}"
            return f"its errors lean one way: {ways[int(mean > 0)]} by {sizes}"
    return ""


def direction_of(actual: Any, expected: Any, leeway: Any, dtype: Any) -> str:
    """Name the direction in which nearly every result is rounded, if there is one."""
    exact = expected.float()
    nearest = exact.to(dtype)
    tells = (nearest != exact) & ((exact - leeway).to(dtype) == (exact + leeway).to(dtype))
    actual, exact, nearest = actual[tells], exact[tells], nearest[tells]
    bits = nearest.view(torch.int16) - (nearest.abs() > exact.abs()).short()
    inner, outer = bits.view(dtype), (bits + 1).view(dtype)
    # A number that a whole row shares may be rounded too, which shifts all of its results. That
    # can look like a direction within one octave, but not within several.
    octaves = exact.frexp().exponent
    is_rare = octaves != octaves.mode().values if len(exact) else tells[:0]
    if len(exact) < MIN_DISTINCT or is_rare.sum() < MIN_DISTINCT // 4:
        return ""
    ways = {"towards 0": inner, "away from 0": outer}
    ways |= {"down": inner.minimum(outer), "up": inner.maximum(outer)}
    for way, rounded in ways.items():
        misses = (actual != rounded).double()
        differs = (rounded != nearest).double().mean() > 0.2
        if differs and misses.mean() <= 0.02 and misses[is_rare].mean() <= 0.05:
            return way
    return ""
