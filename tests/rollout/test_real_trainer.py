"""verl's own trainer with a real engine, and with a broken weight sync or plugin."""

import importlib.util
import re
import subprocess
import sys

import pytest

from conformance.evidence.folder import open_run
from conformance.protocol.results import Outcome

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not importlib.util.find_spec("verl"), reason="only vLLM's has verl"),
]
CHECKS = ("test_engine_follows_the_trainer", "test_reward_rises")
STARTS_RAY = """
import sys, ray
ray.init(num_cpus=1, object_store_memory=100 << 20)
processes = ray._private.worker._global_node.all_processes
print(sys.argv[1:], ray.util.get_node_ip_address(), "dashboard" in processes)
"""
OWN_RESOURCE = """
from cpu_engines.verl_platform import CpuPlatform
CpuPlatform.ray_resource_name = lambda self: "ACME"
"""


def train(lab, platform="cpu-vllm"):
    done = lab.run("run", platform, "--feature=verl", "-k", " or ".join(CHECKS))
    results = open_run(lab.only_run(platform)).results
    return done.returncode, *(results[f"verl/{name}[world=1]"] for name in CHECKS)


def test_a_module_can_start_ray_without_its_questions_to_the_clouds(tmp_path):
    (tmp_path / "job.py").write_text(STARTS_RAY)
    command = [sys.executable, "-m", "conformance.target.offline_ray", "job", "--lr=1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    # The API server is the process that would ask.
    assert done.stdout.splitlines()[-1] == "['--lr=1'] 127.0.0.1 False"


def test_a_weight_sync_that_drops_a_bucket_fails(engine_lab):
    engine_lab.env["CPU_ENGINE_FAULT"] = "sync_drops_a_bucket"
    code, gap, _ = train(engine_lab)
    assert code == 1
    assert "the engine disagrees with verl's trainer from step 1" in gap.message


def test_a_plugin_that_cannot_start_the_trainer_fails(engine_lab):
    (engine_lab.folder / "acme_verl.py").write_text(OWN_RESOURCE)
    engine_lab.env["VERL_USE_EXTERNAL_MODULES"] = "acme_verl"
    engine_lab.env["PYTHONPATH"] += f":{engine_lab.folder}"
    code, _, reward = train(engine_lab)
    assert code == 1
    assert re.search("stopped before its first step: .*Total available GPUs 0", reward.message)


def test_the_simulators_plugin_trains(engine_lab):
    engine_lab.env |= {"OMP_NUM_THREADS": "1", "VLLM_CPU_OMP_THREADS_BIND": "nobind"}
    _, *results = train(engine_lab, "sim")
    assert [each.outcome for each in results] == [Outcome.PASSED] * 2, results
    assert [each["name"] for each in engine_lab.row("sim")["limits"]] == ["no torch.compile"]


def test_a_ray_that_does_not_start_blames_no_device(engine_lab):
    # Ray's servers refuse a setting that is not a number.
    engine_lab.env["RAY_gcs_server_request_timeout_seconds"] = "soon"
    code, _, reward = train(engine_lab)
    assert (code, reward.outcome) == (0, Outcome.NOT_RUN)
    assert "Ray does not work on this host" in reward.message
