"""The feature `ray` on a Ray that the run starts for itself."""

import contextlib
import json
import os
import signal
from pathlib import Path

from machines import child_of
from processes import eventually

RAY = ("--feature", "ray")
SHADOWED = """
from conformance.runtime.cluster.connection import import_ray, without_api_server

# Left to itself, Ray would try a public DNS server and the clouds' metadata hosts.
ray = import_ray()

def compute(name):
    import torch
    return getattr(torch.ones(3), name)().sum().item()

@ray.remote(max_concurrency=2)
class Threaded:
    def compute(self):
        return compute("cos")

@ray.remote
class Asynchronous:
    async def compute(self):
        return compute("tanh")

with without_api_server():
    ray.init(
        num_cpus=1, resources={"TPU": 0}, include_dashboard=False, _node_ip_address="127.0.0.1"
    )
actors = [Threaded.remote(), Asynchronous.remote()]
ray.get([ray.remote(compute).remote("sin"), *(each.compute.remote() for each in actors)])
"""


def as_a_gpu(lab, variable):
    """The simulator under a resource that Ray manages, in a runtime that reads `variable`."""
    source = f"""
        import os
        if {variable!r} in os.environ:
            os.environ["SIM_VISIBLE_DEVICES"] = os.environ[{variable!r}]
        import conformance.sim.torch_sim
    """
    lab.vendor(source, device="sim", backend="simccl", ray_resource="GPU", visible_devices=variable)


def test_every_check_passes_where_ray_assigns_devices_and_no_outside_address_is_tried(lone_lab):
    as_a_gpu(lone_lab, "CUDA_VISIBLE_DEVICES")
    done = lone_lab.run("run", "acme", *RAY, "--require-supported")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "GPU, counted by declaration" in lone_lab.evidence("acme")
    assert "the launcher" not in lone_lab.evidence("acme")
    assert lone_lab.machine.unroutable() == 0
    assert eventually(lambda: not lone_lab.machine.running("ray::|raylet|gcs_server|/ray/[_a]"), 20)


def test_the_host_communicates_but_has_no_devices_to_prove(lone_lab):
    done = lone_lab.run("run", "cpu", *RAY)
    assert done.returncode == 0, done.stdout + done.stderr
    passed = [name for name, result in lone_lab.cases("cpu").items() if result is None]
    assert len(passed) == 3
    assert lone_lab.row("cpu")["features"]["ray"]["status"] == "partial"


def test_every_check_catches_its_fault(lone_lab):
    done = lone_lab.run("selftest", *RAY)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_killed_run_leaves_no_ray_behind(lone_lab):
    def an_actor_runs():
        return any(b"ray::Actor" in command_of(pid) for pid in descendants(process.pid))

    with lone_lab.start("run", "sim", *RAY) as process:
        assert eventually(an_actor_runs, 120)
        started = descendants(process.pid)
        os.kill(child_of(process.pid), signal.SIGKILL)
    # By process id: Ray's workers overwrite their environment with their title.
    assert eventually(lambda: not any(map(command_of, started)), 20), list(map(command_of, started))


def test_an_address_out_of_reach_is_the_environments_fault(lone_lab):
    done = lone_lab.run("run", "cpu", "--ray-address", "192.0.2.1:6379", "--nodes", "2")
    assert done.returncode == 3
    assert "nothing answers at --ray-address" in lone_lab.record("cpu")["reason"]
    # Which shows that the counter in the other tests would notice an attempt.
    assert lone_lab.machine.unroutable() == 1


def command_of(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


def descendants(pid):
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    found = [pid]
    for each in found:
        found += [child for child, parent in parents.items() if parent == each]
    return found[1:]


def test_the_shadow_follows_a_job_into_tasks_and_every_kind_of_actor(lone_lab):
    (lone_lab.folder / "job.py").write_text(SHADOWED)
    done = lone_lab.run("shadow", "cpu", "--out=out", "--", "python", "job.py")
    assert done.returncode == 0, done.stderr
    report = json.loads((lone_lab.folder / "out/shadow.json").read_text())
    assert report["calls"]["checked"].keys() >= {"sin", "cos", "tanh"}
    assert lone_lab.machine.unroutable() == 0
    assert eventually(lambda: not lone_lab.machine.running("ray::|raylet|gcs_server|/ray/[_a]"), 20)
