"""Judging a matrix product that is too large to compute again, in one pass over its operands.

Random sums of the result's rows are compared with the same sums of the operands, so that every
element has a say. The columns that agree least are then computed in float64, as are the edges and
some rows. Only those decide, so a projection's own error blames nobody.
"""

from __future__ import annotations

import math

import torch
from torch import Tensor

from conformance.oracles.assertions import WrongValue
from conformance.oracles.calls import Call
from conformance.oracles.inputs import generator
from conformance.oracles.oracles import Oracle
from conformance.oracles.references import Arguments
from conformance.oracles.sizes import product_sizes
from conformance.oracles.tolerances import operators as tolerances

# Up to this many multiplications, the whole product is computed in float64.
MOST_COMPUTED = 1 << 27
# Each projection sums its own part of the rows, so that one wrong element stands out.
PROJECTIONS, SAMPLED = 16, 4
_CHUNK = 1 << 20


def is_large_product(call: Call) -> bool:
    return is_plain_product(call) and math.prod(product_sizes(call)) > MOST_COMPUTED


def is_plain_product(call: Call) -> bool:
    """Say whether it is of two matrices, with or without a bias."""
    if call.name == "matmul":
        return len(call.operands[1].shape) == 2
    return call.name in ("mm", "addmm", "linear") and not call.arguments.keys() & {"alpha", "beta"}


class ProductOracle:
    """It has the interface of `Oracle`."""

    def __init__(self, call: Call, arguments: Arguments, reduced: bool) -> None:
        tensors = [each for each in arguments.values() if isinstance(each, Tensor)]
        left, right, *bias = tensors[1:] + tensors[:1] if call.name == "addmm" else tensors
        self._right = right.T if call.name == "linear" else right
        self._left, self._reduced = left.flatten(0, -2), reduced
        self.shapes = [(*left.shape[:-1], self._right.shape[1])]
        self.dtypes = [left.dtype]
        self._bias = (bias[0] if bias else left.new_zeros(())).expand(
            len(self._left), self.shapes[0][-1]
        )

    def judge(self, results: list[Tensor], what: str) -> None:
        left, right, bias, found = self._left, self._right, self._bias, results[0].flatten(0, -2)
        if is_turned := found.shape[0] > found.shape[1]:
            left, right, bias, found = right.T, left.T, bias.T, found.T
        rows, columns = _suspects(left, right, bias, found, self._reduced)
        for part in ((rows, columns[1]), (torch.arange(len(left)), columns[0])):
            self._judge_part(*(part[::-1] if is_turned else part), results[0].flatten(0, -2), what)

    def _judge_part(self, rows: Tensor, columns: Tensor, found: Tensor, what: str) -> None:
        """By the ordinary rule, and if it fails, once more for the place of the element."""

        def fails(rows: Tensor, columns: Tensor, what: str) -> WrongValue | None:
            place = (rows[:, None], columns)
            given = {
                "self": self._bias[place],
                "mat1": self._left[rows],
                "mat2": self._right[:, columns],
            }
            try:
                call = Call.of(torch.ops.aten.addmm.default, (), given)
                Oracle(call, given, None, self._reduced).judge([found[place]], what)
            except WrongValue as error:
                return error
            return None

        if not (len(rows) and len(columns) and fails(rows, columns, what)):
            return
        while len(rows) > 1:
            first, second = rows.tensor_split(2)
            rows = first if fails(first, columns, what) else second
        while len(columns) > 1:
            first, second = columns.tensor_split(2)
            columns = first if fails(rows, first, what) else second
        error, place = fails(rows, columns, what), [int(rows), int(columns)]
        assert error, "the element that was wrong among others is right alone"
        message = str(error).rpartition(" (")[0].replace("at [0, 0]", f"at {place}")
        error.args, error.index, error.share = (message,), place, ""
        raise error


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
