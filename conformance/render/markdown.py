"""The support table as Markdown."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from urllib.parse import quote

from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell, Status
from conformance.render import marks


def render_markdown(table: Table, relocate: Callable[[str], str] = str) -> str:
    """`relocate` turns a guide's link into one that holds where the table will be."""
    header = ["Platform", "Devices", "Communication"]
    header += [escape(marks.column(table, feature)) for feature in table.features]
    header += ["Status", "Versions", "Date", "Guide"]
    lines = [header, ["---"] * len(header), *(_cells(row, relocate) for row in table.rows)]
    legend = f"{marks.legend(table, table.features)}\n"
    remarks = [remark for row in table.rows for remark in marks.remarks(row)]
    return "\n".join(filter(None, [_grid(lines), legend, _notes(table, remarks)]))


def render_brief(table: Table, relocate: Callable[[str], str] = str) -> str:
    """Only the rows and columns with evidence, and the notes folded away. It hides no failure."""
    rows = [row for row in table.rows if _has_evidence(row) and not _is_repeat(row, table)]
    others = [row for row in table.rows if not _has_evidence(row)]
    features = [x for x in table.features if any(_is_judged(y.cells.get(x)) for y in table.rows)]
    header = ["Platform", *(escape(marks.column(table, x)) for x in features), "Status", "Stack"]
    lines = [header, ["---"] * len(header)]
    for row in rows:
        cells = [marks.MARKS[row.cells[feature].status] for feature in features]
        stack = f"{escape(marks.stack(row.observed))}; {row.date}" if row.observed else ""
        lines.append([_linked(row, relocate), *cells, marks.row_status(row), stack])
    parts = [_grid(lines), f"{marks.legend(table, features)}\n"] if rows else []
    if others:
        parts.append(f"No evidence yet: {', '.join(_linked(row, relocate) for row in others)}.\n")
    if unjudged := [escape(x) for x in table.features if rows and x not in features]:
        parts.append(f"Not run anywhere: {', '.join(unjudged)}.\n")
    remarks = [
        remark
        for row in (*rows, *others)
        for remark in marks.remarks(row, only_problems=not row.platform.is_hardware)
    ]
    if notes := _notes(table, remarks):
        parts.append(f"<details><summary>Notes</summary>\n\n{notes}\n</details>\n")
    return "\n".join(parts)


def escape(text: str, limit: int = 400) -> str:
    text = html.escape(marks.quoted(text, limit), quote=False)
    # Also what GitHub would turn into a link, a mention or an emoji.
    text = re.sub(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", r"\\\g<0>", text)
    return re.sub(r"@(?=\w)|:(?=[a-z][\w\\+-]*:)", r"\g<0>&#8203;", text)


def _grid(lines: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _notes(table: Table, remarks: list[str]) -> str:
    left_out = (f"left out: {problem}" for problem in table.problems)
    return "".join(f"- {escape(note, 1000)}\n" for note in (*remarks, *table.notes, *left_out))


def _is_judged(cell: Cell | None) -> bool:
    return cell is not None and cell.status not in (Status.NOT_RUN, Status.NOT_APPLICABLE)


def _has_evidence(row: Row) -> bool:
    return row.status in (Status.FAILED, Status.ERROR) or any(map(_is_judged, row.cells.values()))


def _is_repeat(row: Row, table: Table) -> bool:
    """Whether an entry that is no hardware has no failure here, and ran later on another host."""
    has_failure = any(x.status in (Status.FAILED, Status.ERROR) for x in row.cells.values())
    if row.platform.is_hardware or has_failure or row.unshown or row.date is None:
        return False
    alike = (x for x in table.rows if (x.name, x.stack) == (row.name, row.stack))
    return any(x.date and x.date > row.date and _has_evidence(x) for x in alike)


def _name(row: Row) -> str:
    return escape(f"{row.platform.name} ({', '.join(filter(None, [row.name, row.stack]))})")


def _link(text: str, target: str) -> str:
    return f"[{text}]({quote(target, safe='/:#?=&%+@,;')})"


def _linked(row: Row, relocate: Callable[[str], str]) -> str:
    return _link(_name(row), relocate(row.platform.guide)) if row.platform.guide else _name(row)


def _cells(row: Row, relocate: Callable[[str], str]) -> list[str]:
    observed, guide = row.observed, row.platform.guide
    return [
        _name(row),
        # Without evidence, the models that the entry is meant for.
        escape(marks.devices(observed) if observed else ", ".join(row.platform.models)),
        escape(marks.communication(row)),
        *(marks.MARKS[cell.status] for cell in row.cells.values()),
        marks.row_status(row),
        escape(marks.versions(observed)) if observed else "",
        str(row.date or ""),
        _link("guide", relocate(guide)) if guide else "",
    ]
