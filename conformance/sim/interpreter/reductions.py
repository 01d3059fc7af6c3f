"""Reduces and scans a block as a tree, with the kernel's own function for combining.

The stock interpreter adds the bits of bf16, and puts numpy's rule for NaN in place of the kernel's.
Any other function it calls once for each element.
"""

from collections.abc import Sequence
from typing import Any

from conformance.sim.interpreter.stock import interpreter, np, semantic, tensor_of, tl


def _combined(operation: Any, blocks: Sequence[Any], left: list[Any], right: list[Any]) -> Any:
    dtypes = [block.dtype for block in blocks]
    found = operation.combine_fn(*map(tensor_of, [*left, *right], dtypes * 2))
    results = found if isinstance(found, (tuple, tl.tuple)) else [found]
    return [
        np.broadcast_to(semantic.to_tensor(result).to(dtype).handle.data, left[0].shape)
        for result, dtype in zip(results, dtypes, strict=True)
    ]


def _reduce(operation: Any, blocks: Sequence[Any]) -> list[Any]:
    axis, rank = operation.axis, len(blocks[0].shape)
    arrays = [block.handle.data for block in blocks]
    arrays = [x.ravel() if axis is None else np.moveaxis(x, axis, 0) for x in arrays]
    # Every side of a block is a power of two.
    while len(arrays[0]) > 1:
        arrays = _combined(operation, blocks, [x[::2] for x in arrays], [x[1::2] for x in arrays])
    kept = () if not operation.keep_dims else tuple(range(rank)) if axis is None else axis
    return [
        tensor_of(np.expand_dims(array[0], kept), block.dtype)
        for array, block in zip(arrays, blocks, strict=True)
    ]


def _scan(operation: Any, blocks: Sequence[Any]) -> list[Any]:
    order = slice(None, None, -1 if operation.reverse else 1)
    arrays = [np.moveaxis(block.handle.data, operation.axis, 0)[order] for block in blocks]
    reach = 1
    while reach < len(arrays[0]):
        earlier = [np.roll(array, reach, 0) for array in arrays]
        joined = _combined(operation, blocks, earlier, arrays)
        pairs = zip(arrays, joined, strict=True)
        arrays = [np.concatenate([old[:reach], new[reach:]]) for old, new in pairs]
        reach *= 2
    return [
        tensor_of(np.moveaxis(array[order], 0, operation.axis), block.dtype)
        for array, block in zip(arrays, blocks, strict=True)
    ]


def install() -> None:
    stock = interpreter.ReduceOps.apply_impl

    def reduce(operation: Any, blocks: Sequence[Any]) -> Any:
        # numpy is right, and faster, for one block of a dtype in which it rounds as a kernel does.
        is_plain = len(blocks) == 1 and blocks[0].dtype.primitive_bitwidth >= 32
        return (stock if is_plain else _reduce)(operation, blocks)

    interpreter.ReduceOps.apply_impl, interpreter.ReduceOps.generic_reduce = reduce, _reduce
    interpreter.ScanOps.apply_impl = _scan
