"""conformance curve"""

from __future__ import annotations

import argparse
from pathlib import Path

from conformance.curves.files import read_curves
from conformance.curves.series import Wanted
from conformance.curves.steps import Unreadable
from conformance.errors import ExitCode, UsageError, unknown_name
from conformance.evidence.files import write_atomically
from conformance.evidence.metrics import judge_metric
from conformance.matrix import Matrix
from conformance.matrix.metrics import Metric
from conformance.protocol.logged import Logged
from conformance.protocol.results import RULE, Outcome, Result
from conformance.render import marks
from conformance.render.site.curves import NO_MARK, curves_page


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a log, a CSV export or TensorBoard events; several files are one run, in order"
    add("files", type=Path, nargs="+", metavar="FILE", help=about)
    about = "use this feature's metrics; default: the only feature that has any"
    add("--feature", metavar="NAME", help=about)
    add("--metric", metavar="NAME", help="judge only this metric")
    add("--series", metavar="NAME", help="the column or tag to read, with `*` as the only wildcard")
    add("--plot", type=Path, metavar="PAGE", help="write the plots to this HTML file")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    if options.plot and options.plot.suffix not in (".html", ".htm"):
        raise UsageError(f"found --plot {options.plot}, required a name that ends in .html")
    results: dict[str, Result] = {}
    for name, metric in _metrics(matrix, options.feature, options.metric).items():
        wanted = metric.wanted(name, options.series)
        try:
            logged = [each for path in options.files for each in _read(path, wanted)]
        except Unreadable as error:
            results[name] = Result(outcome=Outcome.NOT_RUN, message=str(error))
        else:
            results[name] = judge_metric(metric, logged)

    for name, result in results.items():
        if result.outcome is not Outcome.NOT_RUN:
            said = ": ".join(filter(None, [name, result.outcome.value, result.message]))
            print(marks.quoted(said, 2000))
            if rule := result.properties.get(RULE):
                print(f"  The rule: {rule}")
    if options.plot:
        try:
            write_atomically(options.plot, curves_page(options.files, results).encode())
        except OSError as error:
            raise UsageError(f"cannot write {options.plot}: {error.strerror}") from None
    outcomes = {result.outcome for result in results.values()}
    if outcomes != {Outcome.NOT_RUN}:
        print(NO_MARK)
    if Outcome.NOT_RUN in outcomes:
        reasons = {x.message: name for name, x in results.items() if x.outcome is Outcome.NOT_RUN}
        lines = [marks.quoted(f"{name} was not judged: {x}", 2000) for x, name in reasons.items()]
        if Outcome.FAILED not in outcomes:
            raise UsageError("\n".join(lines))
        print("\n".join(lines))
    return ExitCode.FAILED if Outcome.FAILED in outcomes else ExitCode.OK


def _metrics(matrix: Matrix, feature: str | None, only: str | None) -> dict[str, Metric]:
    features = {name: each.metrics for name, each in matrix.features.items() if each.metrics}
    if not features:
        raise UsageError("the matrix has no feature with `metrics`; name another with --matrix")
    if feature is None and len(features) > 1:
        raise UsageError(f"required --feature, with one of {', '.join(features)}")
    if feature is not None and feature not in features:
        raise UsageError(unknown_name("feature", feature, features))
    metrics = features[feature or next(iter(features))]
    if only is not None and only not in metrics:
        raise UsageError(unknown_name("metric", only, metrics))
    return {only: metrics[only]} if only else metrics


def _read(path: Path, wanted: Wanted) -> list[Logged]:
    try:
        first, *others = read_curves(path, wanted)
    except Unreadable as error:
        raise Unreadable(f"cannot read {path}: {error}") from None
    if others:
        raise Unreadable(f"--series matches {len(others) + 1} series of {path}, required one")
    return list(first)
