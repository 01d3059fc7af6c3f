"""Honest kernels that round as real ones do, and a rank to run them on the host."""

from dataclasses import dataclass
from pathlib import Path

import torch
import torch.distributed as dist

from conformance.protocol.plan import Plan
from conformance.runtime.rank import Rank


def host_rank(*attention):
    plan = Plan(device="cpu", backend="gloo", devices=[0], attention=list(attention))
    return Rank(index=0, world_size=1, plan=plan, store=dist.HashStore(), folder=Path())


def truncate_to_tf32(tensor):
    return (tensor.contiguous().view(torch.int32) & -(1 << 13)).view(torch.float32)


@dataclass(frozen=True)
class Tiled:
    """Online softmax over tiles of keys, with a backward pass that recomputes the weights."""

    tile: int = 128
    reverse: bool = False
    tf32: bool = False
    # Scores, and the running sums after each tile, are stored in the inputs' dtype.
    narrow: bool = False
    flush: bool = False

    def __call__(self, problem, inputs):
        dtype, scale = problem.dtype, problem.softmax_scale

        def operand(tensor):
            tensor = tensor.to(dtype).float()
            if self.flush:
                tensor = tensor * (tensor.abs() >= torch.finfo(dtype).tiny)
            return truncate_to_tf32(tensor) if self.tf32 else tensor

        def stored(tensor):
            return tensor.to(dtype).float() if self.narrow else tensor

        query = operand(inputs.query)
        key, value = (
            operand(one).repeat_interleave(problem.group, 1) for one in (inputs.key, inputs.value)
        )
        hidden = ~problem.visibility.visible()[:, None]
        scores = stored(stored(query @ key.mT) * scale + (problem.bias() if problem.biased else 0))
        scores.masked_fill_(hidden, -torch.inf)

        top = torch.full((*query.shape[:3], 1), -1e30)
        total, output = torch.zeros_like(top), torch.zeros(*query.shape[:3], value.shape[-1])
        for tile in self._tiles(key):
            higher = torch.maximum(top, scores[..., tile].amax(-1, keepdim=True))
            weights, shrink = (scores[..., tile] - higher).exp(), (top - higher).exp()
            total = stored(total * shrink + weights.sum(-1, keepdim=True))
            output = stored(output * shrink + operand(weights) @ value[:, :, tile])
            top = higher
        total = total.clamp(min=1)
        results = {"output": (output / total).to(dtype)}
        if inputs.upstream is None:
            return results

        def product(left, right):
            result = 0
            for tile in self._tiles(right):
                result = stored(result + left[..., tile] @ right[:, :, tile])
            return result

        def shared(gradient):
            return gradient.to(dtype).unflatten(1, (-1, problem.group)).sum(2)

        upstream = operand(inputs.upstream)
        weights = (scores - top).exp() / total
        mean = (upstream * results["output"]).sum(-1, keepdim=True)
        score_gradient = operand(weights * (stored(upstream @ value.mT) - mean))
        return results | {
            "query gradient": (product(score_gradient, key) * scale).to(dtype),
            "key gradient": shared(product(score_gradient.mT, query) * scale),
            "value gradient": shared(product(operand(weights).mT, upstream)),
        }

    def _tiles(self, tensor):
        tiles = [slice(start, start + self.tile) for start in range(0, tensor.shape[2], self.tile)]
        return tiles[::-1] if self.reverse else tiles


def unfused(problem, inputs):
    """One operator after another, each result rounded to the inputs' dtype, under autograd."""

    def rounded(tensor):
        return tensor.to(problem.dtype).float()

    leaves = [one.clone().requires_grad_() for one in (inputs.query, inputs.key, inputs.value)]
    key, value = (one.repeat_interleave(problem.group, 1).float() for one in leaves[1:])
    # As torch's math path, which scales each operand by the square root.
    query, key = (rounded(one.float() * problem.softmax_scale**0.5) for one in (leaves[0], key))
    scores = rounded(rounded(query @ key.mT) + (problem.bias() if problem.biased else 0))
    visible = problem.visibility.visible()[:, None]
    weights = rounded(scores.masked_fill(~visible, -10000).softmax(-1)) * visible
    output = (weights @ value).to(problem.dtype)
    results = {"output": output.detach()}
    if inputs.upstream is not None:
        names = ("query gradient", "key gradient", "value gradient")
        results |= zip(names, torch.autograd.grad(output, leaves, inputs.upstream), strict=True)
    return results


def honest_kernels(dtype):
    kernels = {"tiled": Tiled(), "reversed": Tiled(tile=32, reverse=True), "unfused": unfused}
    if dtype is torch.float32:
        return kernels | {"tf32": Tiled(tf32=True)}
    kernels["narrow sums"] = Tiled(tile=64, narrow=True)
    return kernels | ({"flushing": Tiled(flush=True)} if dtype is torch.float16 else {})
