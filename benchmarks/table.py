"""How long `conformance table` takes over many stored runs: `python benchmarks/table.py`."""

from __future__ import annotations

import argparse
import datetime
import json
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from conformance.evidence.folder import RECORD, save_run
from conformance.evidence.mustpass import SUITE_VERSION, Check, MustPassList
from conformance.evidence.record import Observed, Record, Selection, Suite
from conformance.features import CORE_FEATURES
from conformance.protocol.results import Cause, Outcome, Result

RUNS_PER_STACK = 10
LIMIT_SECONDS = 3.0
# The real command in a new process, but for its list, whose size must not follow the suite's.
PROGRAM = """
import pathlib, sys
from conformance import cli
from conformance.evidence import mustpass
mustpass.LISTS = pathlib.Path("lists")
sys.exit(cli.main(["table", "reports", "--format", "json"]))
"""


def make_suite(size: int) -> MustPassList:
    checks = [
        Check(
            CORE_FEATURES[index % len(CORE_FEATURES)],
            f"test_subject_{index // 100}[world=2-dtype=bfloat16-numel={index}]",
            "must",
            2,
            "It works.",
            "training",
        )
        for index in range(size)
    ]
    return MustPassList.of(SUITE_VERSION, "0" * 64, checks)


def store_stack(reports: Path, suite: MustPassList, platform: str, number: int) -> None:
    """Every tenth stack has a failing check in all its runs, so all of those are parsed."""
    draw = random.Random(number)
    results = {
        check.id: Result(outcome=Outcome.PASSED, seconds=draw.expovariate(10))
        for check in suite.checks(CORE_FEATURES)
    }
    if number % 10 == 9:
        failure = Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER, details="trace " * 500)
        results[draw.choice(list(results))] = failure
    stack = {"device_type": "acme", "backend": "accl", "torch": "2.8.0", "driver": f"1.{number}"}
    host = {"device_names": ["X1"] * 8, "device_count": 8, "python": "3.11", "machine": "x86_64"}
    day = datetime.datetime(2024, 1, 1, tzinfo=datetime.timezone.utc) + datetime.timedelta(number)
    record = Record(
        id=f"{number}-0",
        harness="0",
        suite=Suite(version=suite.version, digest=suite.digest),
        platform=platform,
        entry={},
        selection=Selection(features=list(CORE_FEATURES)),
        state="finished",
        observed=Observed.model_validate(stack | host),
        started=day,
        ended=day,
    )
    first = save_run(reports / platform / record.id, record, results, {"logs/session.log": "ok"})
    for hour in range(1, RUNS_PER_STACK):
        when = day + datetime.timedelta(hours=hour)
        later = first.record.model_copy(update={"id": f"{number}-{hour}", "started": when})
        folder = shutil.copytree(first.folder, reports / platform / later.id)
        (folder / RECORD).write_text(later.model_dump_json())


def time_table(folder: Path, failing: int, platforms: int) -> tuple[float, float]:
    """CPU and wall seconds."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=folder)
    wall, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    found = Counter(row["status"] for row in json.loads(output)["platforms"].values())
    if found != Counter(failed=failing, supported=platforms - failing):
        raise SystemExit(f"found the verdicts {dict(found)}, required {failing} failed")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, wall


def measure(suite: MustPassList, stacks: int, platforms: int, repeats: int) -> float:
    names = [f"chip{index}" for index in range(platforms)]
    entries = {name: {"name": name, "device": "acme", "backend": "accl"} for name in names}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "matrix.yaml").write_text(json.dumps({"version": 1, "platforms": entries}))
        (folder / "lists").mkdir()
        (folder / "lists" / f"{suite.version}.json").write_text(suite.to_json())
        for number in range(stacks):
            store_stack(folder / "reports", suite, names[number % platforms], number)
        failing = sum(number % 10 == 9 for number in range(stacks - platforms, stacks))
        times = [time_table(folder, failing, platforms) for _ in range(repeats)]
    cpu, wall = (statistics.median(column) for column in zip(*times, strict=True))
    print(f"| {stacks * RUNS_PER_STACK} | {stacks} | {platforms} | {cpu:.2f} s | {wall:.2f} s |")
    return float(cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checks", type=int, default=2000, help="in each run")
    parser.add_argument("--repeats", type=int, default=3, help="the median is shown")
    options = parser.parse_args()
    suite = make_suite(options.checks)
    print("| Runs | Stacks | Platforms | CPU | Wall |\n| --- | --- | --- | --- | --- |")
    usual, doubled, widest = (
        measure(suite, stacks, platforms, options.repeats)
        for stacks, platforms in ((100, 10), (200, 20), (100, 100))
    )
    if max(usual, widest) > LIMIT_SECONDS:
        raise SystemExit(f"found {max(usual, widest):.2f} s, required at most {LIMIT_SECONDS} s")
    if doubled > 2.2 * usual:
        raise SystemExit(f"twice the runs took {doubled / usual:.1f} times as long")


if __name__ == "__main__":
    main()
