"""Which code is a device layer, and so may name devices."""

from __future__ import annotations

import ast
from pathlib import PurePath

from conformance.scan.bindings import last_name, string_of
from conformance.scan.vocabulary import NONE, Devices, Vocabulary, words

_FOLDERS = ("platform", "platforms", "accelerator", "accelerators")
_MODULES = ("device", "devices", "device_utils", *_FOLDERS)
_CLASS_WORDS = {"platform", "accelerator"}


def layer_of_file(path: PurePath, vocabulary: Vocabulary) -> Devices:
    """`path` starts in the project, so that the folders above it do not count."""
    if path.stem in _MODULES or path.parent.name in _FOLDERS:
        return vocabulary.devices
    return _ported_to(str(path), vocabulary)


def layer_of(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, vocabulary: Vocabulary
) -> Devices:
    """The device types that a class or a function is written for."""
    devices = _ported_to(node.name, vocabulary)
    for decorator in node.decorator_list:
        if "register" in words(last_name(decorator)):
            keys = filter(None, map(string_of, ast.walk(decorator)))
            # What is registered for two devices must work on both.
            named = [vocabulary.names[key] for key in keys if key in vocabulary.names]
            devices |= named[0].intersection(*named) if named else NONE
    if isinstance(node, ast.ClassDef):
        names = [words(name) for name in (node.name, *map(last_name, node.bases))]
        if any(_CLASS_WORDS & {*each[:1], *each[-1:]} for each in names):
            return vocabulary.named_by(node.name) or vocabulary.devices
        if set(map(last_name, node.bases)) - {"object", "Module", "Function"}:
            devices |= vocabulary.named_by(node.name)
    return devices


def _ported_to(name: str, vocabulary: Vocabulary) -> Devices:
    """`npu_patch` is a port. `to_cuda` proves nothing, since most code takes CUDA for granted."""
    return vocabulary.named_by(name) - {"cuda"}
