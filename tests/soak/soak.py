"""The soak, `nox -s soak`. Its name keeps it out of the quick tests.

SOAK_RUNS and SOAK_KILLS shorten it. Every choice comes from the case's seed.
"""

import contextlib
import functools
import os
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from lab import Lab
from processes import carrying, eventually

from conformance.evidence.folder import open_run
from conformance.evidence.mustpass import current_list
from conformance.protocol.results import Cause, Outcome

RUNS = int(os.environ.get("SOAK_RUNS", 20))
KILLS = int(os.environ.get("SOAK_KILLS", 100))
PLATFORMS = ("cpu", "sim", "cpu", "sim-strict")
VICTIMS = ("rank", "worker", "pytest", "supervisor", "command")
SIGNALS = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGSTOP)
# A whole feature, so that a false ✅ would be possible.
FEATURE = "weight-sync"
KILLED_RUN = ("run", "sim", "--feature", FEATURE, "--timeout", "20")
# The command, which also says on its standard output which results it has shown to its user.
WITNESS = """
import sys
from conformance.cli import main
from conformance.render.progress import Progress

show = Progress.ended

def ended(self, check_id, result):
    print("ENDED", check_id, result.outcome.value, flush=True)
    show(self, check_id, result)

Progress.ended = ended
sys.exit(main())
"""


def outcomes(lab, platform):
    return {key: None if x is None else x.get("type") for key, x in lab.cases(platform).items()}


@pytest.fixture(scope="module")
def in_order(tmp_path_factory):
    """Each platform's outcomes in an undisturbed run."""

    @functools.cache
    def in_order(platform):
        lab = Lab(tmp_path_factory.mktemp(platform))
        lab.patience = None
        assert lab.run("run", platform).returncode == 0
        return outcomes(lab, platform)

    return in_order


