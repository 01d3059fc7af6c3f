"""One matrix shape, laid out in several ways within a flat buffer."""

from __future__ import annotations

from collections.abc import Callable

import torch

# Odd, so that no row fills a whole number of vectors.
ROWS, COLUMNS = 33, 67
_COUNT = ROWS * COLUMNS
BUFFER = 2 * _COUNT

LAYOUTS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "dense": lambda flat: flat[:_COUNT].view(ROWS, COLUMNS),
    "offset": lambda flat: flat[1 : _COUNT + 1].view(ROWS, COLUMNS),
    "transposed": lambda flat: flat[:_COUNT].view(COLUMNS, ROWS).T,
    "sliced": lambda flat: flat.view(ROWS, 2 * COLUMNS)[:, 1::2],
}
