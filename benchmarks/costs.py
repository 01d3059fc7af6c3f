"""Rewrites the measured cost of each check function: `python benchmarks/costs.py RUN...`.

Name runs of today's edition, made with `--workers 1` on an idle machine. A function that passed in
none of them keeps its entry. One with no entry gets a default cost, so a new check needs none.
"""

from __future__ import annotations

import argparse
import json
import statistics
from collections.abc import Iterable
from pathlib import Path

from conformance.evidence.folder import Run, open_run, runs_under
from conformance.evidence.mustpass import current_list
from conformance.protocol.checks import CheckId
from conformance.protocol.costs import COSTS
from conformance.protocol.results import Outcome

# A report's times are rounded to this.
LEAST_SECONDS = 0.001


def measure(runs: Iterable[Run]) -> dict[str, float]:
    """By function, the mean seconds of the cases that passed in runs of today's edition."""
    suite, times = current_list(), dict[str, list[float]]()
    for run in runs:
        for key, result in run.results.items() if run.record.suite.version == suite.version else ():
            if result.outcome is Outcome.PASSED:
                times.setdefault(CheckId(key).function_id, []).append(result.seconds)
    return {
        function: max(LEAST_SECONDS, float(f"{statistics.fmean(seconds):.2g}"))
        for function, seconds in sorted(times.items())
        if function in suite.by_function
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="or a folder of runs")
    folders = [folder for path in parser.parse_args().runs for folder in runs_under(path)]
    if not (costs := measure(map(open_run, folders))):
        raise SystemExit(f"found no pass in a run of edition {current_list().version}")
    costs = json.loads(COSTS.read_text("utf-8")) | costs
    costs = {name: costs[name] for name in sorted(costs) if name in current_list().by_function}
    COSTS.write_text(json.dumps(costs, indent=1) + "\n", encoding="utf-8")
    print(f"wrote {len(costs)} of {len(current_list().by_function)} functions to {COSTS}")


if __name__ == "__main__":
    main()
