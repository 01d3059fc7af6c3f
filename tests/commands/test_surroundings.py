"""What the caller and the vendor have set fails no sound stack, and hides no faulty one."""

import resource
import signal
import time

import pytest
from lab import Lab, kinds
from processes import carrying, eventually

pytestmark = pytest.mark.slow

ON_THE_HOST = "not_reported_on_the_host[world=1-operator=exp]"
SOME = "operator=exp or test_broadcast[world=2-dtype=float32 or test_dpo or ddp_gradients[world=all"
FEATURES = ("device", "collective", "numerics")
FALLS_BACK = """
    import warnings
    from conformance.sim import kernels
    run = kernels.run_kernel

    def noisy(op, args, kwargs):
        if "exp" in op.name():
            warnings.warn("The operator 'aten::exp.out' will fall back to run on the CPU.")
        return run(op, args, kwargs)

    kernels.run_kernel = noisy
"""


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


@pytest.fixture
def limit_open_files(lab):
    def limit(soft, hard):
        lab.before_exec = lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))

    return limit


def test_strict_warnings_a_vendors_defaults_and_a_low_soft_limit_fail_nothing(
    lab, limit_open_files
):
    source = """
        import warnings
        warnings.warn("this release is a preview")
        warnings.simplefilter("error")
        torch.set_default_device("sim")
        torch.set_default_dtype(torch.bfloat16)
        torch.set_grad_enabled(False)
    """
    lab.simulated_vendor(source=source)
    lab.env["PYTHONWARNINGS"] = "error"
    limit_open_files(24, 4096)
    assert set(kinds(lab.outcomes(*FEATURES, k=SOME))) == {"passed"}


def test_a_low_hard_limit_of_open_files_is_an_environment_fault(lab, limit_open_files):
    limit_open_files(40, 40)
    done = lab.run("run", "cpu", "--feature=collective")
    assert done.returncode == 3
    assert "found a hard limit of 40" in done.stderr
    assert "ulimit" in done.stderr


def test_a_fallback_is_found_however_the_caller_silences_warnings(lab):
    lab.simulated_vendor(source=FALLS_BACK + "    warnings.simplefilter('ignore')")
    lab.env.update(PYTHONWARNINGS="ignore", TORCH_CPP_LOG_LEVEL="ERROR")
    found = lab.outcomes(
        "device", k=f"{ON_THE_HOST} or {ON_THE_HOST.replace('exp', 'log')}", code=1
    )
    assert [kind for kind, _ in found.values()] == ["failed/wrong-answer", "passed"]


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("import warnings; warnings.showwarning = lambda *_: None", "warnings do not reach"),
        ("import os; os.dup2(os.open(os.devnull, os.O_WRONLY), 2)", "warnings do not reach"),
        (
            "conformance.sim.registrations.REGISTRATIONS['exp'].active = False",
            "a handler for all operators takes it",
        ),
    ],
    ids=["python-is-silent", "all-is-silent", "no-kernel"],
)
def test_where_a_fallback_could_not_be_seen_nothing_passes(lab, source, why):
    lab.simulated_vendor(source=source)
    ((kind, message),) = lab.outcomes("device", k=ON_THE_HOST).values()
    assert kind == "not-run/unavailable"
    assert why in message


def test_devices_outside_the_callers_mask_are_refused_before_anything_runs(lab):
    lab.env["SIM_VISIBLE_DEVICES"] = "2,3"
    done = lab.run("run", "sim", "--devices", "0,2")
    assert done.returncode == 2
    assert "SIM_VISIBLE_DEVICES='2,3' allows only 2,3" in done.stderr
    assert not (lab.folder / "reports").exists()


def test_a_stronger_mask_variable_does_not_override_the_chosen_devices(lab):
    source = """
        import os
        if "ACME" in os.environ:
            os.environ["SIM_VISIBLE_DEVICES"] = os.environ["ACME"]
        import conformance.sim.torch_sim
    """
    masks = {"visible_devices": "SIM_VISIBLE_DEVICES", "mask_variables": ["ACME"]}
    lab.vendor(source, device="sim", backend=None, role="simulated", **masks)
    lab.env["ACME"] = "1,2,3"
    assert "1 x Sim S1" in lab.run("doctor", "acme", "--devices", "2").stdout


@pytest.mark.parametrize("killed", [False, True])
def test_a_vendors_daemon_ends_with_the_run(lab, killed):
    script = lab.folder / "env.sh"
    script.write_text("(setsid sleep 600 &)\n")
    source = f"""
        import pathlib, subprocess, time
        subprocess.run(["sh", "-c", "setsid sleep 600 &"])
        pathlib.Path(__file__ + ".up").touch()
        time.sleep({600 * killed})
    """
    lab.vendor(source, role="reference", setup=[str(script)])
    with lab.start("doctor", "acme") as process:
        assert eventually((lab.folder / "torch_acme.py.up").exists)
        if killed:
            process.kill()
        assert process.wait() == (-9 if killed else 0)
    assert eventually(lambda: not carrying(lab.marker), 15 if killed else 0)


def test_a_second_interrupt_leaves_no_daemon(lab):
    source = """
        import pathlib, signal, subprocess, time
        subprocess.run(["sh", "-c", "setsid sleep 600 &"])
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        pathlib.Path(__file__ + ".up").touch()
        time.sleep(600)
    """
    lab.vendor(source, role="reference")
    lab.before_exec = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with lab.start("doctor", "acme") as process:
        assert eventually((lab.folder / "torch_acme.py.up").exists)
        for _ in range(2):
            process.send_signal(signal.SIGINT)
            time.sleep(0.3)
        process.wait()
    assert eventually(lambda: not carrying(lab.marker), 5)
