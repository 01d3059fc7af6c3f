"""The words and marks that every format shares."""

from __future__ import annotations

import re
from collections.abc import Iterable

from conformance.evidence.architectures import Standing, standings
from conformance.evidence.consistency import not_passed
from conformance.evidence.engines import engine_notes
from conformance.evidence.kernel_libraries import libraries_of
from conformance.evidence.known_defects import RowDefect
from conformance.evidence.limits import RowLimit
from conformance.evidence.not_run import account, in_words
from conformance.evidence.record import Observed
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell, Status
from conformance.protocol.results import RAN_ON_HOST, Cause, Outcome
from conformance.protocol.serving import ROLLOUT
from conformance.text import printable

MARKS = {
    Status.SUPPORTED: "✅",
    Status.PARTIAL: "⚠️",
    Status.FAILED: "❌",
    Status.ERROR: "🚧",
    Status.NOT_RUN: "⏭️",
    Status.NOT_APPLICABLE: "➖",  # noqa: RUF001
}
NOT_INSTALLED = "not installed"
NO_BACKEND = "no backend"
UNTRIED = "our records have never met its real kernels, so a record may be at fault"
# The property in which a sweep counts the calls that it may leave out, and that raised.
REFUSED_CALLS = "refused"
# Follows the name of a column that is no part of the suite.
OWN = "(own)"


def words(value: Status | Outcome) -> str:
    return str(value.value).replace("-", " ")


def status_label(status: Status) -> str:
    return f"{MARKS.get(status, '')} {words(status).capitalize()}".strip()


def row_status(row: Row, *, with_mark: bool = True) -> str:
    """A row's status, with the edition that its passes are in."""
    if row.is_outdated:
        return f"{MARKS[row.status]} {outdated(row)}" if with_mark else outdated(row)
    label = status_label(row.status) if with_mark else words(row.status)
    label = f"{label} (edition {row.edition})" if row.edition else label
    return f"{label}, {count_of_limits(row)}" if row.limits else label


def count_of_limits(row: Row) -> str:
    return f"with {len(row.limits)} limit{'s' * (len(row.limits) > 1)}"


def limit(found: RowLimit) -> str:
    """A limit, with the setting that avoids it."""
    met = len(found.checks)
    name = f"{found.name} (in {met} of {met + found.passed} checks)" if found.passed else found.name
    return quoted(": ".join(filter(None, [name, found.advice])))


def known_defect(found: RowDefect) -> str:
    """A known defect, with its fix and its report."""
    return f"{found.summary} {fix(found)} See {found.report}"


def fix(found: RowDefect) -> str:
    return f"It is fixed in {found.fixed_in}." if found.fixed_in else "No fixed release is known."


def defects_among(row: Row, checks: Iterable[str]) -> list[RowDefect]:
    """Return the row's known defects that one of these failures matches."""
    failed = set(checks)
    return [each for each in row.known_defects if not failed.isdisjoint(each.checks)]


def known_defect_lines(row: Row, checks: Iterable[str]) -> list[str]:
    return [f"Matches a known defect: {known_defect(each)}" for each in defects_among(row, checks)]


def outdated(row: Row) -> str:
    return f"passed edition {row.edition}"


def column(table: Table, feature: str) -> str:
    return f"{feature} {OWN}" if feature in table.own_features else feature


def legend(table: Table, features: Iterable[str]) -> str:
    has_own = any(feature in table.own_features for feature in features)
    return f"{LEGEND}  {OWN} defined by the matrix" if has_own else LEGEND


LEGEND = "  ".join(f"{mark} {words(status)}" for status, mark in MARKS.items())


# These reorder the text around them.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# A CI runner obeys `::error::` at the start of a line, and `##[error]` anywhere in one.
_WORKFLOW_COMMAND = re.compile(r"(?<!\S):(?=:)|##(?=(vso)?\[)")


