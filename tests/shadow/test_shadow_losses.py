"""A finding, a recording and the job's own bytes all survive what goes wrong around a job."""

import json
import signal
import subprocess
import sys
import textwrap

import pytest
from lab import Lab
from processes import eventually

pytestmark = pytest.mark.slow

WRONG_SINE = """
    from conformance.sim import kernels
    kernels._REPLACEMENTS[torch.ops.aten.sin.out] = lambda x, out: torch.sin(x, out=out).mul_(0.5)
"""
START = "import os, resource, shutil, sys, time, torch\nx = torch.rand(4, 4).to('sim') * 2\n"
# From then on no file grows, as on a full disk. Python ignores the signal that comes with that.
FILL_THE_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))\n"
OLD = "mm(self=f32[4,8], mat2=f32[8,2])  # job forward\n"


@pytest.fixture
def lab(tmp_path):
    made = Lab(tmp_path)
    made.simulated_vendor(source=WRONG_SINE)
    return made


def command(lab, source, *options):
    (lab.folder / "job.py").write_text(START + textwrap.dedent(source))
    return ["shadow", "acme", "--out=out", "--shrink-time=1", *options, "--", "python", "job.py"]


def report(lab):
    return json.loads((lab.folder / "out/shadow.json").read_text())


def test_a_wrong_call_is_reported_although_the_disk_is_full(lab):
    done = lab.run(*command(lab, f"{FILL_THE_DISK}x.sin()"))
    assert (done.returncode, [x["operator"] for x in report(lab)["wrong"]]) == (1, ["sin"])


@pytest.mark.parametrize(
    "source",
    [
        f"{FILL_THE_DISK}x.cos()",
        "shutil.rmtree(os.environ['CONFORMANCE_SHADOW'])\nx.sin()",
        "time.sleep(0.5)\nshutil.rmtree('out')",
    ],
)
def test_a_shadow_that_cannot_record_does_not_exit_0(lab, source):
    done = lab.run(*command(lab, source))
    assert done.returncode == 3, done.stderr
    assert "could not record" in done.stderr or "cannot write out/shadow.json" in done.stderr


def test_a_mistyped_script_costs_no_earlier_file(lab):
    (lab.folder / "out").mkdir()
    for name in ("job.calls", "out/shadow.json"):
        (lab.folder / name).write_text(OLD)
    done = lab.run(*command(lab, "", "--save-calls=job.calls")[:-1], "jbo.py")
    assert (done.returncode, (lab.folder / "job.calls").read_text()) == (2, OLD)
    assert [x.read_text() for x in lab.folder.glob("out/shadow-before-*.json")] == [OLD]


def test_an_interrupt_keeps_the_findings_and_the_calls_beside_the_older_file(lab):
    (lab.folder / "job.calls").write_text(OLD)
    source = "x.sin()\nopen('ready', 'w')\ntime.sleep(600)"
    lab.before_exec = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with lab.start(*command(lab, source, "--save-calls=job.calls")) as process:
        assert eventually((lab.folder / "ready").exists, 200)
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=60)[1]
    assert (process.returncode, len(report(lab)["wrong"])) == (1, 1), errors
    assert (lab.folder / "job.calls").read_text() == OLD
    assert "\nsin(self=f32[4,4])" in (lab.folder / "job.calls.partial").read_text()


def test_the_jobs_bytes_pass_through(lab):
    text = "损失 0.5\r\n".encode("gbk") + b"\x00\xff\x1b[1m\x1e" + "奖励".encode() * 300_000
    (lab.folder / "text").write_bytes(text)
    source = "for x in (sys.stdout, sys.stderr): x.buffer.write(open('text', 'rb').read())"
    words = [sys.executable, "-m", "conformance", *command(lab, source)]
    done = subprocess.run(words, cwd=lab.folder, env=lab.env, capture_output=True)
    assert (done.returncode, done.stdout == text, text in done.stderr) == (0, True, True)


def test_a_nan_of_unknown_origin_does_not_exit_0(lab):
    source = """
        from conformance.sim import kernels
        layer = torch.nn.Linear(4, 4, bias=False).to("sim")
        optimizer = torch.optim.SGD(layer.parameters(), 0.1)
        for step in range(1, 7):
            if step == 4:
                product = torch.ops.aten.mm.out
                kernels._REPLACEMENTS[product] = lambda a, b, out: out.fill_(torch.nan)
            layer(x).log_softmax(-1).sum().backward()
            optimizer.step()
    """
    done = lab.run(*command(lab, source, "--budget=0"))
    assert done.returncode == 3, done.stderr
    assert "has no known origin" in done.stderr
    assert "no wrong call" not in done.stderr
