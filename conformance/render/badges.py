"""A platform's badge, as SVG and as a shields.io endpoint."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from conformance.evidence.table import Row
from conformance.evidence.verdict import Cell, Status
from conformance.render import marks
from conformance.render.data import to_json

GREY = "59636e"
# Starts a label, and tells our badges from other files in their folder.
BADGE_MARK = "RL on "
STAND_INS = (Status.REFERENCE, Status.SIMULATED)
# Each is dark enough for white text.
_COLOURS = {
    Status.SUPPORTED: "1a7f37",
    Status.PARTIAL: "9a6700",
    Status.FAILED: "cf222e",
    Status.ERROR: "bc4c00",
    Status.REFERENCE: "0969da",
    Status.SIMULATED: "0969da",
}


def untold(row: Row, cells: Mapping[str, Cell]) -> tuple[Status, str] | None:
    """Return what the cells show and the row's status does not, with the words for it.

    The status of a simulated row never changes, and a framework's cell changes no row's status.
    """
    for status in (Status.FAILED, Status.ERROR):
        if row.status is status:
            return None
        if names := [name for name, cell in cells.items() if cell.status is status]:
            what = names[0] if len(names) == 1 else f"{len(names)} features"
            return status, f"{what} failed" if status is Status.FAILED else f"error in {what}"
    return None


def render_badges(
    row: Row, cells: Mapping[str, Cell], *, has_evidence: bool, stale: bool
) -> dict[str, str]:
    """Return the badges by file name. `cells` includes those that the table hides."""
    label = f"{BADGE_MARK}{row.name}"
    edition = f" in edition {row.edition}" if row.status is Status.SUPPORTED else ""
    message = marks.outdated(row) if row.is_outdated else marks.words(row.status) + edition
    message += f", {marks.count_of_limits(row)}" if row.limits else ""
    status, is_stand_in = row.status, row.status in STAND_INS
    if found := untold(row, cells):
        message += f", {found[1]}"
        # Hardware keeps the colour of its mark, which does not depend on those cells.
        status = found[0] if is_stand_in else status
    elif is_stand_in and not has_evidence:
        message, status = f"{message}, {marks.words(Status.NOT_RUN)}", Status.NOT_RUN
    message += " (stale)" if stale else ""
    colour = GREY if stale else _COLOURS.get(status, GREY)
    endpoint = {"schemaVersion": 1, "label": label, "message": message, "color": colour}
    return {f"{row.name}.json": to_json(endpoint), f"{row.name}.svg": _svg(label, message, colour)}


def _svg(label: str, message: str, colour: str) -> str:
    # textLength makes any font fit the estimated width.
    left, right = (round(len(text) * 6.4) + 12 for text in (label, message))
    title = escape(f"{label}: {message}")
    texts = "".join(
        f'<text x="{start + 6}" y="14" textLength="{width - 12}">{escape(text)}</text>'
        for text, start, width in ((label, 0, left), (message, left, right))
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img" '
        f'aria-label="{title}"><title>{title}</title>'
        f'<rect width="{left + 6}" height="20" rx="3" fill="#32383f"/>'
        f'<path d="M{left} 0h{right - 3}q3 0 3 3v14q0 3-3 3H{left}z" fill="#{colour}"/>'
        f'<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">{texts}</g>'
        "</svg>\n"
    )
