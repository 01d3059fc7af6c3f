import os
import re
import shlex
import signal
import venv
from pathlib import Path

import pytest
from lab import Lab
from processes import carrying, eventually

from conformance.cli import main
from conformance.evidence.mustpass import current_list

SUITE = current_list()
ALL_CHECKS = {check.id for check in SUITE.checks(SUITE.features())}
BROADCASTS = ("--feature", "collective", "-k", "test_broadcast[world=2")
ONE = "test_broadcast[world=2-dtype=float32]"

BROKEN_BROADCAST = """
    import ctypes, os, time, torch, torch.distributed as dist
    real = dist.broadcast

    def broadcast(tensor, *args, **kwargs):
        if dist.get_rank() == 1:
            print("\\x1b[31mvendor log\\x00", os.environ["HF_TOKEN"], flush=True)
            if tensor.dtype is torch.bfloat16:
                ctypes.string_at(0)
            if tensor.dtype is torch.float16:
                time.sleep(600)
            if tensor.dtype is torch.int32:
                os._exit(0)
        work = real(tensor, *args, **kwargs)
        if tensor.dtype in (torch.float32, torch.int64):
            tensor[3] = 0
        return work

    dist.broadcast = broadcast
"""
HANGING_BROADCAST = """
    import ctypes, os, pathlib, subprocess, torch.distributed as dist

    def broadcast(*args, **kwargs):
        subprocess.Popen(["sleep", "600"])
        pathlib.Path(__file__).with_name("target").write_text(str(os.getppid()))
        pathlib.Path(__file__).with_name("hanging").touch()
        ctypes.PyDLL(None).pause()

    dist.broadcast = broadcast
"""


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


@pytest.fixture
def no_hardware(lab):
    lab.env["CONFORMANCE_HOST_ROOT"] = lab.env["PATH"] = str(lab.folder)


def broadcast(cases, dtype):
    return cases[f"collective/test_broadcast[world=2-dtype={dtype}]"]


@pytest.mark.usefixtures("no_hardware")
def test_absent_hardware_skips_every_check_without_torch(lab):
    (lab.folder / "torch.py").write_text("raise SystemExit('the host side imported torch')")
    done = lab.run("run", "npu")

    assert done.returncode == 0
    assert "skipped: no hardware: missing /dev/davinci_manager" in done.stderr
    assert "Not run" in done.stdout
    cases = lab.cases("npu")
    # Only a stack that is there has kernels.
    assert set(cases) == {each for each in ALL_CHECKS if not each.startswith("kernels/")}
    assert {(each.tag, each.get("type")) for each in cases.values()} == {
        ("skipped", "not-run/no-hardware"),
        ("skipped", "not-run/full-tier"),
    }
    assert lab.row("npu")["status"] == "not-run"


@pytest.mark.usefixtures("no_hardware")
@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--require-hardware"], 3),
        (["--require-supported"], 1),
        (["--require-hardware", "--require-supported"], 1),
    ],
)
def test_absent_hardware_fails_where_it_is_required(lab, flags, code):
    assert lab.run("run", "npu", *flags).returncode == code


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "nup"], "Valid: cpu, sim"),
        (["doctor", "metaxx"], "did you mean 'metax'?"),
        (["run", "npu", "--feature", "colective"], "did you mean 'collective'? Valid: device,"),
        (["run", "npu", "-k", "nothing_like_it"], "matches no check"),
        (["run", "npu", "-k", "a and"], "bad -k expression"),
        (["run", "npu", "--python", "/no/python"], "no such executable"),
        (["run", "cpu", "--fault", "any"], "cpu has no faults"),
        (["table", "nowhere"], "no such folder"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(tmp_path, monkeypatch, capsys, arguments, words):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 2
    assert words in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_dry_run_prints_the_command_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["run", "npu", "--devices", "5,4", "--dry-run"]) == 0
    out = capsys.readouterr().out
    assert "ASCEND_RT_VISIBLE_DEVICES=4,5" in out
    assert "-m conformance.target" in out
    assert "# npu: an estimate for " in out
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_each_kind_of_failure_costs_one_check_and_is_explained(lab):
    waiver = {"reason": "known", "versions": {"torch": ">2"}}
    waivers = [
        {**waiver, "checks": ["collective/test_broadcast[world=2-dtype=int64]"]},
        {**waiver, "checks": ["collective/test_broadcast[world=2-dtype=bool]"]},
        {**waiver, "checks": [f"collective/{ONE}"], "expires": "2020-01-01"},
    ]
    lab.vendor(BROKEN_BROADCAST, role="reference", waivers=waivers)
    lab.env["HF_TOKEN"] = "hf_do_not_publish"
    done = lab.run("run", "acme", *BROADCASTS, "--timeout", "3")

    assert done.returncode == 1
    cases = lab.cases("acme")
    assert set(cases) == {check.id for check in SUITE.checks(["collective"])}
    dtypes = ("float32", "bfloat16", "float16", "int32", "int64")
    wrong, segfault, hang, exited, waived = (broadcast(cases, dtype) for dtype in dtypes)
    assert wrong.tag == "failure"
    assert "first wrong element at [3]: expected" in wrong.get("message")
    assert "This would break: " in wrong.text
    assert (segfault.tag, segfault.get("message")) == ("error", "rank 1 was killed by SIGSEGV")
    assert (hang.tag, hang.get("type")) == ("error", "timed-out")
    assert "torch_acme.py" in hang.text
    assert "vendor log" in hang.text
    assert (exited.tag, exited.get("message")) == ("error", "rank 1 exited with code 0")
    assert (waived.tag, waived.get("type").partition("/")[0]) == ("skipped", "waived")
    assert broadcast(cases, "bool") is broadcast(cases, "uint8") is None
    assert "dtype=bool] is obsolete" in done.stderr
    assert "expired on 2020-01-01" in done.stderr
    for path in lab.only_run("acme").rglob("*.*"):
        assert b"hf_do_not_publish" not in path.read_bytes()
    assert lab.row("acme")["features"]["collective"]["status"] == "failed"
    assert not carrying(lab.marker)

    command = next(line for line in wrong.text.splitlines() if line.startswith("Rerun: "))
    again = lab.run(*shlex.split(command)[2:], "--out", "again")
    assert again.returncode == 1
    assert again.stderr.count("FAILED") == 1


