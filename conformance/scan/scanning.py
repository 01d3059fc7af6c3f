"""Scanning files, and holding what they take from the device module to a stack."""

from __future__ import annotations

import dataclasses
import gc
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

from conformance.scan.finder import Finder
from conformance.scan.layers import layer_of_file
from conformance.scan.source import Source
from conformance.scan.uses import Rule, Scan, Taken, Use
from conformance.scan.vocabulary import Vocabulary


def scan_files(files: Mapping[Path, Path], vocabulary: Vocabulary) -> Scan:
    """`files` gives each file's path within its project."""
    scan = Scan(files=list(files))
    # Syntax trees hold no cycles, and looking for some takes a quarter of the time.
    gc.disable()
    for path, inner in files.items():
        try:
            source = Source.read(path)
            layer = vocabulary.devices if source.is_layer else layer_of_file(inner, vocabulary)
            Finder(source, vocabulary, scan).find(layer)
        except (
            OSError,
            SyntaxError,
            ValueError,
            LookupError,
            RecursionError,
            MemoryError,
        ) as error:
            scan.uses.append(_unreadable(path, error))
    gc.enable()
    scan.uses.sort()
    return scan


def taken_on(scan: Scan, device: str) -> list[Taken]:
    """What the code would ask of the module of this device type."""
    forwards = "__getattr__" in scan.layer_members
    return [
        each
        for each in scan.taken
        if (not each.devices or device in each.devices)
        and not (
            each.is_forwarded
            and (not forwards or each.member.partition(".")[0] in scan.layer_members)
        )
    ]


def missing_members(taken: list[Taken], device: str, absent: Collection[str]) -> list[Use]:
    """`absent` has the paths under torch that the stack lacks, of `device` and of cuda."""
    return [
        dataclasses.replace(each.use, advice=f"this stack's torch.{device} lacks it")
        for each in taken
        if f"{device}.{each.member}" in absent
        # What even torch.cuda lacks is the platform object's own.
        and not (each.is_forwarded and f"cuda.{each.member}" in absent)
    ]


def _unreadable(path: Path, error: Exception) -> Use:
    if isinstance(error, OSError):
        reason = f"{error.strerror}"
    else:
        python = f"Python {sys.version_info[0]}.{sys.version_info[1]}"
        reason = f"{python} does not parse it: {getattr(error, 'msg', None) or error}"
    line, column = (max(1, getattr(error, name, None) or 1) for name in ("lineno", "offset"))
    name = "not scanned"
    return Use(path=path, line=line, column=column, rule=Rule.UNREADABLE, name=name, advice=reason)
