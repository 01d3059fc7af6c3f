"""Whole runs: on llama.cpp with a real model, and on engines that the tests supply."""

import json
from pathlib import Path

import pytest
from huggingface_hub import snapshot_download
from lab import Lab
from processes import carrying, eventually
from to_gguf import convert

from conformance.evidence.folder import open_run
from conformance.protocol.results import Outcome
from conformance.suite.rollout.checkpoints import HUB_FILES
from conformance.suite.rollout.gap import DIFF_MEAN

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
RUN = ("run", "acme", "--feature=rollout", "--timeout=600")
# The simulator has no memory that processes share, so a file says whether the engine holds any.
SHARED_MEMORY = """
import os
def memory():
    return (15 << 30 if os.path.exists(os.environ["HELD_FILE"]) else 16 << 30), 16 << 30
"""


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    lab.patience = 900
    lab.env["OMP_NUM_THREADS"] = "1"
    yield lab
    assert eventually(lambda: not carrying(lab.marker))


def cell(lab):
    return lab.row("acme")["features"]["rollout"]


def test_llama_cpp_agrees_with_the_trainer_and_has_no_update(lab):
    weights = lab.folder / "smol.gguf"
    convert(Path(snapshot_download(SMOL, allow_patterns=HUB_FILES)), weights)
    command = ["llama-server", "--model", "./smol.gguf", "--host", "127.0.0.1", "--port", "{port}"]
    rollout = {"engine": "llama.cpp", "model": SMOL, "dtype": "float32", "command": command}
    rollout["arguments"] = ["--parallel", 6, "--ctx-size", 3072, "--threads", 1]
    rollout["version"] = {"route": "/props", "key": "build_info"}
    lab.vendor(role="reference", rollout=rollout)
    done = lab.run(*RUN)
    weights.unlink()
    assert done.returncode == 0, done.stderr

    results = open_run(lab.only_run("acme")).results
    for name, when in (("alone", "alone"), ("in_a_batch", "in a batch")):
        result = results[f"rollout/test_logprobs_agree_{name}[world=1]"]
        assert result.outcome is Outcome.PASSED
        assert 0 < float(result.properties[f"{when}: {DIFF_MEAN}"]) < 0.002
        assert result.properties["engine version"] != "unknown"
    assert cell(lab)["status"] == "partial"
    assert f"served {SMOL}" in done.stdout
    assert "gives llama.cpp no `update` requests" in done.stdout


def test_a_whole_engine_is_supported_on_its_own_device_and_behind_no_proxy(lab, tiny):
    command = ["{python}", str(Path(__file__).with_name("small_engine.py")), "{model}", "{port}"]
    rollout = {"engine": "vllm", "model": str(tiny), "dtype": "float32", "command": command}
    lab.simulated_vendor(
        source=SHARED_MEMORY,
        role="hardware",
        members={"mem_get_info": "torch_acme:memory"},
        env={"HELD_FILE": str(lab.folder / "held")},
        rollout={**rollout, "env": {"SIM_VISIBLE_DEVICES": "0"}},
    )
    proxies = dict.fromkeys(("http_proxy", "HTTP_PROXY", "ALL_PROXY"), "http://proxy.invalid:1")
    lab.env |= {**proxies, "no_proxy": "lab.invalid"}
    done = lab.run(*RUN, "--devices=1", "--require-run", "--require-supported")
    assert done.returncode == 0, done.stderr
    assert cell(lab)["engines"][0].startswith("vllm 1.2.3 served ")

    seen = json.loads((lab.folder / "variables.json").read_text())
    assert (seen["SIM_VISIBLE_DEVICES"], seen["VLLM_HOST_IP"]) == ("1", "127.0.0.1")
    assert seen["no_proxy"] == seen["NO_PROXY"] == "lab.invalid,127.0.0.1,localhost"
    assert seen["VLLM_NO_USAGE_STATS"] == seen["DO_NOT_TRACK"] == seen["HF_HUB_OFFLINE"] == "1"
    assert "RANK" not in seen


def test_an_engine_that_does_not_start_is_an_environment_fault_with_its_log(lab, tiny):
    script = "seq 9000; printf 'no %s\\n' kernel; seq 9000; printf 'gave %s\\n' up; exit 1"
    command = ["sh", "-c", script, "{port}"]
    lab.vendor(role="reference", rollout={"engine": "mine", "model": str(tiny), "command": command})
    done = lab.run(*RUN)
    assert done.returncode == 3, done.stderr
    assert "mine did not start: it exited with code 1" in done.stdout
    assert "gave up" in done.stderr
    assert "no kernel" in (lab.only_run("acme") / "logs/rank-0.log").read_text()
    assert cell(lab)["status"] == "error"


def test_no_process_of_the_engine_outlives_a_killed_run(lab, tiny):
    started = lab.folder / "started"
    script = 'trap "" TERM; setsid sh -c \'touch "$0"; exec sleep 900\' "$0" & sleep 900'
    command = ["sh", "-c", script, str(started), "{port}"]
    lab.vendor(role="reference", rollout={"engine": "mine", "model": str(tiny), "command": command})
    with lab.start(*RUN) as process:
        has_started = eventually(started.exists, 300)
        process.kill()
    assert has_started
    assert eventually(lambda: not carrying(lab.marker))
