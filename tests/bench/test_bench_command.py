"""The command, on real ranks."""

import json

import pytest
from bench_samples import RELEASED
from lab import Lab

# Each defect is silent, and most spare the first calls. The last is a crash.
BROKEN = """
    import itertools, os
    import torch.distributed as dist
    from conformance.bench import driver
    from conformance.suite.shared import buckets
    from conformance.suite.shared import offloading

    def idle_after(module, name, calls, applies=lambda *arguments: True):
        real, count = getattr(module, name), itertools.count()
        def wrapper(*arguments, **options):
            if not applies(*arguments) or next(count) < calls:
                return real(*arguments, **options)
        setattr(module, name, wrapper)

    idle_after(dist, "all_reduce", 20, lambda tensor: tensor.numel() > 1)
    idle_after(dist, "all_gather_into_tensor", 9)
    idle_after(dist, "reduce_scatter_tensor", 9)
    idle_after(offloading, "copy", 9)
    idle_after(offloading, "offload_module", 0)
    load, syncs = buckets.load, itertools.count()
    buckets.load = lambda model, weights: load(model, weights) if next(syncs) < 2 else list(weights)
    print("token", os.environ["ACME_TOKEN"])
    dist.all_to_all_single = lambda *arguments: os._exit(7)
"""


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    lab.env["CONFORMANCE_LEASES"] = str(tmp_path / "leases")
    return lab


def test_the_simulator_gives_every_figure_and_is_labelled(lab, command):
    done = lab.run("bench", "sim", "--devices", "0,1,2", "--max-size", "2K", "--json")
    assert done.returncode == 0, done.stderr
    data = json.loads(done.stdout)
    assert data["role"] == "simulated"
    kinds = {(each["kind"], each["ranks"]) for each in data["figures"]}
    assert kinds == {("collective", 2), ("copy", 1), ("offload", 2), ("weight-sync", 2)}
    assert all(each["gb_per_second"] > 0 for each in data["figures"])
    released = json.loads((RELEASED / "bench.json").read_text())
    stored = json.loads((lab.only_run("sim") / "bench.json").read_text())
    assert (stored.keys(), stored["format"]) == (released.keys(), 1)
    assert stored["figures"][0].keys() == released["figures"][0].keys()
    assert lab.only_run("sim").name == f"bench-{data['id']}"
    assert len(lab.cases("sim")) == len(data["figures"])
    code, text = command("verify", "reports/local")
    assert (code, text.count("verified")) == (0, 1)


def test_a_wrong_result_gives_no_figure_and_exit_1(lab):
    source = f"    import conformance.sim.torch_sim\n{BROKEN}"
    lab.vendor(source, device="sim", backend="simccl", role="simulated")
    lab.env.update(ACME_TOKEN="hunter2-hunter2", SIM_DEVICE_COUNT="2")
    done = lab.run("bench", "acme", "--max-size", "2K", "--timeout", "20")
    assert done.returncode == 1, done.stderr
    text = (lab.only_run("acme") / "bench.json").read_text()
    assert "hunter2" not in text
    assert "token <secret>" in text
    figures = json.loads(text)["figures"]
    outcomes = {(x["kind"], x["name"], x["size"] >> 10): x["outcome"] for x in figures}
    assert {key[:2] for key, outcome in outcomes.items() if outcome == "passed"} == {
        ("collective", "broadcast")
    }
    assert [outcomes["collective", "all-to-all", size] for size in (1, 2)] == ["crashed", "not-run"]
    wrong = [each for each in figures if each["outcome"] == "failed"]
    assert len(wrong) == len(figures) - 4
    assert all("expected" in each["message"] and not each["seconds"] for each in wrong)
    assert (
        "Rerun: conformance bench acme --timeout 20 --max-size 2K --require-hardware\n"
        in wrong[0]["details"]
    )
    assert lab.run("verify", "reports/local").returncode == 0


def test_what_cannot_be_measured_is_said(lab):
    done = lab.run("bench", "cpu", "--devices", "0")
    assert done.returncode == 0, done.stderr
    assert "needs 2 devices, found 1" in done.stdout
    assert "the device is the host" in done.stdout
    assert "GB/s" not in done.stdout


def test_a_stack_of_the_entry_is_used_and_recorded(lab):
    lab.vendor(role="reference", stacks={"next": {"env": {"ACME_MODE": "next"}}})
    assert lab.run("bench", "acme", "--stack", "nxet").returncode == 2
    done = lab.run("bench", "acme", "--stack", "next", "--devices", "0", "--json")
    assert json.loads(done.stdout)["observed"]["variables"] == {"ACME_MODE": "next"}
    assert lab.record("acme")["stack_name"] == "next"


def test_another_vendors_stack_is_not_measured(lab):
    lab.vendor(role="reference", identity={"marks": [{"torch": "acme"}]})
    done = lab.run("bench", "acme", "--require-hardware", "--json")
    assert done.returncode == 3
    assert "does not match the identity of acme" in done.stderr
    assert json.loads(done.stdout)["figures"] == []


@pytest.mark.parametrize(("options", "code"), [([], 0), (["--require-hardware"], 3)])
def test_absent_hardware_writes_nothing(lab, command, options, code):
    lab.vendor(host={"devices": "/dev/acme-none*"})
    assert command("bench", "acme", "--matrix", "matrix.yaml", *options)[0] == code
    assert not (lab.folder / "reports").exists()


@pytest.mark.parametrize("size", ["3M", "0K", "16G", "1024"])
def test_a_size_is_a_power_of_two_with_a_unit(command, size):
    with pytest.raises(SystemExit, match="2"):
        command("bench", "cpu", "--max-size", size)
