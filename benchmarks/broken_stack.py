"""How long a run takes on a stack whose collectives all hang, or all raise.

Ranks are spawned and cases have their real sizes, as on hardware. Further arguments go to
`conformance run`.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent.absolute()
TIMEOUT = 30
MOST_TIMEOUTS = 5
MOST_SLOWDOWN = 1.5
ENTRY = {"name": "Spawned", "device": "cpu", "backend": "gloo", "imports": ["broken_collectives"]}


def run(how: str) -> tuple[float, int]:
    """Return the seconds that the run took, and how many of its checks timed out."""
    with tempfile.TemporaryDirectory() as folder:
        matrix = {"version": 1, "platforms": {"spawned": ENTRY}}
        Path(folder, "matrix.yaml").write_text(json.dumps(matrix))
        path = os.pathsep.join(map(str, [CHECKOUT, CHECKOUT / "benchmarks" / "contenders"]))
        env = {**os.environ, "PYTHONPATH": path, "BROKEN_COLLECTIVES": how}
        command = [sys.executable, "-m", "conformance", "run", "spawned", f"--timeout={TIMEOUT}"]
        started = time.perf_counter()
        done = subprocess.run(
            [*command, *sys.argv[1:]], cwd=folder, env=env, capture_output=True, text=True
        )
        seconds = time.perf_counter() - started
        (record,) = (json.loads(x.read_text()) for x in Path(folder).rglob("run.json"))
    if record["state"] != "finished":
        raise SystemExit(done.stderr)
    print(f"collectives that {how}: {seconds:.0f} s, {record['counts']}\n{done.stdout}", flush=True)
    return seconds, record["counts"].get("timed-out", 0)


def main() -> None:
    (clean, _), (hanging, timeouts), (raising, _) = map(run, ("work", "hang", "raise"))
    print(f"hanging: {timeouts} time-outs; {(hanging - clean) / TIMEOUT:+.1f} against a clean run")
    print(f"raising: {raising / clean:.2f} times a clean run")
    # A real time-out is ten times as long, so their number must hold too.
    too_slow = hanging > clean + MOST_TIMEOUTS * TIMEOUT or raising > MOST_SLOWDOWN * clean
    sys.exit(too_slow or timeouts > MOST_TIMEOUTS)


if __name__ == "__main__":
    main()
