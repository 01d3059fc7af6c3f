"""The support table as Markdown."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from urllib.parse import quote

from conformance.evidence.table import Row, Table
from conformance.render import marks


def render_markdown(table: Table, relocate: Callable[[str], str] = str) -> str:
    """`relocate` turns a guide's link into one that holds where the table will be."""
    header = ["Platform", "Devices", "Communication"]
    header += [escape(marks.column(table, feature)) for feature in table.features]
    header += ["Status", "Versions", "Date", "Guide"]
    lines = [header, ["---"] * len(header), *(_cells(row, relocate) for row in table.rows)]
    grid = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    remarks = [remark for row in table.rows for remark in marks.remarks(row)]
    remarks += table.notes
    remarks += [f"left out: {problem}" for problem in table.problems]
    listed = "".join(f"- {escape(remark, 1000)}\n" for remark in remarks)
    return "\n".join(filter(None, [grid, f"{marks.legend(table, table.features)}\n", listed]))


def escape(text: str, limit: int = 400) -> str:
    text = html.escape(marks.quoted(text, limit), quote=False)
    # Also what GitHub would turn into a link, a mention or an emoji.
    text = re.sub(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", r"\\\g<0>", text)
    return re.sub(r"@(?=\w)|:(?=[a-z][\w\\+-]*:)", r"\g<0>&#8203;", text)


def _cells(row: Row, relocate: Callable[[str], str]) -> list[str]:
    observed, guide = row.observed, row.platform.guide
    return [
        escape(f"{row.platform.name} ({', '.join(filter(None, [row.name, row.stack]))})"),
        # Without evidence, the models that the entry is meant for.
        escape(marks.devices(observed) if observed else ", ".join(row.platform.models)),
        escape(marks.communication(row)),
        *(marks.MARKS[cell.status] for cell in row.cells.values()),
        marks.row_status(row),
        escape(marks.versions(observed)) if observed else "",
        str(row.date or ""),
        f"[guide]({quote(relocate(guide), safe='/:#?=&%+@,;')})" if guide else "",
    ]
