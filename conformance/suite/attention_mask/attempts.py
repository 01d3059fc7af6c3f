"""Putting one problem to several adapters, and saying which of them ran."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch

from conformance.oracles.assertions import assert_equal, assert_on
from conformance.oracles.attention import Inputs, Results
from conformance.protocol.results import NOT_IMPORTED, RAISED
from conformance.runtime.check import Unavailable, load
from conformance.runtime.health import still_computes
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask.adapters import Adapter, NotImported, NotOffered
from conformance.suite.attention_mask.adapters.sdpa import Sdpa
from conformance.suite.attention_mask.problems import Layout, Problem
from conformance.suite.shared.recording import recorder


class AdapterError(Exception):
    """An entry point raised."""


@dataclass(frozen=True, kw_only=True)
class _Unloadable(Adapter):
    """Stands for a listed adapter that would not load."""

    problem: str

    def attend(self, *_: object) -> torch.Tensor:
        raise NotImported(self.problem)


def listed(rank: Rank, problem: Problem, *, inference: bool = False) -> list[Adapter]:
    """Return the matrix's adapters for training, or for inference, that can express the problem."""
    if not rank.plan.attention:
        raise Unavailable("the matrix lists no attention adapter for this platform")
    loaded = map(load_adapter, rank.plan.attention)
    able = [each for each in loaded if each.inference == inference and each.expresses(problem)]
    if not able:
        raise Unavailable("no adapter that the matrix lists can express this case")
    return able


def try_each(rank: Rank, adapters: Sequence[Adapter], judge: Callable[[Adapter], None]) -> None:
    """Judge every adapter, then end as the worst of them did, naming each failure."""
    ran = []
    errors: dict[str, Exception] = {}
    for adapter in adapters:
        try:
            judge(adapter)
        except (AssertionError, AdapterError, Unavailable) as error:
            errors[adapter.name] = error
            # After an error a device may drop every kernel, and the next adapter would be blamed.
            if isinstance(error, AdapterError) and not still_computes(rank):
                break
        else:
            ran.append(adapter.name)

    if ran:
        rank.record("adapters", ", ".join(ran))
    if absent := [name for name, error in errors.items() if isinstance(error, NotImported)]:
        rank.record(NOT_IMPORTED, ", ".join(absent))
    # A stack need not offer an inference kernel, so one that always raises leaves no gap.
    listed_names = {x.name for x in adapters if not (isinstance(x, Sdpa) or x.inference)}
    if raised := [x for x in errors if x in listed_names and isinstance(errors[x], AdapterError)]:
        rank.record(RAISED, ", ".join(raised))
    failures = {name: x for name, x in errors.items() if not isinstance(x, Unavailable)}
    for name, reason in errors.items():
        if name not in failures and not isinstance(reason, NotOffered):
            rank.record(f"{name} did not run", reason)

    named = failures if ran or failures else errors
    for kind in (AssertionError, AdapterError, Unavailable):
        if first := next((error for error in named.values() if isinstance(error, kind)), None):
            raise kind("; ".join(f"{name}: {error}" for name, error in named.items())) from first


def run(rank: Rank, adapter: Adapter, problem: Problem, inputs: Inputs) -> Results:
    """Make the call on the device, and bring its results to the host."""
    host = {"query": inputs.query, "key": inputs.key, "value": inputs.value}
    training = inputs.upstream is not None
    recorder().adapter_call(adapter, problem)
    try:
        leaves = [place(rank, tensor, problem.layouts[name]) for name, tensor in host.items()]
        # Without autograd, as in a rollout, a stack may choose another kernel.
        with torch.set_grad_enabled(training):
            output = adapter.attend(problem, *(leaf.requires_grad_(training) for leaf in leaves))
        results = {"output": output.detach()}
        if inputs.upstream is not None:
            upstream = place(rank, inputs.upstream, problem.layouts["upstream"])
            gradients = torch.autograd.grad(output, leaves, upstream)
            results |= {f"{name} gradient": one for name, one in zip(host, gradients, strict=True)}
        rank.settle()
    except Unavailable:
        raise
    except Exception as error:
        if adapter.declines(error):
            raise NotOffered(str(error)) from error
        raise AdapterError(f"{type(error).__name__}: {error}") from error

    shape = (*inputs.query.shape[:3], inputs.value.shape[3])
    assert_equal(tuple(output.shape), shape, "shape of output")
    for name, result in results.items():
        assert_on(result, rank.device, name)
        assert_equal(result.dtype, leaves[0].dtype, f"dtype of {name}")
    return {name: result.cpu() for name, result in results.items()}


def load_adapter(path: str) -> Adapter:
    try:
        adapter = load(path)
        if isinstance(adapter, Adapter):
            return adapter
        problem = f"found {adapter!r}, required an instance of Adapter"
    except Exception as error:
        problem = f"{type(error).__name__}: {error}"
    return _Unloadable(name=path, module=path.partition(":")[0], problem=problem)


def place(rank: Rank, tensor: torch.Tensor, layout: Layout) -> torch.Tensor:
    if layout == "transposed":
        # As a projection leaves it: (batch, length, heads, dim) in memory.
        return rank.put(tensor.transpose(1, 2).contiguous()).transpose(1, 2).detach()
    if layout == "sliced":
        # As in a preallocated cache, whose unused end holds stale numbers.
        stale = torch.full_like(tensor[:, :, :8], 100)
        return rank.put(torch.cat([tensor, stale], 2))[:, :, : tensor.shape[2]].detach()
    if layout == "fused":
        # As the middle part of one projection for the query, the key and the value.
        stale = torch.full_like(tensor, 100)
        whole = rank.put(torch.cat([stale, tensor, stale], 1).transpose(1, 2).contiguous())
        return whole.transpose(1, 2).chunk(3, 1)[1].detach()
    if layout == "sequence_first":
        # As in Megatron: (length, batch, heads, dim) in memory.
        return rank.put(tensor.permute(2, 0, 1, 3).contiguous()).permute(1, 2, 0, 3).detach()
    if layout == "columns":
        # As a cache that is kept transposed: the head's axis is not the fastest.
        return rank.put(tensor.mT.contiguous()).mT.detach()
    if layout == "offset":
        # As a slice of a flat buffer, which starts at no aligned address.
        flat = rank.put(torch.cat([tensor.new_full((1,), 100), tensor.flatten()]))
        return flat[1:].view(tensor.shape).detach()
    if layout == "broadcast":
        # As one head that all share, or the gradient of a sum: a stride of 0.
        return rank.put(tensor[:, :1]).expand(tensor.shape).detach()
    return rank.put(tensor)