def plain(text: str) -> str:
    """A report's text, without anything that could pass for a verdict of ours."""
    return _DIRECTIONS.sub("", printable(text)).replace(MARKS[Status.SUPPORTED], "\ufffd")


def one_line(text: str) -> str:
    return _WORKFLOW_COMMAND.sub(r"\g<0> ", " ".join(printable(text).split()))


def quoted(text: str, limit: int = 400) -> str:
    line = one_line(plain(text))
    return line if len(line) <= limit else f"{line[:limit]}..."


def defused(markup: str) -> str:
    """The same HTML or XML, with no workflow command for a CI log that it is printed to."""
    return re.sub(r"##(?=(vso)?\[)", "#&#35;", markup.replace("::", ":&#58;"))


def communication(row: Row) -> str:
    """MetaX passes `nccl` and runs MCCL, so both are named."""
    library, backend = row.platform.library, row.platform.backend
    if backend is None:
        return NO_BACKEND
    return f"{library} ({backend})" if library else backend


def stack(observed: Observed) -> str:
    return f"{devices(observed)}; {observed.backend or NO_BACKEND}; {versions(observed)}"


def devices(observed: Observed) -> str:
    joint = "ranks on" if observed.device_type == "cpu" else "x"
    nodes = f" on {observed.nodes} nodes" if observed.nodes > 1 else ""
    return f"{observed.device_count} {joint} {', '.join(observed.models)}{nodes}"


def versions(observed: Observed) -> str:
    return ", ".join(f"{name} {version}" for name, version in observed.versions.items())


def _observations(row: Row) -> list[Observed]:
    """Of every run with a result in the row. Runs of one stack may differ in their setup."""
    runs = {run for cell in row.cells.values() for run in (*cell.runs, *cell.failed_in.values())}
    return [x.record.observed for x in sorted(runs, key=lambda x: x.order) if x.record.observed]


def images(row: Row) -> str:
    found = [" ".join(filter(None, [x.image, x.image_digest])) for x in _observations(row)]
    return " / ".join(dict.fromkeys(x or "none" for x in found)) if any(found) else ""


def variables(row: Row) -> str:
    # The first release recorded none, which does not say that they were unset.
    found = [x.variables for x in _observations(row) if "variables" in x.model_fields_set]
    return ", ".join(
        f"{name}={' / '.join(dict.fromkeys(each.get(name, '(unset)') for each in found))}"
        for name in sorted({name for each in found for name in each})
    )


def _setup(row: Row) -> list[str]:
    """A line with the row's toolkit, image and variables, if it has any."""
    observed = row.observed
    parts = {"toolkit": observed and observed.toolkit, "image": images(row)}
    parts["variables"] = variables(row)
    text = "; ".join(f"{name} {value}" for name, value in parts.items() if value)
    return [f"ran with {text}"] if text else []


def adapters(cell: Cell) -> list[str]:
    """Return the attention entry points that passing checks went through."""
    return _named_by_passes(cell, "adapters")


def ran_on_host(cell: Cell) -> list[str]:
    """Return the operators that passed, but which the stack computed on the host."""
    return _named_by_passes(cell, RAN_ON_HOST)


def _named_by_passes(cell: Cell, key: str) -> list[str]:
    lists = {
        result.properties.get(key, "")
        for result in cell.results.values()
        if result.properties and result.outcome is Outcome.PASSED
    }
    return sorted({name for names in lists for name in re.split("[,;] ", names) if name})


def engines(cell: Cell) -> list[str]:
    """The inference engine behind a cell, or the lack of one."""
    return engine_notes(cell.results)


def kernel_libraries(cell: Cell) -> list[str]:
    """Say which libraries of kernels were checked, and where a record may be at fault."""
    found = libraries_of(cell)
    checked = [
        f"{x.checked} of {x.kernels} {'own ' * x.own}kernel(s) of {x.release}"
        for x in found
        if x.checked
    ]
    return [
        *([f"checked {', '.join(checked)}"] if checked else []),
        *(f"{x.release}: {UNTRIED}" for x in found if x.failed and not x.tried),
    ]


