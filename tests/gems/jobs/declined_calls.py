"""Makes calls that the interpreter declines, and asserts that each is right all the same."""

import torch
import triton
import triton.language as tl
from triton.language.extra import libdevice

from conformance.oracles.references import PassThrough
from conformance.sim.gems import routing, torch_gems  # noqa: F401


@triton.jit
def increment(x):
    tl.store(x, tl.load(x) + 1)


@triton.jit
def bessel(x):
    tl.store(x, libdevice.j0(tl.load(x)))


def stops_halfway(x):
    increment[(1,)](x)
    bessel[(1,)](x)


# A number keeps the precision that it has for the host's kernel.
large = torch.randn(1 << 16).bfloat16()
assert torch.equal((large.to("sim") * 0.1).cpu(), large * 0.1)

# A composite operator keeps its gradient.
rows, weight = torch.randn(8, 16, requires_grad=True), torch.randn(16)
torch.rms_norm(rows, [16], weight).sum().backward()
moved = rows.detach().to("sim").requires_grad_()
with PassThrough():
    torch.rms_norm(moved, [16], weight.to("sim")).sum().backward()
torch.testing.assert_close(moved.grad.cpu(), rows.grad)

# What the call has written until then is undone.
registrar = routing.Registrar()
registrar.impl("acos_", stops_halfway, "PrivateUse1")
registrar.register()
assert torch.ones(1).to("sim").acos_().item() == 0

assert 0 <= torch.rand(1, device="sim").item() < 1
assert (-torch.ones(1).to("sim")).item() == -1
