"""Makes each call that some release of FlagGems gets wrong."""

import os

import torch

device = os.environ["CONFORMANCE_DEVICE"]
x = torch.randn(8, 20, generator=torch.Generator().manual_seed(0)).to(device)
leaf = x.detach().requires_grad_()
torch.where(leaf > 0, leaf, 0.0).sum().backward()
(leaf[:, 4:] * 2).sum().backward()
x[:, :3].sum()
x[:, :3].mean()
x[:, torch.tensor([3, 1]).to(device)]
