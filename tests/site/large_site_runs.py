"""Runs for a site with hundreds of failures: three causes, a replaced stack, and many platforms."""

import datetime

from evidence.desk import CHECKS, HANG

from conformance.protocol.checks import Check
from conformance.protocol.results import Cause, Outcome, Result

REFUSAL = "RuntimeError: unsupported data type BFloat16"
CASES = [
    Check(
        "collective", f"test_{name}[world=2-dtype={dtype}-numel={n}]", "must", 2, "It adds.", "RL"
    )
    for name in ("all_reduce", "broadcast")
    for dtype in ("bfloat16", "float32", "int64")
    for n in range(1, 101)
]
SYNC = Check("weight-sync", "test_sync[dtype=bfloat16]", "must", 2, "Weights arrive.", "rollouts")


def failures():
    """200 refusals and one that follows from them, 100 wrong answers, and a hang."""
    found = {"collective/test_edge": HANG}
    for number, check in enumerate([*CASES, SYNC]):
        if "bfloat16" in check.name:
            about = {"cause": Cause.EXCEPTION, "message": f"rank 0: {REFUSAL}"}
        elif "all_reduce" in check.name and "int64" in check.name:
            about = {"cause": Cause.WRONG_ANSWER, "message": f"found {number}, required 0"}
        else:
            continue
        details = f"the trace of {check.name}\n" + "  in a frame of the collective library\n" * 200
        found[check.id] = Result(outcome=Outcome.FAILED, details=details, **about)
    return found


def make_runs(desk, vendors):
    """`red` fails, and is after the others in the matrix. `acme` failed with its last driver."""
    names = [f"vendor-{number}" for number in range(vendors)]
    entries = {
        x: {"name": f"{x.title()} Accelerator", "device": "v", "backend": "c"} for x in names
    }
    desk.matrix(entries)
    now = datetime.datetime.now(datetime.timezone.utc)
    desk.today([*CHECKS, *CASES, SYNC])
    desk.make(failures(), driver="0.9", started=now - datetime.timedelta(7))
    desk.make(started=now)
    desk.make(failures(), "red", rerun=["--python", "/opt/my env/python"], started=now)
    desk.make(platform="sim", features=["device"], started=now)
    for name in names:
        desk.make(platform=name, features=["device"], started=now)
