"""An engine's gap to the trainer: in log-probabilities, as verl logs it, and in its draws."""

from __future__ import annotations

from collections.abc import Sequence

import torch

from conformance.oracles.tolerances.rollout import GAP
from conformance.suite.rollout.drivers.driver import Request

DIFF_MEAN, K3_KL = "training/rollout_probs_diff_mean", "rollout_corr/k3_kl"
# verl limits a log-ratio to this before it takes the exponential.
SAFETY_BOUND = 20.0

# For each completion, the log-probability of each of its tokens.
Logprobs = Sequence[torch.Tensor]


def figures(engine: Logprobs, trainer: Logprobs) -> dict[str, float]:
    """Return what verl's `calculate_debug_metrics` and `compute_offpolicy_metrics` would log."""
    ours, theirs = torch.cat([*trainer]).double(), torch.cat([*engine]).double()
    # verl's "probs_diff" is one of probabilities, though its docstring says log-probabilities.
    difference, log_ratio = (ours.exp() - theirs.exp()).abs(), ours - theirs
    by_completion = torch.stack([(x - y).mean() for x, y in zip(engine, trainer, strict=True)])
    values = {
        "training/rollout_probs_diff_max": difference.max(),
        DIFF_MEAN: difference.mean(),
        "training/rollout_probs_diff_std": difference.std(),
        "training/rollout_actor_probs_pearson_corr": torch.corrcoef(
            torch.stack([ours.exp(), theirs.exp()])
        )[0, 1],
        "rollout_corr/kl": -log_ratio.mean(),
        K3_KL: (log_ratio.expm1() - log_ratio).mean(),
        "rollout_corr/log_ppl_abs_diff": by_completion.abs().mean(),
        "rollout_corr/chi2_token": (2 * log_ratio.clamp(-SAFETY_BOUND, SAFETY_BOUND))
        .expm1()
        .mean(),
    }
    return {name: float(value) for name, value in values.items()}


def excesses(engine: Logprobs, trainer: Logprobs, dtype: torch.dtype) -> list[str]:
    """Describe each bound that the gap exceeds. A NaN exceeds all of them."""
    whole, bounds = figures(engine, trainer), GAP[dtype]
    held = [(DIFF_MEAN, whole[DIFF_MEAN], bounds.diff_mean), (K3_KL, whole[K3_KL], bounds.k3_kl)]
    index = worst(engine, trainer)
    alone = figures([engine[index]], [trainer[index]])[K3_KL]
    held.append((f"{K3_KL} of completion {index}", alone, bounds.k3_kl_of_one))
    return [f"{name} is {x:.3g}, allowed {most:g}" for name, x, most in held if not x <= most]


def worst(engine: Logprobs, trainer: Logprobs) -> int:
    """Return the index of the completion with the largest gap."""
    each = [figures([x], [y])[K3_KL] for x, y in zip(engine, trainer, strict=True)]
    return int(torch.tensor(each).argmax())


def likely_excess(logits: torch.Tensor, tokens: torch.Tensor, request: Request) -> float:
    """Return the Kolmogorov distance of the draws from the model, negative if they are too rare.

    With the tokens in order of likelihood, a fair draw falls anywhere in their total probability
    with the same chance, whatever the position and whatever came before.
    """
    ordered, order = (logits / request.temperature).softmax(-1).sort(-1, descending=True)
    ordered[ordered.cumsum(-1) - ordered >= request.top_p] = 0
    if request.top_k > 0:
        ordered[:, request.top_k :] = 0
    ordered /= ordered.sum(-1, keepdim=True)
    is_drawn = order == tokens[:, None]
    within = torch.rand(len(tokens), generator=torch.Generator().manual_seed(0))
    places = (ordered.cumsum(-1)[is_drawn] - within * ordered[is_drawn]).sort().values
    excesses = (torch.arange(len(tokens)) + 0.5) / len(tokens) - places
    return float(excesses[excesses.abs().argmax()])
