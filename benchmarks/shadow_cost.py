"""Time the steps of a job with and without the shadow, and follow its memory.

The job's command is the arguments. It must print a line that starts with `step=` after each step.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from conformance.shadow.processes import descendants

CHECKOUT = Path(__file__).parent.parent.absolute()
MOST_SLOWDOWN = 1.5
# A command feature starts the job as the shadow does, on the same stack.
PLAIN = ["run", "sim", "--feature=plain"]


@dataclass(frozen=True)
class Step:
    line: str
    time: float
    mib: float


def follow(arguments: list[str], job: list[str]) -> list[Step]:
    with tempfile.TemporaryDirectory() as folder:
        pipe, matrix = Path(folder, "pipe"), Path(folder, "matrix.yaml")
        os.mkfifo(pipe)
        command = ["sh", "-c", f'cd "$0" && exec "$@" > {pipe}', str(Path.cwd()), *job]
        features = {"plain": {"command": command, "timeout": 7200}}
        matrix.write_text(json.dumps({"version": 1, "include": ["sim"], "features": features}))
        words = [*arguments, f"--matrix={matrix}", f"--out={folder}/out"]
        words += [] if arguments is PLAIN else ["--", *command]
        env = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
        with subprocess.Popen([sys.executable, "-m", "conformance", *words], env=env) as process:
            with pipe.open() as lines:
                steps = [
                    Step(line, time.monotonic(), resident_mib(process.pid))
                    for line in lines
                    if line.startswith("step=")
                ]
            if process.wait():
                raise SystemExit(f"`conformance {arguments[0]}` failed")
    return steps


def resident_mib(pid: int) -> float:
    """Of all processes below one."""
    pages = 0
    for each in descendants(pid):
        with contextlib.suppress(OSError):
            pages += int(Path(f"/proc/{each}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 2**20


def main() -> None:
    plain, shadowed = (follow(each, sys.argv[1:]) for each in (PLAIN, ["shadow", "sim"]))
    means = []
    for name, steps in (("plain", plain), ("shadowed", shadowed)):
        seconds = [b.time - a.time for a, b in itertools.pairwise(steps)]
        means.append(statistics.mean(seconds))
        marks = [len(steps) * tenth // 10 for tenth in (1, 5, 9)]
        memory = ", ".join(f"{steps[x].mib:.0f} MiB at step {x + 1}" for x in marks)
        print(
            f"{name}: mean {means[-1]:.4f} s, median {statistics.median(seconds):.4f} s; {memory}"
        )
    is_same = [each.line for each in plain] == [each.line for each in shadowed]
    print(f"slowdown after the first step: {means[1] / means[0]:.2f}; same figures: {is_same}")
    sys.exit(means[1] > MOST_SLOWDOWN * means[0] or not is_same)


if __name__ == "__main__":
    main()
