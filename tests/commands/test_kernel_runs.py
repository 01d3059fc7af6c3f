"""`kernels` in real runs: a vendor's own kernels, and libraries that are installed."""

import json
import textwrap

import pytest
from lab import Lab, kinds
from processes import eventually

pytestmark = pytest.mark.slow

KERNELS = """
import os, time
import torch
from torch.nn.functional import silu

__version__ = "1.2"

def glu(gate, up):
    assert not getattr(torch, "damaged", False)
    return (silu(gate.float()) * up.float()).to(gate.dtype)

def wrong(gate, up):
    torch.damaged = True
    return gate * up

def crashes(gate, up):
    os.abort()

def hangs(gate, up):
    time.sleep(600)

def turned(second, *, first):
    return glu(first, second)

def doubled(rows):
    return rows + rows
"""
RECORDS = """
from conformance.api import Formula, Kernel

DOUBLE = Formula("double", lambda input: 2 * input, "input=[tokens,hidden]")
KERNEL = Kernel("doubled", "acme_ops:doubled", DOUBLE, lambda kernel, input: kernel(rows=input))
"""
LIGER = """
import torch, acme_ops

class LigerSiLUMulFunction:
    apply = staticmethod(acme_ops.glu)
"""
RUN = ("run", "acme", "--feature=kernels")


def own(function, **keys):
    return {"call": f"acme_ops:{function}", "like": "glu", **keys}


def listing(lab, *items, **entry):
    """Its ranks are forked and its calls are small, unlike those of hardware."""
    lab.vendor(kernels=list(items), role="simulated", **entry)


def shapes(kernel):
    return f"test_model_shapes[world=1-kernel={kernel}]"


@pytest.fixture
def lab(tmp_path):
    (tmp_path / "acme_ops.py").write_text(KERNELS)
    (tmp_path / "acme_records.py").write_text(RECORDS)
    return Lab(tmp_path)


