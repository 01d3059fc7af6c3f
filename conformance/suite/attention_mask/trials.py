"""Putting one problem to several adapters, and saying which of them ran."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import torch

from conformance.runtime.check import Unavailable, Unsupported, load
from conformance.runtime.rank import Rank
from conformance.runtime.refusals import is_refusal
from conformance.suite.assertions import assert_equal, assert_on
from conformance.suite.attention_mask.adapters import Adapter, NotOffered
from conformance.suite.attention_mask.problems import Inputs, Layout, Problem
from conformance.suite.attention_mask.reference import Results


class AdapterError(Exception):
    """An entry point raised something other than a refusal."""


def listed(rank: Rank, problem: Problem) -> list[Adapter]:
    """The adapters that the matrix adds and that can express the problem."""
    if not rank.plan.attention:
        raise Unavailable("the matrix lists no attention adapter for this platform")
    adapters = [load(path) for path in rank.plan.attention]
    for path, adapter in zip(rank.plan.attention, adapters, strict=True):
        if not isinstance(adapter, Adapter):
            raise TypeError(f"{path}: found {adapter!r}, required an instance of Adapter")
    able = [adapter for adapter in adapters if adapter.expresses(problem)]
    if not able:
        raise Unavailable("no adapter that the matrix lists can express this case")
    return able


def try_each(rank: Rank, adapters: Sequence[Adapter], trial: Callable[[Adapter], None]) -> None:
    """Give every adapter its trial, then end as the worst of them did."""
    ran = []
    endings: dict[type[Exception], dict[str, Exception]] = {
        kind: {} for kind in (AssertionError, AdapterError, Unsupported, Unavailable)
    }
    for adapter in adapters:
        try:
            trial(adapter)
        except tuple(endings) as error:
            kind = next(kind for kind in endings if isinstance(error, kind))
            endings[kind][adapter.name] = error
        else:
            ran.append(adapter.name)

    if ran:
        rank.record("adapters", ", ".join(ran))
        for name, reason in endings.pop(Unavailable).items():
            if not isinstance(reason, NotOffered):
                rank.record(f"{name} did not run", reason)
    for kind, errors in endings.items():
        if errors:
            message = "; ".join(f"{name}: {error}" for name, error in errors.items())
            raise kind(message) from next(iter(errors.values()))


def run(rank: Rank, adapter: Adapter, problem: Problem, inputs: Inputs) -> Results:
    """Make the call on the device, and bring its results to the host."""
    host = {"query": inputs.query, "key": inputs.key, "value": inputs.value}
    training = inputs.upstream is not None
    try:
        leaves = [_place(rank, tensor, problem.layout) for tensor in host.values()]
        # Without autograd, as in a rollout, a stack may choose another kernel.
        with torch.set_grad_enabled(training):
            output = adapter.attend(problem, *(leaf.requires_grad_(training) for leaf in leaves))
        results = {"output": output.detach()}
        if inputs.upstream is not None:
            upstream = _place(rank, inputs.upstream, problem.layout)
            gradients = torch.autograd.grad(output, leaves, upstream)
            results |= {f"{name} gradient": one for name, one in zip(host, gradients, strict=True)}
        rank.synchronize()
    except Unavailable:
        raise
    except Exception as error:
        if adapter.declines(error):
            raise NotOffered(str(error)) from error
        kind = Unsupported if is_refusal(error) else AdapterError
        raise kind(f"{type(error).__name__}: {error}") from error

    assert_equal(tuple(output.shape), tuple(inputs.query.shape), "shape of output")
    for name, result in results.items():
        assert_on(result, rank.device, name)
        assert_equal(result.dtype, leaves[0].dtype, f"dtype of {name}")
    return {name: result.cpu() for name, result in results.items()}


def _place(rank: Rank, tensor: torch.Tensor, layout: Layout) -> torch.Tensor:
    if layout == "transposed":
        # As a projection leaves it: (batch, length, heads, dim) in memory.
        return rank.put(tensor.transpose(1, 2).contiguous()).transpose(1, 2).detach()
    if layout == "sliced":
        # As in a preallocated cache, whose unused end holds stale numbers.
        stale = torch.full_like(tensor[:, :, :8], 100)
        return rank.put(torch.cat([tensor, stale], 2))[:, :, : tensor.shape[2]].detach()
    return rank.put(tensor)
