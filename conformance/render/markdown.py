"""The support table as Markdown."""

from __future__ import annotations

import re

from conformance.evidence.table import Row, Table
from conformance.render import marks


def render_markdown(table: Table) -> str:
    header = ["Platform", "Devices", *table.features, "Status", "Versions", "Date"]
    lines = [header, ["---"] * len(header), *(_cells(row, table) for row in table.rows)]
    grid = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    remarks = "".join(f"- {escape(text)}\n" for row in table.rows for text in marks.remarks(row))
    return "\n".join(filter(None, [grid, f"{marks.LEGEND}\n", remarks]))


def escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", marks.one_line(text))


def _cells(row: Row, table: Table) -> list[str]:
    record = row.runs[-1].record if row.runs else None
    observed = record.observed if record else None
    return [
        escape(f"{row.platform.name} ({row.name})"),
        escape(marks.devices(observed)) if observed else "",
        *(marks.MARKS[row.cells[feature].status] for feature in table.features),
        marks.status_label(row.status),
        escape(marks.versions(observed)) if observed else "",
        f"{record.started:%Y-%m-%d}" if record and observed else "",
    ]
