"""Imports FlagGems with its general kernels and its tuning for NVIDIA, aimed at the simulator."""

import contextlib
import functools
import hashlib
import importlib
import importlib.util
import os
import sys
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import torch

from conformance.sim import api, build
from conformance.sim.interpreter.stock import interpreter, triton

# FlagGems sizes its launches by these. Few processors make few programs.
_CARD = types.SimpleNamespace(
    name="interpreter", major=8, minor=0, multi_processor_count=8, L2_cache_size=1 << 22
)
_QUERIES: dict[str, Any] = {
    "current_device": api.current_device,
    "get_device_capability": lambda *_: (_CARD.major, _CARD.minor),
    "get_device_properties": lambda *_: _CARD,
}
# A program costs the interpreter about the same whatever its tile holds.
_ELEMENTWISE_TILE = 8192
_TUNER_OPTIONS = ("prune_configs_by", "reset_to_zero", "restore_value", "pre_hook", "post_hook")


@contextlib.contextmanager
def posing_as_cuda() -> Iterator[None]:
    """Answer the questions that FlagGems puts to CUDA itself, and not to the device's module."""
    is_on_device = property(lambda tensor: tensor.device.type == "sim")
    with (
        mock.patch.multiple(torch.cuda, **_QUERIES),
        mock.patch.object(torch.Tensor, "is_cuda", is_on_device),
    ):
        yield


def _pose_as_compiled_functions() -> None:
    """Let FlagGems' code generator, which takes only a JITFunction, read interpreted ones."""
    compiled = functools.cache(triton.JITFunction)
    members = {
        "__class__": property(lambda _: triton.JITFunction),
        "src": property(lambda kernel: compiled(kernel.fn).src),
        "cache_key": property(lambda kernel: _digest(kernel.fn.__module__ + kernel.src)),
        "__globals__": property(lambda kernel: kernel.fn.__globals__),
    }
    stock = interpreter.InterpretedFunction
    interpreter.InterpretedFunction = type(stock.__name__, (stock,), members)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _leave_out_the_kernel_cache() -> None:
    """Replace the module that keeps compiled kernels and their timings, since there are none."""

    def unchanged(*_: Any, **__: Any) -> Callable[[Any], Any]:
        return lambda function: function

    def tuned(configs: Any, key: Any, **options: Any) -> Any:
        return triton.autotune(configs, key, **{x: options.get(x) for x in _TUNER_OPTIONS})

    module = types.ModuleType("flag_gems.utils.libentry")
    vars(module).update(libentry=unchanged, libtuner=tuned)
    sys.modules[module.__name__] = module


def load() -> Any:
    """Return the module `flag_gems`. It has registered no operator yet."""
    found = importlib.util.find_spec("flag_gems")
    if found is None or found.origin is None:
        raise ModuleNotFoundError("No module named 'flag_gems'", name="flag_gems")
    os.environ["GEMS_VENDOR"] = "nvidia"
    # It writes the kernels that it generates there. Each release names them alike.
    generated = build.cache_folder() / "flag-gems" / _digest(found.origin)[:16]
    os.environ.setdefault("FLAGGEMS_CACHE_DIR", str(generated))
    _pose_as_compiled_functions()
    _leave_out_the_kernel_cache()

    # FlagGems finds its vendors in this way too, and so gets the record that is changed here.
    sys.path.append(str(Path(found.origin).parent / "runtime" / "backend"))
    vendor = importlib.import_module("_nvidia").vendor_info
    vendor.device_name, vendor.dispatch_key, vendor.triton_extra_name = "sim", "PrivateUse1", "cuda"
    sys.modules["torch.backends.sim"] = types.ModuleType("torch.backends.sim")
    device_module = types.SimpleNamespace(**{**vars(api), **_QUERIES})
    with (
        mock.patch.object(torch, "sim", device_module),
        posing_as_cuda(),
        contextlib.redirect_stdout(sys.stderr),
    ):
        library = importlib.import_module("flag_gems")
    generator = importlib.import_module("flag_gems.utils.codegen_config_utils")
    generator.get_codegen_config().max_tile_size = _ELEMENTWISE_TILE
    return library
