"""conformance scan"""

from __future__ import annotations

import argparse
import dataclasses
import sys
from pathlib import Path

from conformance.commands import placement
from conformance.commands.placement import Placement, look_for_hardware, open_session
from conformance.errors import EnvironmentFault, ExitCode, UsageError
from conformance.matrix import Matrix, load_matrix
from conformance.matrix.loading import shipped_path
from conformance.protocol.jobs import PreflightJob
from conformance.scan.baseline import Baseline
from conformance.scan.files import python_files
from conformance.scan.formats import FORMATS, summary
from conformance.scan.scanning import missing_members, scan_files, taken_on
from conformance.scan.uses import Rule, Scan, Status, Use
from conformance.scan.vocabulary import Vocabulary


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="Python files, or folders of them")
    add("--format", choices=FORMATS, default="text", help="the output format; default: %(default)s")
    about = "leave out these files, as a line of .gitignore would; repeatable"
    add("--exclude", action="append", default=[], metavar="PATTERN", help=about)
    add("--guarded", action="store_true", help="count guarded uses as findings too")
    add("--baseline", type=Path, metavar="FILE", help="a file of known uses, which do not fail")
    add("--update", action="store_true", help="write today's findings to the baseline")
    about = "also find uses of device functions that this platform lacks"
    add("--platform", metavar="NAME", help=about)
    placement.add_options(parser)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    place = Placement.from_options(options)
    _check_usage(options, matrix, place)
    baseline = options.baseline and Baseline.read(options.baseline, may_be_new=options.update)
    files = python_files(options.paths, options.exclude)
    if not files and not _is_all_excluded(options):
        raise UsageError(f"found no Python file in {', '.join(map(str, options.paths))}")
    scan = scan_files(files, _vocabulary(matrix))
    if options.guarded:
        scan.uses = [_as_finding(x) if x.status is Status.GUARDED else x for x in scan.uses]
    if options.platform:
        scan.uses = sorted([*scan.uses, *_ask_the_stack(matrix, options.platform, place, scan)])
    gone = 0
    if baseline:
        rules = [rule for rule in Rule if options.platform or rule is not Rule.MISSING]
        gone = (baseline.updated(scan, rules) if options.update else baseline).apply(scan, rules)

    sys.stdout.write(FORMATS[options.format](scan))
    sys.stdout.flush()
    print(summary(scan), file=sys.stderr)
    if options.platform:
        lacking = ", ".join(sorted({use.name for use in scan.uses if use.rule is Rule.MISSING}))
        print(f"{options.platform} lacks: {lacking or 'nothing that it takes'}", file=sys.stderr)
    if gone:
        print(f"{gone} use(s) of the baseline are gone; --update drops them", file=sys.stderr)
    return ExitCode.FAILED if scan.findings else ExitCode.OK


def _check_usage(options: argparse.Namespace, matrix: Matrix, place: Placement) -> None:
    if options.update and not options.baseline:
        raise UsageError("--update works only with --baseline FILE")
    if options.platform:
        matrix.on_stack(options.platform, options.stack)
        place.check()
    elif given := place.place_words():
        raise UsageError(f"{given[0]} works only with --platform NAME")


def _is_all_excluded(options: argparse.Namespace) -> bool:
    """pre-commit names the changed files, and those may all be excluded ones."""
    return all(map(Path.is_file, options.paths)) and bool(python_files(options.paths, []))


def _vocabulary(matrix: Matrix) -> Vocabulary:
    has_shipped = matrix.include or "cuda" in matrix.platforms
    shipped = {} if has_shipped else load_matrix(shipped_path()).platforms
    return Vocabulary.of([*shipped.items(), *matrix.known_platforms.items()])


def _as_finding(use: Use) -> Use:
    return dataclasses.replace(use, status=Status.FINDING)


def _ask_the_stack(matrix: Matrix, name: str, place: Placement, scan: Scan) -> list[Use]:
    """Find what the stack lacks. That needs the vendor's packages, and no device unless they do."""
    matrix = matrix.on_stack(name, place.stack)
    device = matrix.platform(name).device
    taken = taken_on(scan, device)
    session = open_session(matrix, name, place, look_for_hardware(matrix, name, place))
    asked = {f"{module}.{each.member}" for each in taken for module in (device, "cuda")}
    verdict = session.examine(PreflightJob(attributes=sorted(asked)))
    absent = verdict.preflight.absent_attributes
    if absent is None or verdict.problem == "identity":
        reason = f"{verdict.reason.strip()}\n{verdict.advice}".strip()
        raise EnvironmentFault(f"cannot ask {name}'s stack: {reason}")
    return missing_members(taken, device, absent)
