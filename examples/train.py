"""A small, ordinary training script, on which to try `conformance shadow`."""

import torch
from torch import nn

WORDS, WIDTH = 503, 128

device = torch.accelerator.current_accelerator() or torch.device("cpu")
torch.manual_seed(0)
model = nn.Sequential(nn.Embedding(WORDS, WIDTH), nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WORDS))
optimizer = torch.optim.AdamW(model.to(device).parameters(), lr=1e-2)
tokens = torch.randint(WORDS, (4, 66), device=device)
for step in range(1, 4):
    logits = model(tokens[:, :-1])
    loss = nn.functional.cross_entropy(logits.flatten(0, 1), tokens[:, 1:].flatten())
    loss.backward()
    optimizer.step()
    optimizer.zero_grad()
    print(f"step={step} loss={loss.item():.3f}")
