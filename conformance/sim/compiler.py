"""The device's backend for `torch.compile`. It runs the traced operators one by one."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.fx import GraphModule


def compile(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    """`torch.compile` with this device's backend."""
    return torch.compile(function, backend=_backend(), **options)


# torch compiles a function again for each new backend object.
@functools.cache
def _backend() -> Any:
    # Importing the tracer takes seconds.
    from torch._dynamo.backends.common import aot_autograd
    from torch._functorch.aot_autograd import make_boxed_func

    def lower(module: GraphModule, _examples: Any) -> Any:
        return make_boxed_func(generate(module))

    return aot_autograd(fw_compiler=lower)


def generate(module: GraphModule) -> Callable[..., Any]:
    """The code for one forward or backward graph of ATen operators."""
    return module.forward