@pytest.mark.parametrize("pair", range(RUNS // 2))
def test_shuffled_runs_give_identical_outcomes(tmp_path_factory, in_order, pair):
    """Two runs: at once, or one after the other with the second under load or on workers."""
    seeds = (2 * pair, 2 * pair + 1)
    platforms = [PLATFORMS[(seed + pair // 2) % len(PLATFORMS)] for seed in seeds]
    expected = [in_order(platform) for platform in platforms]
    labs = [Lab(tmp_path_factory.mktemp(f"seed-{seed}")) for seed in seeds]
    first, second = (
        ["run", x, "--shuffle", seed] for x, seed in zip(platforms, seeds, strict=True)
    )
    manner = ("at once", "under load", "on workers")[pair % 3]

    with contextlib.ExitStack() as stack:
        earlier = stack.enter_context(labs[0].start(*first))
        if manner != "at once":
            earlier.communicate()
        if manner == "under load":
            for _ in range(os.cpu_count()):
                load = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: 0"]))
                stack.callback(load.kill)
        with labs[1].start(*second, "--workers", 2 if manner == "on workers" else 1) as later:
            later.communicate()
        if manner == "at once":
            earlier.communicate()

    for lab, platform, wanted in zip(labs, platforms, expected, strict=True):
        assert outcomes(lab, platform) == wanted
        assert not carrying(lab.marker)
    assert (earlier.returncode, later.returncode) == (0, 0)


def children(parent, lab):
    found = []
    for pid in carrying(lab.marker):
        with contextlib.suppress(OSError):
            if int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1]) == parent:
                found.append(pid)
    return found


def has_rank_log(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/fd/2").readlink().name.startswith("rank-")
    return False


def has_argument(pid, word):
    with contextlib.suppress(OSError):
        return word in Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
    return False


def candidates(victim, command, lab):
    if victim == "rank":
        return list(filter(has_rank_log, carrying(lab.marker)))
    supervisors = [pid for pid in children(command.pid, lab) if not has_argument(pid, b"reaper")]
    targets = [pid for x in supervisors for pid in children(x, lab)]
    if victim == "worker":
        # The shell ties pytest's life to the command's.
        others = [pid for x in targets for pid in children(x, lab) if not has_rank_log(pid)]
        return [pid for pid in others if not has_argument(pid, b"/bin/sh")]
    return {"pytest": targets, "supervisor": supervisors, "command": [command.pid]}[victim]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def lab(tmp_path):
    """A lab that holds an earlier run, which nothing may damage."""
    lab = Lab(tmp_path)
    (tmp_path / "tmp").mkdir()
    lab.env["TMPDIR"] = str(tmp_path / "tmp")
    (tmp_path / "witness.py").write_text(WITNESS)
    assert lab.run("run", "npu", "--feature", FEATURE).returncode == 0
    earlier, shared = snapshot(lab.only_run("npu")), set(Path("/dev/shm").iterdir())
    # A shell's background jobs inherit an ignored SIGINT.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lab
    signal.signal(signal.SIGINT, previous)
    assert eventually(lambda: not carrying(lab.marker), 10)
    assert set(Path("/dev/shm").iterdir()) <= shared
    assert snapshot(lab.only_run("npu")) == earlier


def assert_whole_and_honest(lab, output):
    """The folder verifies, holds every result that the command had shown, and claims no more."""
    assert lab.run("verify", lab.only_run("sim")).returncode == 0
    results = open_run(lab.only_run("sim")).results
    assert set(results) == {check.id for check in current_list().checks([FEATURE])}
    shown = set(re.findall(r"^ENDED (.+) (.+)$", output, re.MULTILINE))
    kept = {(key, x.outcome.value) for key, x in results.items() if x.cause is not Cause.ABORTED}
    assert shown <= kept
    # One may have been stored, and not yet shown.
    assert len(kept - shown) <= 1
    proven = all(result.outcome is Outcome.PASSED for result in results.values())
    assert (lab.row("sim")["features"][FEATURE]["status"] == "supported") is proven
    print(f"{len(shown)} result(s) were shown and kept")


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_leaves_nothing_behind(lab, seed):
    victim, how = VICTIMS[seed % len(VICTIMS)], SIGNALS[seed // len(VICTIMS) % len(SIGNALS)]
    choice = random.Random(seed)
    workers = 2 if victim == "worker" else 1
    with lab.start(*KILLED_RUN, "--workers", workers, module="witness") as command:
        assert eventually(
            lambda: candidates("rank" if victim == "worker" else "pytest", command, lab)
        )
        time.sleep(choice.uniform(0, 2 if victim == "worker" else 7))
        pids = eventually(lambda: candidates(victim, command, lab) or command.poll() is not None)
        assert isinstance(pids, list), "the run ended before it could be disturbed"
        with contextlib.suppress(ProcessLookupError):
            os.kill(choice.choice(sorted(pids)), how)
        if (victim, how) == ("command", signal.SIGSTOP):
            # Only the user can end this, as after Ctrl-Z.
            time.sleep(2)
            command.send_signal(choice.choice([signal.SIGCONT, signal.SIGKILL]))
        output, errors = command.communicate(timeout=240)

    assert_whole_and_honest(lab, output)
    assert eventually(lambda: not list((lab.folder / "tmp").glob("conformance-*")), 10)
    if command.returncode != -signal.SIGKILL:
        assert command.returncode in (0, 1, 3, 130), errors
        assert lab.record("sim")["state"] != "running"
    if victim == "worker" or (victim, how) == ("pytest", signal.SIGSTOP):
        assert (command.returncode, lab.record("sim")["counts"].keys()) == (0, {"passed"}), errors


@pytest.mark.parametrize("when", ["before", "during"])
@pytest.mark.parametrize("what", ["reports/local/sim", "tmp"])
def test_a_full_disk(lab, what, when):
    disk = lab.folder / what
    disk.mkdir(exist_ok=True)
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "none", disk]).returncode:
        pytest.skip("mounting a small disk needs root")

    def fill():
        with contextlib.suppress(OSError), (disk / ".filler").open("wb", buffering=0) as file:
            while file.write(bytes(4096)):
                pass

    try:
        if when == "before":
            fill()
        with lab.start(*KILLED_RUN) as command:
            if when == "during":
                assert eventually(lambda: candidates("rank", command, lab))
                fill()
            _, errors = command.communicate(timeout=240)
        (disk / ".filler").unlink()

        # Either the disk was not needed, or the machine is blamed. Never the hardware.
        assert command.returncode in (0, 3), errors
        assert not errors.startswith("Traceback")
        status = lab.row("sim")["features"][FEATURE]["status"]
        unproven = ("error", "not-run", "partial")
        assert status in (("supported",) if command.returncode == 0 else unproven)
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)
