"""The ways of transfer that checks are run with."""

from __future__ import annotations

import pytest

# Platforms train without these two: Relax turns both off for Kunlunxin.
PINNED = pytest.param("pinned", marks=pytest.mark.optional)
NON_BLOCKING = pytest.param("non_blocking", marks=pytest.mark.optional)

every_transfer = pytest.mark.parametrize("transfer", ["pageable", PINNED, NON_BLOCKING])
# For costly checks. A non-blocking copy uses pinned memory as well.
both_extremes = pytest.mark.parametrize("transfer", ["pageable", NON_BLOCKING])
