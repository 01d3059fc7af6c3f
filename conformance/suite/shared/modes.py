"""Turning on torch.compile and deterministic mode, which make a stack take other kernels."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import torch

from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank


def compiled(rank: Rank, function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    """Compile a function. The result ends the check as not run if torch falls back on eager code.

    Call `torch.compiler.reset` first, since torch keeps only a few graphs for all such functions.
    """

    def traced(*args: Any, **kwargs: Any) -> tuple[Any, bool]:
        return function(*args, **kwargs), torch.compiler.is_compiling()

    if rank.plan.device == "cpu" and not rank.full_size:
        # The host's default backend builds C++, which takes minutes.
        options["backend"] = "aot_eager"
        rank.record("compiler", "aot_eager, in place of the default")
    with_flag = rank.api.compile(traced, **options)

    def call(*args: Any, **kwargs: Any) -> Any:
        result, was_compiled = with_flag(*args, **kwargs)
        if not was_compiled:
            raise Unavailable("torch.compile ran the function without compiling it")
        return result

    return call


@contextlib.contextmanager
def deterministic_mode() -> Iterator[None]:
    enabled = torch.are_deterministic_algorithms_enabled()
    warn_only = torch.is_deterministic_algorithms_warn_only_enabled()
    torch.use_deterministic_algorithms(True)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(enabled, warn_only=warn_only)
