"""Training with the settings that jobs turn on, against plain code on the host."""

from __future__ import annotations

import os
from dataclasses import replace
from unittest import mock

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_same_bits
from conformance.runtime.check import check, need, probing
from conformance.runtime.rank import Rank
from conformance.suite.models import settings, stepping
from conformance.suite.models.architectures import ARCHITECTURES
from conformance.suite.models.building import TRANSFORMERS
from conformance.suite.models.fused import installed_kernels, use_installed_kernels
from conformance.suite.models.oracle import Task, oracle_for
from conformance.suite.models.passes import Outcome, gradients_of
from conformance.suite.shared.meshes import mesh_of
from conformance.suite.shared.modes import deterministic_mode

# The first makes gradients overflow fp16. The second leaves them far from both of its ends.
TOO_LARGE_SCALE, SOUND_SCALE = 2.0**24, 2.0**4
# As verl's `full_determinism` sets them.
DETERMINISTIC_VARIABLES = {
    "CUBLAS_WORKSPACE_CONFIG": ":16:8",
    "HCCL_DETERMINISTIC": "true",
    "CLOSE_MATMUL_K_SHIFT": "1",
}
# A kernel with atomic sums can repeat itself once or twice by chance.
DETERMINISTIC_RUNS = 4


@check(level="should", ranks=1, group=False, guards="verl's default attention")
@pytest.mark.parametrize(
    ("architecture", "layout"),
    [
        *((name, "packed" if each.packs else "padded") for name, each in ARCHITECTURES.items()),
        *(("qwen3", layout) for layout in ("separate", "padded", "decoded")),
    ],
)
def test_flash_attention(rank: Rank, architecture: str, layout: str) -> None:
    """With transformers' `flash_attention_2`, the log-probabilities and every gradient match those
    of plain attention on the host."""
    task = Task(architecture, layout, backward=layout != "decoded")
    use_installed_kernels(rank)
    model = task.model(torch.bfloat16).to(rank.device)
    settings.use_flash_attention(model)
    with oracle_for(task) as oracle, installed_kernels(rank):
        rank.record("share-of-bound", f"{oracle.judge(task.run(model), torch.bfloat16):.2f}")


@check(level="must", ranks=1, group=False, guards="verl's default, which saves memory")
@pytest.mark.parametrize("architecture", ["qwen3", "qwen3_moe", "qwen3_5", "qwen3_vl"])
def test_activation_checkpointing(rank: Rank, architecture: str) -> None:
    """When the backward pass computes each layer again, every gradient matches the host's."""
    task, calls = Task(architecture, "padded"), list[None]()
    with oracle_for(task) as oracle, installed_kernels(rank):
        model = task.model(torch.bfloat16).to(rank.device).train()
        model.gradient_checkpointing_enable(gradient_checkpointing_kwargs={"use_reentrant": False})
        first_norm = settings.blocks_of(model)[-1].input_layernorm
        first_norm.register_forward_pre_hook(lambda *_: calls.append(None))
        found = task.run(model)
        if len(calls) != 2:
            raise TRANSFORMERS.drift(f"{architecture} does not compute its layers again")
        rank.record("share-of-bound", f"{oracle.judge(found, torch.bfloat16):.2f}")


