"""Reading curves from a CSV export, as W&B, SwanLab, TensorBoard or a spreadsheet writes it."""

from __future__ import annotations

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.curves.series import Wanted, choose, reference
from conformance.curves.steps import Reference, Unreadable
from conformance.protocol.logged import read_number
from conformance.protocol.results import MOST_POINTS

SEPARATORS = ",;\t| "
# The header is looked for in this many lines.
HEAD = 30
# The trainer's own count first: W&B's "Step" counts the calls of its logger.
_STEP_NAMES = (r"(\w+/)?global[_ ]step", r"(train\w*/|_)?steps?|iter(ation)?|步数")
_NO_SERIES = re.compile(
    r"(?i)|unnamed: \d+|(.*[ _/])?(timestamp|runtime|epoch)|(wall|relative)[ _]time.*|time"
    r"|.*__m(in|ax)|.* - _step"
)
_TOTALS = re.compile(r"(?i)((grand )?total|sum|average|合计|总计):?")

# A line's number, and its cells.
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Header:
    """The row that names a table's columns."""

    separator: str
    line: int
    names: list[str]

    @property
    def step(self) -> int | None:
        found = (
            index
            for pattern in _STEP_NAMES
            for index, name in enumerate(self.names)
            if re.fullmatch(pattern, name, re.IGNORECASE)
        )
        return next(found, None)


def find_header(lines: Sequence[str]) -> Header | None:
    """Return the row that names the steps, or else the widest one that has numbers below it."""
    found = []
    for separator in SEPARATORS:
        try:
            rows = list(_rows(lines[:HEAD], separator))
        except Unreadable:
            continue
        for index, ((line, names), (_, cells)) in enumerate(itertools.pairwise(rows), 1):
            if any(map(_is_number, names)):
                continue
            header = Header(separator, line, names)
            if header.step is not None and _has_steps(rows[index:], header.step):
                return header
            # Between spaces, any two lines of prose could be taken for a table.
            fits = len(names) == len(cells) and (separator != " " or len(names) == 1)
            if header.step is None and fits and any(map(_is_number, cells)):
                found.append(header)
    return max(found, key=lambda header: len(header.names), default=None)


def read_table(lines: Sequence[str], header: Header, wanted: Wanted) -> list[Reference]:
    body = (x for x in _rows(lines, header.separator) if x[0] > header.line)
    rows = list(itertools.islice((x for x in body if x[1] != header.names), MOST_POINTS + 1))
    if len(rows) > MOST_POINTS:
        raise Unreadable(f"found more than {MOST_POINTS:,} rows")
    for line, cells in rows:
        if any(cells[len(header.names) :]):
            raise Unreadable(f"line {line} has {len(cells)} cells, and the header has fewer")
    # A row of totals may have a number in the column of the steps.
    if words := [(line, cells[0]) for line, cells in rows if _TOTALS.fullmatch(cells[0])]:
        raise Unreadable(f"line {words[0][0]} is a row of {words[0][1]!r}; delete it")

    def column(index: int) -> dict[int, str]:
        """By line, the cells that are not empty."""
        return {line: cells[index] for line, cells in rows if any(cells[index : index + 1])}

    steps = None if header.step is None else column(header.step)
    series: dict[str, list[dict[int, str]]] = {}
    for index, name in enumerate(header.names):
        is_step = any(re.fullmatch(x, name, re.IGNORECASE) for x in _STEP_NAMES)
        is_other = is_step or (_NO_SERIES.fullmatch(name) and name != wanted.series)
        if not is_other and any(map(_is_number, (found := column(index)).values())):
            is_copy = name.endswith("_step") and steps and found.items() <= steps.items()
            series.setdefault(name, []).extend([] if is_copy else [found])
    curves = []
    for name in choose([name for name in series if series[name]], wanted):
        if len(series[name]) > 1 and not wanted.series:
            raise Unreadable(f"found several columns {name!r:.100}; name it as `series` for all")
        curves += [_curve(cells, steps) for cells in series[name]]
    return curves


def _curve(cells: dict[int, str], steps: dict[int, str] | None) -> Reference:
    values = list(_values(cells))
    if steps is None:
        if gaps := sorted(set(range(min(cells), max(cells))) - cells.keys()):
            raise Unreadable(f"line {gaps[0]} has no value, and no column gives the steps")
        return reference(None, values)
    for line in cells:
        # 1.000 may be a thousand.
        if not re.fullmatch(r"[0-9]{1,15}(\.00?)?", step := steps.get(line, "")):
            raise Unreadable(f"line {line} has the step {step!r:.80}, required one such as 1000")
    return reference([int(steps[line].partition(".")[0]) for line in cells], values)


def _values(cells: dict[int, str]) -> Iterator[float]:
    texts = cells.values()
    has_decimal_commas = not any("." in text for text in texts) and any(
        "," in text and not re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text) for text in texts
    )
    for line, text in cells.items():
        value = read_number(text.replace(",", ".") if has_decimal_commas else text)
        if value is None:
            raise Unreadable(f"line {line} has {text!r:.80}, required a number such as 0.1")
        yield value


def _has_steps(rows: Sequence[Row], index: int) -> bool:
    """Tell a table from a line of a log that has the word "step"."""
    cells = ["".join(cells[index : index + 1]) for _, cells in rows]
    return 2 * sum(bool(re.fullmatch(r"\d[\d\s.,']*", cell)) for cell in cells) > len(rows)


def _is_number(cell: str) -> bool:
    return read_number(cell.replace(",", ".")) is not None


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise Unreadable(f"line {reader.line_num}: {error}") from None
