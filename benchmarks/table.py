"""How long `conformance table` takes over many stored runs: `python benchmarks/table.py`."""

from __future__ import annotations

import argparse
import datetime
import json
import os
import random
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
from conformance.evidence.revisions import stated
from conformance.features import CORE_FEATURES
from conformance.protocol.results import Cause, Outcome, Result

FIRST_DAY = datetime.datetime(2024, 1, 2, tzinfo=datetime.timezone.utc)
LIMIT_SECONDS = 3.0
LIMIT_MIB = 200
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
            CORE_FEATURES[index // 10 % len(CORE_FEATURES)],
            f"test_subject_{index // 10}[world=2-dtype=bfloat16-numel={index}]",
            "must",
            2,
            "It works.",
            "training",
            fingerprint="0" * 12,
        )
        for index in range(size)
    ]
    return MustPassList.of(SUITE_VERSION, "", checks)


def store_runs(
    reports: Path, suite: MustPassList, platform: str, number: int, failing: bool, copies: int
) -> None:
    """One run, and later copies of it. `number` sets its day, and the check that fails."""
    draw = random.Random(number)
    results = {
        check.id: Result(outcome=Outcome.PASSED, seconds=draw.expovariate(10))
        for check in suite.checks(CORE_FEATURES)
    }
    if failing:
        failure = Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER, details="trace " * 500)
        results[draw.choice(list(results))] = failure
    driver = f"1.{number}" if copies else "1.0"
    stack = {"device_type": "acme", "backend": "accl", "torch": "2.8.0", "driver": driver}
    host = {"device_names": ["X1"] * 8, "device_count": 8, "python": "3.11", "machine": "x86_64"}
    day = FIRST_DAY + datetime.timedelta(hours=12 * number)
    record = Record(
        id=f"{number}-0",
        harness="0",
        suite=Suite(version=suite.version, digest=suite.digest),
        platform=platform,
        entry={},
        selection=Selection(features=list(CORE_FEATURES)),
        functions=stated(suite.checks(suite.by_feature)),
        state="finished",
        observed=Observed.model_validate(stack | host),
        started=day,
        ended=day,
    )
    first = save_run(reports / platform / record.id, record, results, {"logs/session.log": "ok"})
    for hour in range(1, copies + 1):
        when = day + datetime.timedelta(hours=hour)
        later = first.record.model_copy(update={"id": f"{number}-{hour}", "started": when})
        folder = shutil.copytree(first.folder, reports / platform / later.id)
        (folder / RECORD).write_text(later.model_dump_json())


def time_table(folder: Path, failing: int, platforms: int) -> tuple[float, float, float]:
    """CPU seconds, wall seconds and peak MiB."""
    began = time.perf_counter()
    with (folder / "table.json").open("wb") as output:
        process = subprocess.Popen([sys.executable, "-c", PROGRAM], cwd=folder, stdout=output)
        *_, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - began
    table = json.loads((folder / "table.json").read_bytes())
    found = Counter(row["status"] for row in table["platforms"].values())
    if found != Counter(failed=failing, supported=platforms - failing):
        raise SystemExit(f"found the verdicts {dict(found)}, required {failing} failed")
    return usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024


def measure(suite: MustPassList, runs: int, stacks: int, platforms: int, repeats: int) -> float:
    """Of many stacks, every tenth fails. On one stack, each run has a failure of its own."""
    names = [f"chip{index}" for index in range(platforms)]
    entries = {name: {"name": name, "device": "acme", "backend": "accl"} for name in names}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "matrix.yaml").write_text(json.dumps({"version": 1, "platforms": entries}))
        (folder / "lists").mkdir()
        (folder / "lists" / f"{suite.version}.json").write_text(suite.to_json())
        fails = [True] * runs if stacks == 1 else [x % 10 == 9 for x in range(stacks)]
        copies = runs // len(fails) - 1
        for number, failing in enumerate(fails):
            store_runs(
                folder / "reports", suite, names[number % platforms], number, failing, copies
            )
        times = [time_table(folder, sum(fails[-platforms:]), platforms) for _ in range(repeats)]
    cpu, wall, peak = (statistics.median(column) for column in zip(*times, strict=True))
    print(f"| {runs} | {stacks} | {platforms} | {cpu:.2f} s | {wall:.2f} s | {peak:.0f} MiB |")
    if runs <= 1000 and (cpu > LIMIT_SECONDS or peak > LIMIT_MIB):
        raise SystemExit(f"required at most {LIMIT_SECONDS} s and {LIMIT_MIB} MiB")
    return float(cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checks", type=int, default=2000, help="in each run")
    parser.add_argument("--repeats", type=int, default=3, help="the median is shown")
    options = parser.parse_args()
    suite = make_suite(options.checks)
    print("| Runs | Stacks | Platforms | CPU | Wall | Memory |", "| --- " * 6 + "|", sep="\n")
    _, usual, doubled, _ = (
        measure(suite, *size, options.repeats)
        for size in ((1000, 1, 1), (1000, 100, 10), (2000, 200, 20), (1000, 100, 100))
    )
    if doubled > 2.2 * usual:
        raise SystemExit(f"twice the runs took {doubled / usual:.1f} times as long")


if __name__ == "__main__":
    main()
