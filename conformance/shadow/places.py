"""Where the job makes a call: the module, the user's line, and for a gradient its forward call."""

from __future__ import annotations

import contextlib
import functools
import os
import site
import sys
import sysconfig
import threading
import time
import weakref
from collections.abc import Hashable
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple

import torch
from torch import nn

from conformance.protocol.digest import PACKAGE
from conformance.protocol.shadow import Finding

# How many of the newest autograd nodes have their place kept.
MOST_NODES = 1 << 16
_HIDDEN, _LIBRARY, _USER, _MODULE = range(4)
_HIDDEN_FOLDERS = tuple(f"{x}{os.sep}" for x in (Path(torch.__file__).parent, PACKAGE))
_LIBRARY_FOLDERS = (
    *(f"{x}{os.sep}" for x in (*site.getsitepackages(), sysconfig.get_path("stdlib"))),
    *(f"{site.getusersitepackages()}{os.sep}", "<frozen "),
)

Line = tuple[str, int]


class Place(NamedTuple):
    """It keeps no module alive, so that a deleted model frees its memory."""

    module: weakref.ref[nn.Module] | None
    outermost: weakref.ref[nn.Module] | None
    line: Line | None
    library_line: Line | None

    @property
    def path(self) -> str:
        """The module's name in the outermost one that is running."""
        module, outermost = _alive(self.module), _alive(self.outermost)
        if module is None or outermost is None:
            return ""
        key = id(outermost), id(module)
        if key not in _paths or _paths[key][0]() is not module:
            if len(_paths) > MOST_NODES:
                _paths.clear()
            # It raises for a module that cannot be hashed.
            with contextlib.suppress(TypeError):
                for name, each in outermost.named_modules():
                    _paths[id(outermost), id(each)] = weakref.ref(each), name
        return _paths[key][1] if key in _paths else ""

    @property
    def identity(self) -> Hashable:
        return id(_alive(self.module)), self.line, self.library_line


_paths: dict[tuple[int, int], tuple[weakref.ref[nn.Module], str]] = {}
_owners: dict[CodeType, int] = {}


class Places:
    def __init__(self) -> None:
        self.step = 1
        # By sequence number. Each thread counts its own, and a later node takes an earlier's place.
        self._nodes: dict[int, tuple[int, Place]] = {}
        self._seen = threading.local()

    def note_forward(self) -> None:
        """Keep the place of the autograd node that this call has made, if it has made one."""
        number = torch._C._autograd._get_sequence_nr() - 1
        if number != getattr(self._seen, "number", -1):
            self._seen.number = number
            # Checkpointing repeats a forward pass on another thread, with numbers of its own.
            if torch._C._current_autograd_node() is None:
                self._nodes[number % MOST_NODES] = number, _walk()

    def here(self) -> Place:
        node = torch._C._current_autograd_node()
        if node is not None and not torch.is_grad_enabled():
            number, place = self._nodes.get(node._sequence_nr() % MOST_NODES, (None, None))
            if place and number == node._sequence_nr():
                return place
        return _walk()

    def finding(self, operator: str, call: str, problem: str) -> Finding:
        place, node = self.here(), torch._C._current_autograd_node()
        module = _alive(place.module)
        kind = "" if module is None else type(module).__name__
        return Finding(
            operator=operator,
            call=call,
            problem=problem,
            module=f"{place.path} ({kind})" if place.path else kind,
            line=_text(place.line),
            library_line=_text(place.library_line),
            backward="" if node is None else node.name(),
            step=self.step,
            process=process(),
            time=time.time(),
        )


def process() -> str:
    """Name this process as a finding does."""
    rank = os.environ.get("RANK")
    return f"rank {rank}" if rank else f"process {os.getpid()}"


def _alive(reference: weakref.ref[nn.Module] | None) -> nn.Module | None:
    return None if reference is None else reference()


def _walk() -> Place:
    frame: FrameType | None = sys._getframe(2)
    line = library_line = innermost = outermost = None
    while frame:
        code = frame.f_code
        if (owner := _owners.get(code)) is None:
            owner = _owners[code] = _owner(code)
        if owner == _MODULE:
            innermost, outermost = innermost or frame, frame
        elif line is None:
            if owner == _USER:
                line = code.co_filename, frame.f_lineno
            elif owner == _LIBRARY and library_line is None:
                library_line = code.co_filename, frame.f_lineno
        frame = frame.f_back
    if innermost is None or outermost is None:
        return Place(None, None, line, library_line)
    inner, outer = innermost.f_locals["self"], outermost.f_locals["self"]
    return Place(weakref.ref(inner), weakref.ref(outer), line, library_line)


def _owner(code: CodeType) -> int:
    name = code.co_filename
    if name.startswith(_HIDDEN_FOLDERS):
        # Of the two functions that call a module, the one with few local variables.
        return _MODULE if code.co_name == "_wrapped_call_impl" else _HIDDEN
    return _LIBRARY if name.startswith(_LIBRARY_FOLDERS) else _USER


@functools.lru_cache(maxsize=256)
def _text(line: Line | None) -> str:
    if line is None:
        return ""
    name = next((line[0].removeprefix(x) for x in _LIBRARY_FOLDERS[:-1] if x in line[0]), line[0])
    return f"{name.removeprefix(f'{Path.cwd()}{os.sep}')}:{line[1]}"
