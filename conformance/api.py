"""All that the author of a check needs. These names keep their meaning from release to release.

It imports torch, and so is for the files of a feature's `checks` folder, not for the host.
"""

from conformance.oracles.assertions import (
    assert_close,
    assert_equal,
    assert_exact,
    assert_on,
    assert_same_bits,
    assert_true,
)
from conformance.runtime.check import Unavailable, Unsupported, check, need, probing
from conformance.runtime.rank import Rank

__all__ = [
    "Rank",
    "Unavailable",
    "Unsupported",
    "assert_close",
    "assert_equal",
    "assert_exact",
    "assert_on",
    "assert_same_bits",
    "assert_true",
    "check",
    "need",
    "probing",
]
