"""Train a small transformer under FSDP2, and print each step's loss. Start it with torchrun."""

import os
import sys

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.nn import functional

WIDTH, HEADS, WORDS = 128, 4, 503


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.qkv = nn.RMSNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH)
        self.mlp = nn.Sequential(
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, 4 * WIDTH),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(4 * WIDTH, WIDTH),
        )

    def forward(self, x):
        parts = self.qkv(self.norm(x)).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(*parts, is_causal=True)
        x = x + mixed.transpose(1, 2).flatten(2)
        return x + self.mlp(x)


kind, rank = os.environ["CONFORMANCE_DEVICE"], int(os.environ["RANK"])
getattr(torch, kind).set_device(rank)
dist.init_process_group(os.environ["CONFORMANCE_BACKEND"])
torch.manual_seed(0)
model = nn.Sequential(
    nn.Embedding(WORDS, WIDTH), Block(), Block(), nn.Linear(WIDTH, WORDS, bias=False)
)
policy = MixedPrecisionPolicy(torch.bfloat16, torch.float32)
mesh = init_device_mesh(kind, (dist.get_world_size(),))
for module in (model[1], model[2], model.to(kind)):
    fully_shard(module, mesh=mesh, mp_policy=policy)
optimizer = torch.optim.AdamW(model.parameters(), 1e-3)
torch.manual_seed(1 + rank)
for step in range(1, 1 + int(sys.argv[1])):
    tokens = torch.randint(WORDS, (4, 65), device=kind)
    logits = model(tokens[:, :-1]).float()
    loss = functional.cross_entropy(logits.flatten(0, 1), tokens[:, 1:].flatten())
    loss.backward()
    norm = nn.utils.clip_grad_norm_(model.parameters(), 1.0).full_tensor()
    optimizer.step()
    optimizer.zero_grad()
    dist.all_reduce(loss := loss.detach(), dist.ReduceOp.AVG)
    if rank == 0:
        print(f"step={step} loss={loss.item()!r} grad_norm={norm.item()!r}", flush=True)
dist.destroy_process_group()
