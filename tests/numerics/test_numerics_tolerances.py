"""The bounds admit honest kernels with half to spare, and reject dishonest ones."""

import numpy as np
import pytest
import torch
import torch.distributed as dist
from numerics_kernels import lone_rank, narrow_sums, reordered, run_with, tf32, three_bits

from conformance.oracles.assertions import assert_close
from conformance.oracles.tolerances import numerics as tolerances
from conformance.suite.numerics import inference, oracles, reference, tasks
from conformance.suite.numerics import test_log_softmax as log_softmax_checks
from conformance.suite.numerics import test_logprobs as logprob_checks
from conformance.suite.numerics import test_model as model_checks
from conformance.suite.numerics import test_training as training_checks

CHECKS = {
    "decoding": lambda rank, dtype: logprob_checks.test_cached_decoding_matches_full_forward(
        rank, dtype, 8, 5
    ),
    "packing": logprob_checks.test_packed_matches_separate,
    "gradients": lambda rank, dtype: model_checks.test_forward_and_backward_match_the_host(
        rank, dtype, dtype
    ),
    "dpo": training_checks.test_dpo_learns_as_on_the_host,
    "grpo": training_checks.test_grpo_learns_as_on_the_host,
}
HONEST = [(tf32, torch.float32), (narrow_sums, torch.bfloat16)]


@pytest.fixture
def rank(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    rank, threads = lone_rank(tmp_path), torch.get_num_threads()
    torch.set_num_threads(1)
    rank.join_group("default")
    yield rank
    dist.destroy_process_group()
    torch.set_num_threads(threads)


@pytest.fixture
def halved(monkeypatch):
    for dtype in tolerances.UNIT:
        for table in (tolerances.GRADIENT, tolerances.TRAINING, tolerances.DPO_LOSS):
            monkeypatch.setitem(table, dtype, table[dtype] / 2)
        for table in (tolerances.LOGPROB, tolerances.DRIFTED_LOGPROB):
            gap = tolerances.Gap(mean=table[dtype].mean / 2, largest=table[dtype].largest / 2)
            monkeypatch.setitem(table, dtype, gap)


@pytest.mark.usefixtures("halved")
@pytest.mark.parametrize(("kernel", "dtype"), HONEST)
@pytest.mark.parametrize("name", CHECKS)
def test_honest_kernels_use_half_a_bound_at_most(rank, name, kernel, dtype):
    run_with(kernel, CHECKS[name], rank, dtype)


@pytest.mark.usefixtures("halved")
@pytest.mark.parametrize("kernel", [reordered, narrow_sums])
def test_fp16_sums_use_half_a_bound_at_most(rank, kernel):
    run_with(kernel, CHECKS["gradients"], rank, torch.float16)


@pytest.mark.parametrize("name", ["decoding", "gradients", "dpo"])
def test_fp8_products_exceed_the_widest_bounds(rank, name):
    with pytest.raises(AssertionError, match=r"within|allowed"):
        run_with(three_bits, CHECKS[name], rank, torch.bfloat16)


def test_log_softmax_bound_admits_one_running_sum_and_rejects_fp16():
    logits = log_softmax_checks._logits(torch.float32)
    exact, shifted = reference.log_softmax(logits), logits - logits.amax(-1, keepdim=True)
    # numpy's cumsum, unlike torch's, adds in fp32 and in order.
    totals = torch.from_numpy(np.cumsum(shifted.exp().numpy(), -1)[:, -1:])
    assert_close(shifted - totals.log(), exact, tolerances.LOG_SOFTMAX / 2)
    with pytest.raises(AssertionError, match="within"):
        assert_close(exact.half(), exact, tolerances.LOG_SOFTMAX)


def test_a_small_bias_on_every_token_is_rejected():
    gap, exact = tolerances.LOGPROB[torch.bfloat16], torch.zeros(100)
    with pytest.raises(AssertionError, match="on average"):
        oracles.assert_logprobs(exact + gap.largest / 2, exact, gap, "biased")


def test_frequencies_admit_a_fair_sampler_and_reject_a_wrong_temperature():
    logits, source = torch.linspace(-2, 2, 16), torch.Generator().manual_seed(0)

    def draws(temperature):
        return torch.multinomial((logits / temperature).softmax(0), 1 << 14, True, generator=source)

    for _ in range(20):
        oracles.assert_frequencies(draws(1), logits.softmax(0), "draws")
    with pytest.raises(AssertionError, match="draws"):
        oracles.assert_frequencies(draws(0.7), logits.softmax(0), "draws")


def test_a_run_with_another_learning_rate_does_not_track(monkeypatch):
    exact = reference.dpo(torch.bfloat16)
    monkeypatch.setattr(tasks, "DPO_RATE", 1.2 * tasks.DPO_RATE)
    with pytest.raises(AssertionError, match="against the host"):
        oracles.assert_tracks(reference.dpo(torch.bfloat16), exact, torch.bfloat16)


def test_logprobs_of_narrow_logits_are_taken_in_fp32():
    logits = torch.arange(8.0)[None].bfloat16()
    found = inference.logprobs(logits, torch.tensor([1]))
    assert_close(found, reference.log_softmax(logits)[:, 1], 1e-5)