@pytest.mark.parametrize(
    ("victim", "how", "code", "state"),
    [
        ("command", signal.SIGINT, 130, "interrupted"),
        ("command", signal.SIGTERM, 130, "interrupted"),
        ("command", signal.SIGKILL, -signal.SIGKILL, "running"),
        ("target", signal.SIGKILL, 3, "error"),
    ],
)
@pytest.mark.slow
def test_nothing_outlives_a_run_and_its_report_is_whole(lab, victim, how, code, state):
    lab.vendor(HANGING_BROADCAST, role="reference")
    (scratch := lab.folder / "tmp").mkdir()
    lab.env["TMPDIR"] = str(scratch)
    # A shell's background jobs inherit an ignored SIGINT.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with lab.start("run", "acme", *BROADCASTS) as command:
        signal.signal(signal.SIGINT, previous)
        assert eventually((lab.folder / "hanging").exists)
        assert len(carrying(lab.marker)) >= 5
        target = eventually(lambda: (lab.folder / "target").read_text())
        os.kill(command.pid if victim == "command" else int(target), how)
        command.communicate(timeout=60)

    assert command.returncode == code
    assert eventually(lambda: not carrying(lab.marker), 5)
    assert not list(scratch.glob("conformance-*"))
    assert lab.record("acme")["state"] == state
    cases = lab.cases("acme")
    assert len(cases) == len(SUITE.checks(["collective"]))
    assert {each.tag for each in cases.values()} == {"skipped"}


def test_a_vendor_needs_three_keys_and_its_ranks_are_spawned(lab):
    source = """
        import multiprocessing, conformance.sim.torch_sim
        print("started by", multiprocessing.get_start_method())
    """
    lab.vendor(source, device="sim", backend="simccl")
    done = lab.run("run", "--feature", "collective", "-k", ONE)

    assert done.returncode == 0, done.stderr
    assert broadcast(lab.cases("acme"), "float32") is None
    assert lab.record("acme")["observed"]["device_type"] == "sim"
    assert "started by spawn" in (lab.only_run("acme") / "logs/rank-1.log").read_text()
    assert lab.row("acme")["features"]["collective"]["status"] == "partial"


def test_an_interpreter_without_pytest_borrows_it_and_set_up_scripts_are_sourced(lab):
    # Everything that this environment has, less pytest and the harness.
    packages = lab.folder / "packages"
    packages.mkdir()
    for entry in Path(pytest.__file__).parent.parent.iterdir():
        if not re.search("pytest|pluggy|iniconfig|conformance|pydantic|yaml|rich", entry.name):
            (packages / entry.name).symlink_to(entry)
    venv.create(lab.folder / "vendor", symlinks=True)
    (lab.folder / "set env.sh").write_text('export ACME_HOME="/opt/acme$1"; echo sourced')
    source = "import os\nassert os.environ['ACME_HOME'] == '/opt/acme'\n"
    lab.vendor(source, role="reference", setup=["/no/such.sh", str(lab.folder / "set env.sh")])
    (site,) = lab.folder.glob("vendor/lib/*/site-packages")
    (site / "packages.pth").write_text(str(packages))

    done = lab.run("run", "acme", "--python", "vendor/bin/python", "-k", ONE)
    assert done.returncode == 0, done.stderr
    assert broadcast(lab.cases("acme"), "float32") is None
    assert [entry.name for entry in site.iterdir()] == ["packages.pth"]


def test_plain_pytest_runs_the_suite(lab):
    arguments = ("--pyargs", "conformance.suite.collective.test_transport", "--platform", "sim")
    done = lab.run(*arguments, "-k", "test_scatter and float32", module="pytest")
    assert done.returncode == 0, done.stdout
    assert "2 passed" in done.stdout


def test_other_projects_pytest_is_left_alone(lab):
    done = lab.run("--platform", "cpu", module="pytest")
    assert "unrecognized arguments: --platform" in done.stderr
