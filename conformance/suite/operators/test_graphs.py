"""Capturing work in a graph and replaying it, as engines do for each decoded token."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence

import pytest
import torch
from torch import Tensor

from conformance.oracles.assertions import assert_close, assert_exact, assert_near, assert_true
from conformance.oracles.inputs import TRAINING_DTYPES, generator, integers
from conformance.oracles.tolerances.device import SAMPLING_DEVIATIONS
from conformance.oracles.tolerances.modes import LAYER_ROUNDINGS, unit
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.operators import graph_decoder as decoder
from conformance.suite.operators.graph_capture import capture
from conformance.suite.operators.mode_formulas import FORMULAS, Trial, evaluate, sizes
from conformance.suite.shared.input_sweep import sweep
from conformance.suite.shared.recording import recorded_as

WIDTH = 64
# Sums of two integers below it are exact in every training dtype, and in TF32.
MODULUS = 101


def _residues(rows: int, seed: int) -> Tensor:
    return integers(rows, WIDTH, low=0, high=MODULUS, seed=seed).float()


def _permutation(seed: int) -> Tensor:
    return torch.eye(WIDTH)[torch.randperm(WIDTH, generator=generator(seed))]


def _chain(kernels: int, state: Tensor, addend: Tensor, permutation: Tensor) -> Tensor:
    """About that many kernels, fills and copies. Each is exact, and none loses information."""
    for at in range(0, kernels, 8):
        state = torch.zeros_like(state).add_(state @ permutation)
        # Each round reads another row, so that no two rounds are alike.
        state = (state + addend[at // 8 % len(addend)]).clone()
        state = torch.where(state >= MODULUS, state - MODULUS, state)
    return state


def _chain_operands(rows: int, seed: int) -> list[Tensor]:
    return [_residues(rows, seed), _residues(7, seed + 1), _permutation(seed)]


def _write(targets: Sequence[Tensor], sources: Sequence[Tensor]) -> None:
    for target, source in zip(targets, sources, strict=True):
        target.copy_(source)


@check(level="should", ranks=1, group=False, guards="rollouts with the newest tokens and weights")
@pytest.mark.optional
@pytest.mark.parametrize("kernels", [8, 64, 256, 640, pytest.param(4096, marks=pytest.mark.full)])
@recorded_as("graph")
def test_replay_reads_current_memory(rank: Rank, kernels: int) -> None:
    """A replay of a short or a long graph sees each input and weight as it is now, whether the
    host or a kernel wrote it, and with no wait between replays."""
    rank.api.require("Graph")
    host = _chain_operands(33, 0)
    given = [rank.put(one) for one in host]
    graph, output = capture(rank, lambda: _chain(kernels, *given))

    names = ("the input", "a bias", "a weight")
    # A change from the device is queued behind the last replay. One from the host may wait.
    changes = [(at, source) for source in ("device", "host") for at in range(len(names))]
    changes *= 4 if rank.full_size else 1
    fresh = [_chain_operands(33, 2 * turn + 2)[at] for turn, (at, _) in enumerate(changes)]
    staged = [rank.put(one) for one in fresh]
    graph.replay()
    seen = [("the first replay", output.clone(), list(host))]
    for turn, (at, source) in enumerate(changes):
        host[at] = fresh[turn]
        given[at].copy_((staged if source == "device" else fresh)[turn])
        graph.replay()
        what = f"replay {turn + 2}, after the {source} changed {names[at]}"
        seen.append((what, output.clone(), list(host)))
    for what, result, operands in seen:
        assert_exact(result, _chain(kernels, *operands), what)


@check(level="should", ranks=1, group=False, guards="engines that mix graphs and eager kernels")
@pytest.mark.optional
@recorded_as("graph")
def test_replays_keep_their_order(rank: Rank) -> None:
    """Replays of two graphs and eager kernels, all on one state and with no wait, each take
    effect once and in the order of their launch."""
    rank.api.require("Graph")
    expected, *weights = _chain_operands(5, 0)
    state, *given = (rank.put(one) for one in (expected, *weights))
    lengths = (8, 24, 16)

    def advance(kernels: int) -> None:
        state.copy_(_chain(kernels, state, *given))

    steps = [functools.partial(advance, kernels) for kernels in lengths]
    graphs = [capture(rank, step)[0] for step in steps[:2]]
    launches = [*(graph.replay for graph in graphs), steps[2]]
    state.copy_(expected)
    order = integers(600 if rank.full_size else 30, low=0, high=3, seed=0).tolist()
    for at in order:
        launches[at]()
    for at in order:
        expected = _chain(lengths[at], expected, *weights)
    assert_exact(state, expected, f"state after {len(order)} launches")


@check(level="should", ranks=1, group=False, guards="one graph for each batch size")
@pytest.mark.optional
@recorded_as("graph")
def test_graphs_share_a_pool(rank: Rank) -> None:
    """Graphs of several sizes in one memory pool replay rightly in any order, and leave alone
    what was allocated after them."""
    rank.api.require("Graph")
    batches = (512, 256, 136, 64, 24, 8, 4, 2, 1)
    inputs, *weights = _chain_operands(batches[0], 0)
    buffer, *given = (rank.put(one) for one in (inputs, *weights))
    graphs, pool = {}, None
    # As engines do: the largest first, and each reads the start of one buffer.
    for batch in batches:
        graphs[batch] = capture(rank, functools.partial(_chain, 16, buffer[:batch], *given), pool)
        pool = graphs[batch][0].pool()
    if rank.api.has("empty_cache"):
        rank.api.empty_cache()
    bystanders = {batch: rank.put(_residues(batch, batch)) for batch in batches}

    for turn in torch.randperm(2 * len(batches), generator=generator(0)).tolist():
        batch = batches[turn % len(batches)]
        graph, output = graphs[batch]
        inputs = _residues(batch, turn + 2)
        buffer[:batch].copy_(inputs)
        graph.replay()
        # At once, since another graph of the pool may use this memory.
        assert_exact(output, _chain(16, inputs, *weights), f"replay for a batch of {batch}")
    for batch, tensor in bystanders.items():
        assert_exact(tensor, _residues(batch, batch), "a tensor allocated after the captures")


@check(level="should", ranks=1, group=False, guards="sampling inside a graph")
@pytest.mark.optional
@pytest.mark.parametrize("operator", ["uniform_", "normal_", "exponential_", "bernoulli_"])
@recorded_as("graph")
def test_replay_draws_new_numbers(rank: Rank, operator: str) -> None:
    """Each random operator of each replay, and an eager one between them, draws its own numbers
    from the right distribution."""
    rank.api.require("Graph")
    count = 16_384
    median = {"normal_": 0.0, "exponential_": math.log(2)}.get(operator, 0.5)

    def draw() -> Tensor:
        drawn: Tensor = getattr(torch.empty(count, device=rank.device), operator)()
        return drawn

    rank.seed(0)
    graph, outputs = capture(rank, lambda: (draw(), draw()))
    draws = []
    for _ in range(3):
        graph.replay()
        draws += [*(output.cpu() for output in outputs), draw().cpu()]
    assert_true(torch.stack(draws).isfinite().all(), "a draw is NaN or infinite, required none")
    signs = (torch.stack(draws) > median).double() * 2 - 1
    bound = SAMPLING_DEVIATIONS / count**0.5
    assert_close(signs.mean(1), torch.zeros(len(draws)), bound, "each draw's lean from the median")
    assert_close(signs @ signs.T / count, torch.eye(len(draws)), bound, "correlation of two draws")


@check(level="should", ranks=1, group=False, guards="losses and training steps inside a graph")
@pytest.mark.optional
@pytest.mark.parametrize("formula", FORMULAS)
@recorded_as("graph")
def test_replayed_formula(rank: Rank, formula: str) -> None:
    """A function that was captured alone or with its backward pass agrees with float64 on new
    operands, in each replay."""
    rank.api.require("Graph")
    many, wide, few = sizes(rank, formula)

    def judge(call: tuple[tuple[int, int], torch.dtype, bool]) -> None:
        size, dtype, backward = call
        trials = [Trial(formula, *size, dtype, seed, backward=backward) for seed in range(2)]
        operands, upstream = trials[0].put(rank)
        function = FORMULAS[formula].function
        graph, results = capture(rank, lambda: evaluate(function, operands, upstream))
        for trial in reversed(trials):
            _write([*operands, *upstream], [*trial.operands, *trial.upstream])
            graph.replay()
            trial.judge(rank, results)

    calls = [
        (many, torch.float32, True),
        (wide, torch.bfloat16, False),
        (few, torch.float16, False),
    ]
    sweep(rank, calls, judge, lambda call: "{} in {}, backward={}".format(*call))


@check(level="should", ranks=1, group=False, guards="every token that an engine decodes")
@pytest.mark.optional
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@recorded_as("graph")
def test_replayed_decode_step(rank: Rank, dtype: torch.dtype) -> None:
    """Replays of a decoder layer's step fill its cache and give the logits of float64, before and
    after a weight sync."""
    rank.api.require("Graph")
    share = LAYER_ROUNDINGS * unit(dtype, products=True)

    def judge(batch: int) -> None:
        # Sequences of many lengths, some of which grow past a tile's edge.
        start = torch.tensor([0, 125, 61, 14, 150])[torch.arange(batch) % 5]
        stale = decoder.cache(batch, dtype)
        layer = {name: rank.put(one) for name, one in decoder.weights(dtype, 0).items()}
        cache, tokens, positions = rank.put(stale), rank.put(start), rank.put(start)
        graph, logits = capture(rank, lambda: decoder.step(layer, cache, tokens, positions))
        _write([cache, positions], [stale, start])
        exact_cache = stale.double()
        for turn in range(6):
            if turn % 3 == 0:
                synced = decoder.weights(dtype, turn + 1)
                _write(list(layer.values()), list(synced.values()))
                exact_layer = {name: one.double() for name, one in synced.items()}
            fed = integers(batch, low=0, high=decoder.VOCABULARY, seed=turn)
            tokens.copy_(fed)
            graph.replay()
            exact = decoder.step(
                exact_layer, exact_cache, fed, start + turn, decoder.plain_attention
            )
            for row, found in enumerate(logits.cpu()):
                assert_near(found, exact[row], share, f"logits of sequence {row} in step {turn}")
        assert_close(cache, exact_cache, share * (exact_cache.abs() + 1), "the cache")

    sweep(rank, (1, 5, 24) if rank.full_size else (1, 5), judge, "a batch of {}".format)