@check(level="should", ranks=1, group=False, guards="training in fp16")
@pytest.mark.parametrize("architecture", ["qwen3", "qwen3_moe"])
def test_float16_with_loss_scaling(rank: Rank, architecture: str) -> None:
    """Under autocast to fp16, a step whose gradients overflow is skipped and lowers the scale. At
    the lower scale, the gradients and the step match the host's."""
    task = Task(architecture, "padded")
    with oracle_for(task) as oracle, installed_kernels(rank):
        model = task.model(torch.float32).to(rank.device)
        optimizer = stepping.new_optimizer(model)
        before = stepping.state_of(model, optimizer)

        def scaled_pass() -> Outcome:
            optimizer.zero_grad()
            scale = float(scaler.scale(rank.put(torch.ones(()))))
            found = replace(task, loss_scale=scale, autocast=torch.float16).run(model)
            scaler.unscale_(optimizer)
            return replace(found, gradients=gradients_of(model))

        with probing("fp16 with loss scaling"):
            backoff = SOUND_SCALE / TOO_LARGE_SCALE
            make_scaler = need("torch.amp:GradScaler")
            scaler = make_scaler(rank.device.type, TOO_LARGE_SCALE, backoff_factor=backoff)
            scaled_pass()
            scaler.step(optimizer)
            scaler.update()
        for name, weight in stepping.weights_of(model).items():
            assert_same_bits(weight, before.weights[name], f"{name} after a step that overflowed")
        assert_equal(scaler.get_scale(), SOUND_SCALE, "the scale after a step that overflowed")

        found = scaled_pass()
        rank.record("share-of-bound", f"{oracle.judge(found, torch.float16):.2f}")
    norm = stepping.clip(model)
    scaler.step(optimizer)
    stepping.assert_stepped(model, before, found.gradients, norm)


@check(level="should", ranks=1, group=False, guards="training with compiled layers")
@pytest.mark.parametrize(
    "architecture",
    # Each takes the compiler about a minute, and the endurance loop compiles qwen3.
    ["llama", *(pytest.param(name, marks=pytest.mark.full) for name in ("qwen2", "qwen3"))],
)
def test_compiled_blocks(rank: Rank, architecture: str) -> None:
    """With each layer under torch.compile, the log-probabilities and every gradient match those of
    eager code on the host."""
    task = Task(architecture, "padded")
    use_installed_kernels(rank)
    with oracle_for(task) as oracle:
        model = task.model(torch.bfloat16).to(rank.device)
        with probing("torch.compile"):
            torch.compiler.reset()
            settings.compile_blocks(rank, model)
            found = task.run(model)
        rank.record("share-of-bound", f"{oracle.judge(found, torch.bfloat16):.2f}")


@check(level="should", ranks="all", guards="sharded runs that can be reproduced")
def test_deterministic_training(rank: Rank) -> None:
    """In deterministic mode, FSDP2's gradients match the host's, and every bit of them and of the
    stepped weights repeats."""
    # A sum in fp32 of bf16 gradients of one size would be exact, and so hide its order.
    scales = [301.0 ** -(index % 4) for index in range(rank.world_size)]
    task = Task("qwen3", "padded")
    use_installed_kernels(rank)

    def train() -> tuple[Outcome, dict[str, torch.Tensor]]:
        model = settings.shard(task.model(torch.float32).to(rank.device), mesh)
        found = replace(task, loss_scale=scales[rank.index]).run(model)
        return found, stepping.take_step(model, found.gradients)

    with mesh_of(rank, rank.world_size) as mesh:
        # So that a defect which has nothing to do with the mode is not taken for a refusal.
        train()
        with mock.patch.dict(os.environ, DETERMINISTIC_VARIABLES), deterministic_mode():
            with probing("deterministic mode"):
                first, weights = train()
            others = [train() for _ in range(DETERMINISTIC_RUNS - 1)]
    for found, stepped in others:
        assert_same_bits(found.logprobs, first.logprobs, "log-probabilities of a repeated step")
        for name, gradient in found.gradients.items():
            assert_same_bits(gradient, first.gradients[name], f"repeated gradient of {name}")
            assert_same_bits(stepped[name], weights[name], f"{name} after a repeated step")
    if rank.index == 0:
        mean = sum(scales) / len(scales)
        unscaled = replace(first, gradients={x: y / mean for x, y in first.gradients.items()})
        with oracle_for(task) as oracle:
            rank.record("share-of-bound", f"{oracle.judge(unscaled, torch.bfloat16):.2f}")
