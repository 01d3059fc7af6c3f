"""Calls on which an honest device may differ from a wide reference. Each prints a digest."""

import hashlib
import os
import random
import threading

import torch
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

DEVICE = os.environ["CONFORMANCE_DEVICE"]


def new(*shape, dtype=torch.float32):
    return torch.randn(shape, device=DEVICE, dtype=dtype)


def repeated_indices():
    index = torch.tensor([0, 0, 1, 0], device=DEVICE)
    return new(3, 4).index_put((index,), new(4, 4)), new(3).scatter(0, index, new(4))


def rounded_numbers():
    near = torch.full((8,), 0.9, dtype=torch.bfloat16, device=DEVICE)
    return near < 0.9, near == 0.9, torch.div(near.float(), 0.1, rounding_mode="floor")


def tiny_and_huge():
    return (new(64) * 1e-25).norm(), (new(64) * 1e20).sum(), new(8).double().exp()


def masks():
    lowest = torch.finfo(torch.float32).min
    mask = torch.full((9, 9), lowest, device=DEVICE).triu(1)
    hidden = new(9, 9).masked_fill(mask < 0, -torch.inf)
    return (new(9, 9) + mask + mask).softmax(-1), hidden.log_softmax(-1), mask.bfloat16()


def sampling():
    weights = new(4, 600, dtype=torch.bfloat16).softmax(-1)
    drawn = torch.rand(900, device=DEVICE), torch.randperm(50, device=DEVICE)
    return (
        weights.sort(),
        weights.topk(9),
        weights.float().multinomial(2),
        weights.cumsum(-1),
        drawn,
    )


def mixed_precision():
    model = nn.Sequential(
        nn.Conv1d(8, 8, 3), nn.GroupNorm(2, 8), nn.SiLU(), nn.Linear(14, 32), nn.LogSigmoid()
    ).to(DEVICE)
    with torch.autocast(DEVICE, torch.bfloat16):
        loss = checkpoint(model, new(2, 8, 16), use_reentrant=False).float().mean()
    loss.backward()
    torch.optim.AdamW(model.parameters(), fused=True).step()
    return list(model.parameters())


def attention():
    query, key, value = (
        new(2, x, 33, 16, dtype=torch.bfloat16).requires_grad_() for x in (4, 2, 2)
    )
    found = functional.scaled_dot_product_attention(
        query, key, value, is_causal=True, enable_gqa=True
    )
    return found, torch.autograd.grad(found.square().sum(), (query, key, value))


@torch.inference_mode()
def inference():
    query = functional.linear(new(1, 2, 5, 8), new(8, 8), new(8)).to(torch.bfloat16)
    mask = torch.ones(5, 5, dtype=torch.bool, device=DEVICE).tril()
    found = functional.scaled_dot_product_attention(query, query, query, mask)
    return functional.rms_norm(found, (8,)).transpose(1, 2).reshape(5, -1), found.tolist()


def large():
    logits = new(2, 40, 30_000, dtype=torch.bfloat16)
    weights = [new(3_000_000), new(5)]
    torch._foreach_add_(weights, weights, alpha=0.1)
    return logits.log_softmax(-1), logits.sum(-1), logits * new(30_000), weights


def on_a_thread():
    found = []
    thread = threading.Thread(target=lambda: found.append(new(5).erf()))
    thread.start()
    thread.join()
    return found


def random_streams():
    return torch.rand(3), new(3), torch.tensor(random.random())


torch.manual_seed(0)
random.seed(0)
for part in (
    *(repeated_indices, rounded_numbers, tiny_and_huge, masks, sampling, mixed_precision),
    *(attention, inference, large, on_a_thread, random_streams),
):
    digest = hashlib.sha256()
    for each in torch.utils._pytree.tree_leaves(part()):
        digest.update(torch.as_tensor(each).detach().cpu().double().numpy().tobytes())
    print(part.__name__, digest.hexdigest()[:16])
