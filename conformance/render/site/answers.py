"""Answers "is this card supported, and if not, why?" for a row, in a few sentences."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from conformance.evidence.causes import FailureCause
from conformance.evidence.kernel_libraries import libraries_of
from conformance.evidence.table import Row
from conformance.evidence.verdict import Cell, Status
from conformance.protocol import kernels, serving
from conformance.render import marks
from conformance.render.badges import STAND_INS
from conformance.render.site.markup import counted

NO_RUN = "no run is stored"
MOST_NAMES = 4
REASON_LIMIT = 200

_OPENINGS = {
    Status.SUPPORTED: "Supported.",
    Status.PARTIAL: "Not proven.",
    Status.FAILED: "Not supported.",
    Status.ERROR: "Not known.",
    Status.NOT_RUN: "Not known.",
    Status.REFERENCE: "This is not an accelerator.",
    Status.SIMULATED: "This is not an accelerator.",
}


def answer(row: Row, cells: Mapping[str, Cell]) -> list[str]:
    """Return the answer, and then its reasons. `cells` includes those that the table hides."""
    failed = [name for name, cell in cells.items() if cell.status is Status.FAILED]
    reasons = list(_failures(row, failed))
    if row.is_outdated:
        reasons.append(f"It {marks.outdated(row)}, which no longer counts.")
    elif row.status is not Status.SUPPORTED and set(failed).isdisjoint(row.required):
        reasons += _gaps({name: cells[name] for name in row.required if name in cells})
    if row.status is Status.PARTIAL and not reasons:
        reasons += [f"Note: {_sentence(note)}" for note in row.notes]
    if row.rejections:
        reasons.append(f"The site leaves out {counted(len(row.rejections), 'rejected run')}.")
    return [_OPENINGS[row.status], *reasons]


def why_no_evidence(row: Row) -> str:
    """Say why a row has no evidence, in words that can follow a colon."""
    if not row.history:
        return NO_RUN
    newest = row.history[-1].record
    found = (
        x for cell in row.cells.values() if cell.status is Status.NOT_RUN for x in cell.reasons
    )
    reason = newest.reason or next(found, "") or "it has no result for this table's columns"
    line = marks.quoted(reason.partition("\n")[0], REASON_LIMIT)
    what = "was skipped" if newest.state == "skipped" else "proves nothing"
    return f"the last run {what} ({line})"


def engines(cells: Mapping[str, Cell]) -> list[str]:
    """Return the inference engines that `rollout` started, each with its version."""
    cell = cells.get(serving.ROLLOUT)
    found = [each.properties for each in cell.results.values()] if cell else []
    names = (
        f"{each[serving.ENGINE]} {each.get(serving.ENGINE_VERSION, '')}".strip()
        for each in found
        if serving.ENGINE in each
    )
    return sorted(set(names))


def kernel_libraries(cells: Mapping[str, Cell]) -> list[str]:
    """Return the libraries of which `kernels` checked a kernel, and say how far each got."""
    cell = cells.get(kernels.FEATURE)
    return [
        f"{each.release} ({each.checked} of {counted(each.kernels, 'kernel')} checked"
        f"{f', {each.failed} failed' if each.failed else ''})"
        for each in (libraries_of(cell) if cell else [])
        if each.checked
    ]


def _failures(row: Row, failed: Sequence[str]) -> Iterator[str]:
    """Name the features that fail, and the cause that is most worth reading."""
    if not failed:
        return

    def weight(cause: FailureCause) -> tuple[bool, bool, int]:
        return cause.feature in row.required, cause.follows_from is None, cause.count

    causes = [cause for found in row.causes.values() for cause in found]
    is_needed = row.status is Status.FAILED or row.status in STAND_INS
    aside = "" if is_needed else ", which the mark does not require"
    yield f"It fails {_listed(failed)}{aside}."
    if main := max(causes, key=weight, default=None):
        which = f"The main one of {len(causes)} causes" if len(causes) > 1 else "The cause"
        where = f"{main.count} checks" if main.count > 1 else marks.quoted(main.example, 100)
        yield f"{which}, in {where}: {_sentence(main.message)}"
        for defect in marks.defects_among(row, main.checks)[:1]:
            yield f"It is a known defect. {marks.fix(defect)}"
    for library in (
        libraries_of(row.cells[kernels.FEATURE]) if kernels.FEATURE in row.causes else ()
    ):
        if library.failed and not library.tried:
            yield f"About {library.release}: {marks.UNTRIED}."


def _gaps(required: Mapping[str, Cell]) -> Iterator[str]:
    """Say what the required features lack. Features with the same reason are named together."""
    by_reason: dict[tuple[Status, str], list[str]] = {}
    for name, cell in required.items():
        if cell.status in (Status.ERROR, Status.PARTIAL):
            by_reason.setdefault((cell.status, "; ".join(cell.reasons)), []).append(name)
    # An error is first, and then the reason that most features share.
    ranked = sorted(by_reason.items(), key=lambda x: (x[0][0] is not Status.ERROR, -len(x[1])))
    for (status, reason), names in ranked[:1]:
        what = "An error" if status is Status.ERROR else "A gap"
        yield f"{what} in {_listed(names)}: {_sentence(reason)}"
    if others := [name for _, names in ranked[1:] for name in names]:
        yield f"There are other gaps in {_listed(others)}."
    if absent := [name for name, cell in required.items() if cell.status is Status.NOT_RUN]:
        yield f"It has not run {_listed(absent)}."
    left_out = (x for x, cell in required.items() if cell.status is Status.NOT_APPLICABLE)
    # A stack without fused kernels completes an edition all the same.
    if names := [name for name in left_out if not required[name].editions]:
        yield f"The matrix leaves out {_listed(names)}."


def _listed(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMES:
        names = [*names[: MOST_NAMES - 1], f"{len(names) - MOST_NAMES + 1} more features"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _sentence(text: str) -> str:
    line = marks.quoted(text, REASON_LIMIT)
    return line if line.endswith(".") else f"{line}."
