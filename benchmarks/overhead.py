"""What the harness costs, beside PyTorch's own multi-process tests: `nox -s overhead`.

Every contender runs the same two-rank checks on spawned gloo ranks, from command to report.
"""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent.absolute()
CONTENDERS = CHECKOUT / "benchmarks" / "contenders"
CHECKS = 500
# MultiProcessTestCase starts new ranks for each test, so a few tell its rate.
SAMPLE = 3
REPEATS = 5

# With no role, the entry counts as hardware and its ranks are spawned.
MATRIX = "version: 1\nplatforms: {spawned: {name: Spawned, device: cpu, backend: gloo}}\n"


@dataclass(frozen=True)
class Contender:
    arguments: list[str]
    checks: int
    folder: Path

    def run(self) -> tuple[float, float]:
        """Return the seconds that it took, and the MiB of its largest process."""
        env = {
            **os.environ,
            "BENCHMARK_CHECKS": str(self.checks),
            "PYTHONPATH": str(CONTENDERS),
            "GLOO_SOCKET_IFNAME": "lo",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        with tempfile.TemporaryFile("w+") as output:
            started = time.perf_counter()
            command = [sys.executable, *self.arguments]
            process = subprocess.Popen(
                command, cwd=self.folder, env=env, stdout=output, stderr=output
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            output.seek(0)
            if status:
                raise SystemExit(f"{' '.join(command)} failed:\n{output.read()}")
        return seconds, usage.ru_maxrss / 1024


def ours(folder: Path, checks: int) -> Contender:
    package = folder / f"ours-{checks}" / "conformance"
    shutil.copytree(CHECKOUT / "conformance", package)
    for module in (package / "suite").rglob("test_*.py"):
        module.unlink()
    shutil.rmtree(package / "evidence/lists")
    shutil.copy(CONTENDERS / "our_checks.py", package / "suite/collective/test_benchmark.py")
    (package.parent / "matrix.yaml").write_text(MATRIX)
    Contender(["-m", "conformance.generate"], checks, package.parent).run()
    run = ["-m", "conformance", "run", "spawned", "--require-supported"]
    return Contender(run, checks, package.parent)


def pytorch(folder: Path, test_class: str, checks: int) -> Contender:
    pytest = ["-m", "pytest", "-q", "-c", os.devnull, "-p", "no:cacheprovider", "--junitxml=x.xml"]
    selected = [f"--rootdir={CONTENDERS}", f"{CONTENDERS}/pytorch_cases.py::{test_class}"]
    return Contender([*pytest, *selected], checks, folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = ["-m", "conformance"]
        contenders = {
            "ours": ours(folder, CHECKS),
            "MultiProcContinuousTest": pytorch(folder, "TestContinuous", CHECKS),
            "MultiProcessTestCase": pytorch(folder, "TestSpawning", SAMPLE),
            "bare loop": Contender([f"{CONTENDERS}/bare_loop.py"], CHECKS, folder),
            "ours x10": ours(folder, 10 * CHECKS),
            "bare loop x10": Contender([f"{CONTENDERS}/bare_loop.py"], 10 * CHECKS, folder),
            "list": Contender([*command, "list"], 0, CHECKOUT),
            "a skipped platform": Contender([*command, "run", "npu", "--out", name], 0, CHECKOUT),
        }
        # In turns, so that a slow spell of the machine falls on all alike.
        repeats = int(sys.argv[1]) if sys.argv[1:] else REPEATS
        rounds = [{key: each.run() for key, each in contenders.items()} for _ in range(repeats)]

    print(f"{'':25}{'checks':>7}{'median s':>10}{'range s':>14}{'MiB':>6}")
    median = {}
    for key, contender in contenders.items():
        seconds, memory = zip(*(each[key] for each in rounds), strict=True)
        median[key] = statistics.median(seconds)
        spread = f"{min(seconds):.2f}-{max(seconds):.2f}"
        print(f"{key:25}{contender.checks:7}{median[key]:10.2f}{spread:>14}{max(memory):6.0f}")

    each_ours = (median["ours x10"] - median["ours"]) / (9 * CHECKS)
    each_floor = (median["bare loop x10"] - median["bare loop"]) / (9 * CHECKS)
    ratio = median["ours"] / median["MultiProcContinuousTest"]
    print(f"\nours / MultiProcContinuousTest: {ratio:.2f}")
    print(f"our own cost for each further check: {1000 * (each_ours - each_floor):.2f} ms")


if __name__ == "__main__":
    main()
