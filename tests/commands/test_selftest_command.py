import pytest
from lab import Lab

FAULTS = '''
from conformance.sim.faults import registry
from conformance.sim.faults.registry import applied, fault
import torch.distributed as dist

BROADCAST = ["collective/test_broadcast[world=2-dtype=float32]"]

@fault(caught_by=BROADCAST)
def lab_sends_nothing(patch):
    """Broadcast does nothing."""
    patch.setattr(dist, "broadcast", lambda *args, **kwargs: None)

@fault(caught_by=BROADCAST)
def lab_harmless(patch):
    """Nothing is wrong."""

@fault(caught_by=BROADCAST)
def lab_badly_written(patch):
    """The fault itself has a bug."""
    patch.setattr(dist, "broadcast", None)

def catalogue():
    return [each for each in registry.catalogue() if each.name.startswith("lab-")]
'''


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    (tmp_path / "lab_faults.py").write_text(FAULTS)
    entry = {"device": "sim", "backend": "simccl", "role": "simulated", "faults": "lab_faults"}
    lab.vendor("import conformance.sim.torch_sim", **entry)
    return lab


def test_selftest_fails_for_a_survivor_a_stumble_and_a_check_with_no_fault(lab):
    done = lab.run("selftest", "acme", "--feature", "collective")

    assert done.returncode == 1
    caught = next(line for line in done.stdout.splitlines() if line.startswith("lab-sends"))
    assert caught.split()[1] == "collective/test_broadcast[world=2-dtype=float32]"
    assert "SURVIVED lab-harmless" in done.stdout
    assert "SURVIVED lab-badly-written" in done.stdout
    assert "NO FAULT is caught by collective/test_all_reduce\n" in done.stdout
    assert "NO FAULT is caught by collective/test_broadcast\n" not in done.stdout
    assert "1 of 3 faults caught" in done.stdout


def test_a_fault_shows_a_failure_and_is_no_evidence(lab):
    done = lab.run("run", "acme", "--fault", "lab-sends-nothing")

    assert done.returncode == 1
    assert "first wrong element" in done.stderr
    assert lab.record("acme")["fault"] == "lab-sends-nothing"
    verified = lab.run("verify", "reports/local")
    assert verified.returncode == 1
    assert "lab-sends-nothing was on" in verified.stdout + verified.stderr
