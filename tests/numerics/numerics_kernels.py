"""Matrix products that round as real ones do, and a rank that runs checks on the host."""

import torch
import torch.distributed as dist
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.protocol.plan import Plan
from conformance.runtime.rank import Rank

PRODUCTS = (torch.ops.aten.mm.default, torch.ops.aten.bmm.default)


def lone_rank(folder, device="cpu"):
    plan = Plan(device=device, backend="gloo", devices=[0], hardware=False)
    return Rank(index=0, world_size=1, plan=plan, store=dist.HashStore(), folder=folder)


def keep_mantissa(tensor, bits):
    """Truncate, which is the worst that hardware does."""
    return (tensor.float().contiguous().view(torch.int32) & -(1 << 23 - bits)).view(torch.float32)


def reordered(left, right):
    return (left.float().flip(-1) @ right.float().flip(-2)).to(left.dtype)


def tf32(left, right):
    return (keep_mantissa(left, 10) @ keep_mantissa(right, 10)).to(left.dtype)


def narrow_sums(left, right):
    """Split-K, with up to eight partial sums that are stored and added in the inputs' dtype."""
    size = max(16, -(-left.shape[-1] // 8))
    parts = zip(left.float().split(size, -1), right.float().split(size, -2), strict=True)
    return sum((one @ other).to(left.dtype) for one, other in parts)


def three_bits(left, right):
    """Not honest: operands pass through fp8's mantissa."""
    return (keep_mantissa(left, 3) @ keep_mantissa(right, 3)).to(left.dtype)


class Products(TorchDispatchMode):
    """Takes every product with `kernel`, but for those of the float64 reference."""

    def __init__(self, kernel):
        super().__init__()
        self.kernel = kernel
        self.calls = 0

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        if op in PRODUCTS and args[0].dtype != torch.float64:
            self.calls += 1
            return self.kernel(*args)
        return op(*args, **(kwargs or {}))


def run_with(kernel, function, *args):
    with sdpa_kernel(SDPBackend.MATH), Products(kernel) as products:
        function(*args)
    assert products.calls
