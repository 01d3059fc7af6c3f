"""The words that tie code to a device type, taken from the platforms of a matrix."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from conformance.matrix import Platform
from conformance.protocol.plan import backend_for
from conformance.scan.uses import Rule

Devices = frozenset[str]
NONE: Devices = frozenset()
# What code calls a device, besides the names of the matrix's entries.
_SYNONYMS = {"nvidia": "cuda", "amd": "cuda", "hip": "cuda", "ascend": "npu"}


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """Each mapping gives the device types on which a word is right."""

    devices: Devices
    backends: dict[str, Devices]
    resources: dict[str, Devices]
    masks: dict[str, Devices]
    # In lower case: device types, backends and vendors.
    names: dict[str, Devices]

    @classmethod
    def of(cls, platforms: Iterable[tuple[str, Platform]]) -> Vocabulary:
        real = [(x, each) for x, each in platforms if each.is_hardware and each.device != "cpu"]
        backends = [(backend_for(x.backend, x.device), x.device) for _, x in real if x.backend]
        backends = [pair for pair in backends if pair[0] not in ("gloo", "mpi")]
        names = [(word.lower(), each.device) for name, each in real for word in (name, each.device)]
        return cls(
            devices=frozenset(each.device for _, each in real),
            backends=_grouped(backends),
            resources=_grouped((x.ray_resource, x.device) for _, x in real if x.ray_resource),
            masks=_grouped((mask, each.device) for _, each in real for mask in each.masks),
            names=_grouped([*names, *backends, *_SYNONYMS.items()]),
        )

    @functools.cached_property
    def traces(self) -> set[str]:
        """In lower case. A line with a use has one of these, or an alias."""
        others = ("num_gpus", "get_gpu_ids", "device_module", "get_torch_device", "processgroup")
        quoted = (f"{name}{quote}" for name in self.resources for quote in "'\"")
        every = (*self.devices, *self.backends, *quoted, *self.masks, *others)
        return {word.lower() for word in every} | {"getattr(", "current_platform"}

    def meanings(self, text: str) -> dict[Rule, Devices]:
        """What a string could be. Its place decides whether it is."""
        found = {}
        device, _, index = text.partition(":")
        if device in self.devices and re.fullmatch(r"\d*|\{.*\}|%(\(\w+\))?[dis]", index):
            found[Rule.DEVICE] = frozenset([device])
        for part in text.lower().split(",") if " " not in text else ():
            if (backend := part.rpartition(":")[2]) in self.backends:
                found[Rule.BACKEND] = self.backends[backend]
        if text in self.resources:
            found[Rule.RESOURCE] = self.resources[text]
        if text in self.masks:
            found[Rule.MASK] = self.masks[text]
        elif setting := re.match(r"(?:export |env )?(\w+)=", text):
            found |= {Rule.MASK: self.masks[setting[1]]} if setting[1] in self.masks else {}
        return found

    def named_by(self, text: str) -> Devices:
        """The device types of the vendors that a name mentions, as `NPUWorker` does."""
        return NONE.union(*(self.names.get(word, NONE) for word in words(text)))

    def owners(self, text: str) -> Devices:
        """The device types that a string stands for, when it is compared or is a key."""
        meanings = self.meanings(text)
        return next(iter(meanings.values())) if meanings else self.names.get(text.lower(), NONE)


@functools.cache
def words(name: str) -> tuple[str, ...]:
    """Split an identifier in any style into lower-case words."""
    return tuple(x.lower() for x in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name))


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, Devices]:
    found: dict[str, Devices] = {}
    for word, device in pairs:
        found[word] = found.get(word, NONE) | {device}
    return found