def install_liger(lab, on_import=""):
    files = {
        "liger_kernel/__init__.py": "",
        "liger_kernel/ops/__init__.py": textwrap.dedent(on_import),
        "liger_kernel/ops/swiglu.py": LIGER,
        "liger_kernel-0.1.dist-info/METADATA": "Name: liger-kernel\nVersion: 0.1\n",
    }
    for name, text in files.items():
        (lab.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (lab.folder / name).write_text(text)


def test_each_form_of_an_own_kernel_is_checked_also_by_workers_and_shards(lab):
    listing(lab, own("glu"), own("turned", takes="up, first=gate"), "acme_records:KERNEL")
    for shard in ("1/2", "2/2"):
        more = ("--feature=device", "-k", "own. or test_casts", "--workers=2")
        done = lab.run(*RUN, *more, "--shard", shard)
        assert done.returncode == 0, done.stderr
    cell = lab.row("acme")["features"]["kernels"]
    assert (cell["status"], cell["counts"]["passed"]) == ("supported", 12)
    assert [(x["release"], x["checked"]) for x in cell["libraries"]] == [("acme_ops 1.2", 3)]
    assert lab.run("verify", "reports/local").returncode == 0


def test_a_kernel_that_fails_crashes_or_hangs_costs_no_other_kernel_its_checks(lab):
    crashing = [own("crashes", name=f"crash{number}") for number in range(9)]
    listing(lab, *crashing, own("hangs"), own("wrong"), own("glu"), timeout=8)
    found = lab.outcomes("kernels", k="own.", code=1)
    assert kinds({k: x for k, x in found.items() if "own.glu" in k})["passed"] == 3
    assert {found[shapes(f"own.{each['name']}")][0] for each in crashing} == {"crashed"}
    assert found[shapes("own.hangs")][0] == "timed-out"
    assert found["test_varied_calls[world=1-kernel=own.hangs]"][0] == "not-run/breaker"
    causes = [each["message"] for each in lab.row("acme")["features"]["kernels"]["causes"]]
    assert len(causes) == 11
    assert "own.wrong (acme_ops 1.2): wrong answers" in causes


def test_failures_of_an_own_kernel_can_be_reproduced_rerun_and_waived(lab):
    listing(lab, own("wrong"), own("glu"))
    assert lab.run(*RUN).returncode == 1
    first = lab.only_run("acme")
    done = lab.run("reproduce", first, "--out=scripts", "--shrink-time=1")
    assert "1 of 1 cause got a reproducer" in done.stdout + done.stderr
    waiver = {"checks": ["kernels/*own.wrong]"], "reason": "known", "versions": {"torch": ">2"}}
    listing(lab, own("wrong"), own("glu"), waivers=[waiver])
    done = lab.run("run", "--only-failed", first)
    assert (done.returncode, "3 waived" in done.stderr) == (0, True), done.stderr
    assert "obsolete" not in done.stderr
    assert lab.row("acme")["features"]["kernels"]["status"] == "partial"
    assert "matches no check" in lab.run(*RUN, "-k", "own.other").stderr


@pytest.mark.parametrize("stop", ["in the preflight", "in a check"])
def test_a_killed_run_is_resumed(lab, stop):
    pause = f"""
    import os, pathlib, time
    def pause(*_):
        if not (sign := pathlib.Path({str(lab.folder / "paused")!r})).exists():
            sign.touch()
            time.sleep(600)
    """
    source = (
        "pause()" if stop == "in the preflight" else "def slow(a, b): return pause() or glu(a, b)"
    )
    (lab.folder / "acme_ops.py").write_text(
        f"{KERNELS}{textwrap.dedent(pause)}slow = glu\n{source}"
    )
    listing(lab, own("glu"), own("slow"))
    with lab.start(*RUN) as process:
        assert eventually((lab.folder / "paused").exists)
        process.kill()
    done = lab.run("run", "--resume", lab.only_run("acme"), "--require-run")
    assert done.returncode == 0, done.stderr
    cell = lab.row("acme")["features"]["kernels"]
    assert (cell["status"], cell["counts"]["passed"]) == ("supported", 8)


def test_a_mistake_ends_the_command_with_its_line_and_leaves_no_run(lab):
    (lab.folder / "loud.py").write_text("raise OSError('\\x1b[2J\\n::error::libacme.so')")
    (lab.folder / "matrix.yaml").write_text(
        "version: 1\nplatforms:\n  acme:\n    name: Acme\n    device: cpu\n    kernels:\n"
        "      - {call: loud:glu, like: glu}\n"
        "      - {call: acme_ops:doubled, like: glu}\n"
    )
    for command in (RUN, ("doctor", "acme")):
        done = lab.run(*command)
        assert done.returncode == 2
        assert "matrix.yaml:7: platforms.acme.kernels[0]: cannot import loud:glu" in done.stderr
        assert "matrix.yaml:8: platforms.acme.kernels[1]: it takes (rows)" in done.stderr
        assert not any(each in done.stderr for each in ("\x1b", "::error", "Traceback"))
    assert not list(lab.folder.glob("reports/local/acme/*"))
    assert lab.run("run", "acme", "--feature=device", "-k", "test_casts").returncode == 0


def test_a_library_is_checked_where_it_can_run_and_what_has_moved_is_not_run(lab):
    install_liger(lab)
    listing(lab)
    done = lab.run(*RUN, "--require-supported", "--out=cpu")
    assert (done.returncode, "liger" in done.stdout + done.stderr) == (0, False)

    lab.simulated_vendor(env={"TRITON_INTERPRET": "1"})
    found = lab.outcomes("kernels", k="test_model_shapes")
    assert found.pop(shapes("liger.swiglu"))[0] == "passed"
    assert set(kinds(found)) == {"not-run/moved"}
    assert lab.record("acme")["observed"]["kernels"]["libraries"] == {"liger": "0.1"}


@pytest.mark.parametrize("on_import", ["import triton_absent", "import os; os.abort()"])
def test_a_library_that_does_not_import_is_not_the_devices_failure(lab, on_import):
    install_liger(lab, on_import)
    listing(lab, "liger", own("glu"))
    found = lab.outcomes("kernels", k="test_model_shapes")
    assert found.pop(shapes("own.glu"))[0] == "passed"
    assert set(kinds(found)) == {"not-run/not-imported"}
    assert "the matrix lists liger, which does not import" in json.dumps(lab.row("acme"))