def architectures(cell: Cell) -> list[str]:
    """The architectures of `models`, grouped by how far they got."""
    found = standings(cell.results)
    groups = {each: [name for name in found if found[name] is each] for each in Standing}
    return [
        f"{standing.value.replace('-', ' ')}: {', '.join(names)}"
        for standing, names in groups.items()
        if names
    ]


def _hazards(cell: Cell) -> str:
    checks = [key for key, result in cell.results.items() if result.outcome is Outcome.HAZARD]
    functions = dict.fromkeys(re.split(r"[/\[]", check)[1] for check in checks)
    return f"{len(checks)} hazard(s) in {', '.join(functions)}"


def left_out(cell: Cell) -> list[str]:
    """Say what a cell that has results did not run, besides the skips that are among its gaps."""
    if cell.status in (Status.NOT_RUN, Status.ERROR):
        return []
    named = {
        key: result
        for key, result in not_passed(cell.results).items()
        if result.cause is not Cause.FILTERED
        if cell.skips.get(key, True) or cell.status is Status.FAILED
    }
    entries = account(named, cell.expected_skips)
    groups = {
        "skipped as expected": [each for each in entries if each.expected],
        "not run": [each for each in entries if not each.expected],
    }
    texts = [f"{title}: {in_words(group)}" for title, group in groups.items() if group]
    if refused := cell.counts[Outcome.UNSUPPORTED]:
        texts.append(f"{refused} optional check(s) are unsupported")
    passes = (each for each in cell.results.values() if each.outcome is Outcome.PASSED)
    if partly := sum(REFUSED_CALLS in each.properties for each in passes):
        texts.append(f"{partly} check(s) passed with some optional calls refused")
    return texts


def remarks(row: Row, *, only_problems: bool = False) -> list[str]:
    """What the marks of a row do not say."""
    by_text: dict[str, list[str]] = {}
    for feature, cell in row.cells.items():
        if only_problems and cell.status not in (Status.FAILED, Status.ERROR, Status.PARTIAL):
            continue
        # `rollout` needs several things, and its reason says which of them is absent.
        is_absent = cell.is_not_installed and feature != ROLLOUT
        texts = [NOT_INSTALLED] if is_absent else [*cell.reasons, *engines(cell)]
        if cell.flaky:
            texts.append(f"{len(cell.flaky)} flaky: passed in one run and failed in another")
        if cell.editions and (waived := cell.counts[Outcome.WAIVED]):
            texts.append(f"{waived} should check(s) were waived")
        texts += left_out(cell)
        if cell.counts[Outcome.HAZARD]:
            texts.append(_hazards(cell))
        if names := ran_on_host(cell):
            texts.append(f"computed on the host: {', '.join(names)}")
        if names := adapters(cell):
            texts.append(f"ran through {', '.join(names)}")
        texts += [*kernel_libraries(cell), *architectures(cell)]
        if texts:
            by_text.setdefault("; ".join(texts), []).append(feature)

    lines = [f"{row.label} limit: {limit(each)}" for each in row.limits]
    lines += [
        f"{row.label}: {len(each.checks)} failure(s) match a known defect: {known_defect(each)}"
        for each in row.known_defects
    ]
    for text, features in by_text.items():
        # What stopped the whole platform is said once.
        stopped = row.cells[features[0]].status in (Status.NOT_RUN, Status.ERROR)
        whole = stopped and len(features) > 2 and text != NOT_INSTALLED
        lines.append(
            f"{row.label}: {text}" if whole else f"{row.label} {', '.join(features)}: {text}"
        )
    notes = row.notes if only_problems else [*row.notes, *_setup(row)]
    lines += [f"{row.label}: {note}" for note in notes]
    return [quoted(line, 1000) for line in lines]
