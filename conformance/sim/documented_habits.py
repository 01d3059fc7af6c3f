"""Habits that a vendor's documents or source state for single kernels and calls.

Each imitates what is written there. None was compared with the hardware. Those that fail a
*should* check have a waiver in the shipped matrix, which links to the same source.
"""

from collections.abc import Callable
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from conformance.sim import kernels

aten = torch.ops.aten
Kernel = Callable[..., Any]
# The release of CANN whose documents Ascend's habits follow.
CANN_VERSION = "9.0.0"
# A product is split into parts of at least so many terms, and into at most so many parts.
_SHORTEST_PART, _MOST_PARTS = 128, 32
# With more results than this, a card is busy enough without a split.
_MOST_SPLIT_RESULTS = 1 << 16
# A registration lasts only as long as its library.
_libraries: list[torch.library.Library] = []


def _in_place_of(*packets: Any) -> Callable[[Kernel], None]:
    """Have these operators call the decorated function, with the usual kernel first."""
    run = kernels.run_kernel

    def install(kernel: Kernel) -> None:
        def choose(op: Any, args: Any, kwargs: dict[str, Any]) -> Any:
            if op.overloadpacket not in packets:
                return run(op, args, kwargs)
            return kernel(lambda *given, **named: run(op, given, named), *args, **kwargs)

        kernels.run_kernel = choose

    return install


def _ahead_of(*overloads: Any) -> Callable[[Callable[..., None]], None]:
    """Call the decorated function before operators that torch builds from others."""

    def install(inspect: Callable[..., None]) -> None:
        _libraries.append(library := torch.library.Library("aten", "IMPL"))
        for op in overloads:

            def kernel(*args: Any, op: Any = op, **kwargs: Any) -> Any:
                inspect(*args)
                return op._op_dk(torch._C.DispatchKey.CompositeExplicitAutograd, *args, **kwargs)

            library.impl(op, kernel, "PrivateUse1")

    return install


def tanh_gelu() -> None:
    """GELU and its gradient are the tanh form, whichever is asked for.

    After op-plugin's GeluOutKernelNpuOpApi.cpp, without TORCH_NPU_USE_COMPATIBLE_IMPL=1.
    """

    @_in_place_of(aten.gelu, aten.gelu_, aten.gelu_backward)
    def _(run: Kernel, *args: Any, **named: Any) -> Any:
        return run(*args, **{**named, "approximate": "tanh"})


def short_remainders() -> None:
    """An int32 remainder is computed in fp32, and so is right only up to 2^24.

    After the page of aclnnRemainderTensorTensor, which promises no more.
    """

    @_in_place_of(aten.remainder, aten.remainder_)
    def _(run: Kernel, dividend: Any, divisor: Any, **named: Any) -> Any:
        if not (isinstance(dividend, Tensor) and dividend.dtype is torch.int32):
            return run(dividend, divisor, **named)
        rounded = torch.remainder(dividend.float().long(), divisor)
        return run(dividend, divisor, **named).copy_(rounded)


def coarse_exponential() -> None:
    """An exponential draw is the logarithm of a uniform one, with each step in the result's dtype.

    After op-plugin's ExponentialKernelNpuOpApi.cpp.
    """

    @_in_place_of(aten.exponential_)
    def _(run: Kernel, result: Tensor, rate: float = 1.0, **named: Any) -> Any:
        # At worst, a uniform draw has only as many values as the dtype has mantissas.
        step = torch.finfo(result.dtype).eps
        uniform = 1 - (torch.rand(result.shape, **named) // step * step).to(result.dtype)
        return result.copy_(uniform.clamp_(max=1 - step / 2).log_().mul_(-1 / rate))


def missing_kernels() -> None:
    """Some operators refuse a dtype, an argument or an empty tensor.

    After the pages of aclnnMaxDim, aclnnLinalgVectorNorm, aclnnForeachAddcmulScalarV2 and
    aclnnForeachAddcdivScalarList, for Atlas A2.
    """

    def refuse(is_missing: bool) -> None:
        if is_missing:
            raise RuntimeError("sim error: no kernel takes these parameters")

    @_in_place_of(aten.max)
    def _(run: Kernel, values: Tensor, *rest: Any, **named: Any) -> Any:
        refuse(values.dtype is torch.int32 and bool(rest) and isinstance(rest[0], int))
        return run(values, *rest, **named)

    @_in_place_of(aten.linalg_vector_norm)
    def _(run: Kernel, values: Tensor, order: float = 2, *rest: Any, **named: Any) -> Any:
        refuse(abs(order) == torch.inf)
        return run(values, order, *rest, **named)

    @_ahead_of(aten._foreach_addcmul_.Scalar, aten._foreach_addcdiv_.ScalarList)
    def _(tensors: list[Tensor], *_: Any) -> None:
        refuse(not all(map(Tensor.numel, tensors)))


def one_message_per_peer() -> None:
    """A batch may not hold two sends to one peer, or two receives from one.

    After the page of HcclBatchSendRecv, up to CANN 9.0.
    """
    start = dist.batch_isend_irecv

    def batch(messages: list[dist.P2POp]) -> Any:
        if len({(each.op, each.peer) for each in messages}) < len(messages):
            raise RuntimeError("simccl: a batch has two messages for one peer")
        return start(messages)

    vars(dist)["batch_isend_irecv"] = batch


def dense_chunks() -> None:
    """`_chunk_cat` views each input as chunks, which most strided tensors refuse.

    After TensorShape.cpp of MetaX's mcPytorch, and of any torch before 2.9.
    """

    @_ahead_of(aten._chunk_cat.default, aten._chunk_cat.out)
    def _(tensors: list[Tensor], dim: int, chunks: int) -> None:
        # The others are copied, to be padded.
        for each in (x for x in tensors if x.shape[dim] % chunks == 0):
            each.view(*each.shape[:dim], chunks, -1)


def split_products() -> None:
    """A half-precision product with few results splits its sums. It rounds each part to its dtype,
    and adds the parts in fp32.

    After cuBLASLt's CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE, which torch allows by default.
    """

    @_in_place_of(aten.mm)
    def _(run: Kernel, left: Tensor, right: Tensor, *rest: Any, **named: Any) -> Any:
        result = run(left, right, *rest, **named)
        parts = min(_MOST_PARTS, left.shape[1] // _SHORTEST_PART)
        if result.itemsize != 2 or parts < 2 or result.numel() > _MOST_SPLIT_RESULTS:
            return result
        total = torch.zeros(result.shape)
        for some, others in zip(left.chunk(parts, 1), right.chunk(parts), strict=True):
            total += (some.float() @ others.float()).to(result.dtype)
        return result.copy_(total)
