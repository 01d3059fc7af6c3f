"""The statistics by which an engine's log-probabilities and samples are judged."""

import pytest
import torch

from conformance.oracles.tolerances.rollout import sampling_bound
from conformance.suite.rollout import gap
from conformance.suite.rollout.drivers.driver import Request
from conformance.suite.rollout.gap import likely_excess

DRAWS = 4096


@pytest.mark.parametrize(
    ("dtype", "error", "is_allowed"),
    [(torch.bfloat16, 0.02, True), (torch.bfloat16, 0.06, False), (torch.float16, 0.02, False)],
)
def test_only_bf16_may_have_a_gap_of_its_roundings_size(dtype, error, is_allowed):
    trainer = torch.linspace(0.01, 0.9, 100).log()
    engine = trainer + error * torch.tensor([1, -1]).repeat(50)
    assert (gap.excesses([engine], [trainer], dtype) == []) == is_allowed


def test_the_figures_are_verls():
    engine = [torch.tensor([0.5, 0.25]).log(), torch.tensor([0.8]).log()]
    trainer = [torch.tensor([0.25, 0.25]).log(), torch.tensor([0.9]).log()]
    # As verl 0.9.1's own functions give them.
    expected = {
        "training/rollout_probs_diff_max": 0.25,
        "training/rollout_probs_diff_mean": 0.116667,
        "training/rollout_probs_diff_std": 0.125831,
        "training/rollout_actor_probs_pearson_corr": 0.891042,
        "rollout_corr/kl": 0.191788,
        "rollout_corr/k3_kl": 0.066788,
        "rollout_corr/log_ppl_abs_diff": 0.232178,
        "rollout_corr/chi2_token": -0.161458,
    }
    assert gap.figures(engine, trainer) == pytest.approx(expected, abs=1e-5)


def test_one_wrong_completion_of_a_batch_is_named():
    trainer = [torch.full([32], -4.0)] * 64
    engine = [*trainer[:5], trainer[5] - 0.5, *trainer[6:]]
    (problem,) = gap.excesses(engine, trainer, torch.bfloat16)
    assert "k3_kl of completion 5 is 0.149" in problem


def drawn(temperature=1.0, top_k=None, top_p=None):
    """Logits, and tokens that are drawn from them by rejection."""
    source = torch.Generator().manual_seed(1)
    logits = 2.5 * torch.randn(DRAWS, 128, generator=source)
    chances = (logits / temperature).softmax(-1)
    tokens = torch.full([DRAWS], -1)
    while (tokens < 0).any():
        new = torch.multinomial(chances, 1, generator=source)
        is_likelier = chances > chances.gather(1, new)
        is_kept = is_likelier.sum(-1) < (top_k or 128)
        is_kept &= (chances * is_likelier).sum(-1) < (top_p or 2)
        tokens = torch.where((tokens < 0) & is_kept, new[:, 0], tokens)
    return logits, tokens


@pytest.mark.parametrize("setting", [{}, {"temperature": 0.7}, {"top_k": 20}, {"top_p": 0.8}])
def test_a_sampler_is_fair_only_under_the_setting_that_it_obeys(setting):
    request, bound = Request(prompt=[], length=1, **setting), sampling_bound(DRAWS)
    assert abs(likely_excess(*drawn(**setting), request)) < bound / 2
    if setting:
        assert likely_excess(*drawn(), request) < -bound
        assert likely_excess(*drawn(**setting), Request(prompt=[], length=1)) > bound


@pytest.mark.parametrize(("temperature", "sign"), [(0.88, 1), (1.12, -1)])
def test_a_temperature_that_is_off_by_an_eighth_shows(temperature, sign):
    excess = likely_excess(*drawn(temperature), Request(prompt=[], length=1))
    assert sign * excess > sampling_bound(DRAWS)
