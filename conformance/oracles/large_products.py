"""Judging a matrix product that is too large to compute again, in one pass over its operands.

Random sums of the result's rows are compared with the same sums of the operands, so that every
element has a say. The columns that agree least are then computed in float64, as are the edges and
some rows. Only those decide, so a projection's own error blames nobody.
"""

from __future__ import annotations

import math

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, WrongValue
from conformance.oracles.calls import Call
from conformance.oracles.expectation import Expectation
from conformance.oracles.inputs import generator
from conformance.oracles.references import Results, Sample
from conformance.oracles.tolerances import operators as tolerances

# Up to this many multiplications, the whole product is computed in float64.
MAX_COMPUTED = 1 << 27
# Each projection sums its own part of the rows, so that one wrong element stands out.
PROJECTIONS, SAMPLED = 16, 4
_CHUNK = 1 << 20


def is_plain_product(call: Call) -> bool:
    """Say whether it is of two matrices, with or without a bias."""
    if not call.spec.matrices or call.arguments.keys() & {"alpha", "beta", "out_dtype"}:
        return False
    left, right = (call.arguments[name] for name in call.spec.matrices[:2])
    return len(left.shape) >= 2 == len(right.shape) and left.dtype.is_floating_point


def is_large_product(call: Call) -> bool:
    if not (call.spec.matrices and is_plain_product(call)):
        return False
    left, right = (call.arguments[name] for name in call.spec.matrices[:2])
    return bool(left.numel * right.numel > MAX_COMPUTED * left.shape[-1])


class LargeProductExpectation(Expectation):
    """Its `expected` has only the result's shape."""

    def _answer(self, place: int) -> Answer:
        return Expectation(self.sample).answer(place)

    def _compute(self) -> Results:
        assert self.call.spec.matrices
        left, right, bias = map(self.sample.arguments.get, self.call.spec.matrices)
        assert left is not None
        assert right is not None
        self._left = left.flatten(0, -2)
        # A layer's weight has a row for each output.
        self._right = right.T if "weight" in self.call.arguments else right
        self._bias = (left.new_zeros(()) if bias is None else bias).expand(
            len(self._left), self._right.shape[1]
        )
        return [torch.zeros(()).expand(*left.shape[:-1], self._right.shape[1])]

    def _judge_values(self, results: dict[int, Tensor]) -> None:
        matrices = self._left, self._right, self._bias, (actual := results[0].flatten(0, -2))
        if is_turned := actual.shape[0] > actual.shape[1]:
            matrices = self._right.T, self._left.T, self._bias.T, actual.T
        rows, columns = _suspects(*matrices, self.sample.tf32)
        for part in ((rows, columns[1]), (torch.arange(len(matrices[0])), columns[0])):
            self._judge_part(*(part[::-1] if is_turned else part), actual)

    def _judge_part(self, rows: Tensor, columns: Tensor, actual: Tensor) -> None:
        """Judge where some rows meet some columns, by the ordinary rule."""
        place = (rows[:, None], columns)
        given = {
            "self": self._bias[place],
            "mat1": self._left[rows],
            "mat2": self._right[:, columns],
        }
        sample = Sample(Call.like("addmm", given), given, tf32=self.sample.tf32)
        try:
            Expectation(sample).judge([actual[place]])
        except WrongValue as error:
            if error.index is not None:
                index = [int(rows[error.index[0]]), int(columns[error.index[1]])]
                message = str(error).replace(f"at {list(error.index)}", f"at {index}")
                error.args, error.index, error.share = (message.rpartition(" (")[0],), index, ""
            raise


def _suspects(
    left: Tensor, right: Tensor, bias: Tensor, found: Tensor, reduced: bool
) -> tuple[Tensor, tuple[Tensor, Tensor]]:
    """The sampled rows; the columns to compute whole, and those in which such a row is doubtful."""
    source, (height, width) = generator(0), found.shape
    rows = _sample(height, source)
    signs = torch.randint(2, (height,), generator=source).float() * 2 - 1
    weights = torch.zeros(PROJECTIONS + len(rows), height, dtype=torch.float32)
    # A row of outliers must not drown the others.
    sizes = torch.linalg.vector_norm(left, dim=1, dtype=torch.float32).clamp_min(1e-20)
    weights[torch.arange(height) % PROJECTIONS, torch.arange(height)] = signs / sizes
    weights[PROJECTIONS + torch.arange(len(rows)), rows] = 1
    step = max(1, _CHUNK // max(1, left.shape[1]))
    parts = zip(weights.split(step, 1), left.split(step), strict=True)
    summed = torch.stack([some @ each.float() for some, each in parts]).sum(0)
    share = tolerances.relative(found.dtype, reduced=reduced)

    residues, doubts = [], []
    step = max(1, _CHUNK // max(height, left.shape[1]))
    has_bias = bool(bias.stride() != (0, 0) or bias[0, 0])
    for start in range(0, width, step):
        part = slice(start, start + step)
        block = found[:, part].float()
        exact = summed @ right[:, part].float()
        if has_bias:
            exact += weights @ bias[:, part].float()
        errors = (weights @ block - exact).abs()
        scale = exact[:PROJECTIONS].abs().mean(dim=0) + 1e-30
        residues.append((errors[:PROJECTIONS].amax(dim=0) / scale).nan_to_num(math.inf))
        doubts.append((errors[PROJECTIONS:] / exact[PROJECTIONS:].abs()).nan_to_num(0).amax(dim=0))
    worst = torch.cat(residues).topk(min(width, 2 * SAMPLED)).indices
    doubtful = (torch.cat(doubts) > share).nonzero().flatten()
    return rows, (torch.cat([worst, _sample(width, source)]).unique(), doubtful)


def _sample(count: int, source: torch.Generator) -> Tensor:
    """The first, the last, and a few between."""
    some = torch.randint(count, (SAMPLED,), generator=source)
    found: Tensor = torch.cat([some, torch.tensor([0, count - 1])]).unique()
    return found
