"""Defects in a real engine, which its plugin puts there. Each fails with a cause that names it."""

import os
import re

import pytest

from conformance.evidence.folder import open_run
from conformance.protocol.results import Outcome

ONLY_VLLM = pytest.mark.skipif(
    os.environ["CONFORMANCE_TEST_ROLLOUT"] != "vllm", reason="only its plugin has the fault"
)


def case(fault, checks, message, *marks):
    return pytest.param(fault, checks, message, marks=marks, id=f"{fault}-{checks.split()[0]}")


def slow(*arguments):
    return case(*arguments, pytest.mark.slow)


MISSED = "as if the update had missed model.layers."
CASES = [
    case(
        "wake_transposes_experts",
        "survive_sleep and moe",
        "a MoE model .* disagrees with the trainer after one sleep with no update",
    ),
    case(
        "embedded_sleep_frees_nothing",
        "frees_memory and embedded",
        "the sleep of .* in the trainer's process .* freed 0 MiB",
    ),
    case(
        "sleep_strands_memory",
        "cycles and dense and level=1",
        "each cycle of sleep and wake .* strands 228 MiB of the device",
    ),
    case(
        "float16_gives_nan",
        "agree_alone and embedded",
        "in float16 .*(log-probabilities are NaN|contains either `inf`, `nan`)",
    ),
    case(
        "logprobs_need_a_compiler",
        "agree_alone and dense",
        "failed when asked for tokens with their log-probabilities: .*this device has no compiler",
    ),
    case("update_misses_a_tensor", "in_buckets and moe", f"{MISSED}1.mlp.experts.5.up_proj.weight"),
    slow("update_misses_a_tensor", "collective", f"over a collective.*{MISSED}0.self_attn.v_proj"),
    slow("update_misses_a_tensor", "from_disk and moe", "after an update from disk"),
    slow("update_misses_a_tensor", "cycles and parallel and level=2", "after 1 cycle.* level 2"),
    slow("update_misses_a_tensor", "merged", "with a merged LoRA adapter"),
    slow(
        "model_does_not_compile",
        "its_graphs and dense",
        "only without graphs.*no compiler",
        ONLY_VLLM,
    ),
    slow("sleep_keeps_the_weights", "frees_memory and dense", "freed 0 MiB of its weights"),
    slow("cached_prefix_is_ignored", "prefix_cache and dense", "with a warm prefix", ONLY_VLLM),
    slow("cached_prefix_is_ignored", "in_a_batch and dense", "trainer in a batch", ONLY_VLLM),
    slow("sampler_is_too_cold", "follow and plain", "draws likely tokens too often", ONLY_VLLM),
    slow("tenants_share_an_adapter", "tenants=3", "attached LoRA adapter, of 3", ONLY_VLLM),
    slow("sleep_clobbers_the_trainer", "take_turns", "the trainer's loss .* in turn 1", ONLY_VLLM),
]


def run(lab, engine, fault, checks):
    lab.env["CPU_ENGINE_FAULT"] = fault
    done = lab.run("run", f"cpu-{engine}", "--feature=rollout", f"-k=engine={engine} and {checks}")
    results = open_run(lab.only_run(f"cpu-{engine}")).results.values()
    return done, [each for each in results if each.outcome is not Outcome.NOT_RUN]


@pytest.mark.parametrize(("fault", "checks", "message"), CASES)
def test_a_defect_fails_with_its_cause(engine_lab, engine, fault, checks, message):
    done, (result,) = run(engine_lab, engine, fault, checks)
    assert done.returncode == 1, done.stdout + done.stderr
    assert re.search(message, result.message, re.DOTALL), result.message
    assert engine_lab.row(f"cpu-{engine}")["features"]["rollout"]["status"] == "failed"


@pytest.mark.slow
def test_an_engine_that_cannot_sleep_starts_and_has_that_limit(engine_lab, engine):
    checks = "dense and (in_buckets or survive_sleep)"
    done, results = run(engine_lab, engine, "cannot_sleep", checks)
    assert done.returncode == 0, done.stdout + done.stderr
    assert {each.outcome for each in results} == {Outcome.PASSED, Outcome.UNSUPPORTED}
    assert "limit: no engine sleep: set `free_cache_engine=False`" in done.stdout
    assert re.search("does not start with it: .*(Sleep mode is not|has no build)", done.stdout)
