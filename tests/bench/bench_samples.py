"""Made-up benchmarks, for the tests of what reads them."""

import json
import tempfile
from pathlib import Path

from conformance.bench.points import Point, ladder, points
from conformance.evidence.bench.folder import _digest, save_bench
from conformance.evidence.bench.record import Bench
from conformance.evidence.record import Observed, Selection
from conformance.evidence.recorder import Recorder
from conformance.matrix import load_matrix
from conformance.protocol.results import Cause, Outcome, Result

# Written by version 0.1.0, with `conformance bench sim --devices 0,1 --max-size 1K`.
RELEASED = Path(__file__).with_name("released")

STACK = {
    "device_type": "sim",
    "device_names": ["Sim S1"] * 4,
    "device_count": 4,
    "backend": "simccl",
    "torch": "2.8.0",
    "python": "3.11.7",
    "machine": "x86_64",
}


def figure(seconds=1e-3, **fields):
    """Its quartiles are 1% from the median."""
    times = [seconds * share for share in (0.9, 0.99, 1, 1.01, 3)] if seconds else []
    point = {"kind": "collective", "name": "all-reduce", "size": 1 << 20, "payload": 1 << 20}
    return {**point, "ranks": 4, "outcome": "passed", "seconds": times, **fields}


def every_figure():
    planned = points(ladder(hardware=True), 4, hardware=True)
    return [figure(1e-5 + x.payload / (len(x.name) * 2e9), **vars(x)) for x in planned]


def bench(figures=None, day=1, **fields):
    moment = f"2025-03-{day:02}T12:00:00Z"
    return Bench.model_validate(
        {
            "id": f"day-{day}",
            "harness": "0.1.0",
            "method": "0" * 64,
            "platform": "sim",
            "role": "simulated",
            "state": "finished",
            "observed": STACK,
            "started": moment,
            "ended": moment,
            "figures": figures or [figure()],
            **fields,
        }
    )


def recorded(out, *, state="finished", **stack):
    """A benchmark's run with a figure, a wrong answer and a point that was not reached."""
    sizes = {"size": 1024, "payload": 1024, "ranks": 2}
    names = ("all-reduce", "broadcast", "all-gather")
    checks = [Point(kind="collective", name=name, **sizes).check for name in names]
    times = {"seconds": json.dumps(figure()["seconds"])}
    with tempfile.TemporaryDirectory() as scratch:
        selection = Selection(features=["bench"])
        recorder = Recorder(load_matrix(None), "sim", selection, out=Path(scratch), rerun=[])
        recorder.observe(Observed(**{**STACK, **stack}), "0" * 64)
        recorder.collected(checks)
        recorder.add(checks[0].id, Result(outcome=Outcome.PASSED, properties=times))
        recorder.add(checks[1].id, Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER))
        run = recorder.finish(state)
        return save_bench(Bench.of(run, role="simulated", method="0", output=""), out, run)


def edit(folder, change, *, reseal=True):
    """Change a stored benchmark, by default as someone who also repairs its digest."""
    path = folder / "bench.json"
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps({**data, "digest": _digest(data)} if reseal else data))
