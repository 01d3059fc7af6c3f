"""Keeping a cluster's addresses and host names out of the evidence."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Iterable, Iterator
from typing import Any

from conformance.evidence.redaction import Redactor

# Any node of the cluster may turn up in Ray's errors. Some drivers' versions look the same, and
# are spared where the nodes' stacks are compared.
_ADDRESS = re.compile(r"(?<![\w.+-])(\d{1,3}\.){3}\d{1,3}(?!\w|\.\d| on node \d)")
_TEXTS = ("text", "message", "details", "output")


class Concealer:
    def __init__(self, ray_address: str | None, keep: Iterable[str]) -> None:
        """`keep` is the platform's own vocabulary, which a host may be named after."""
        self._active = ray_address is not None
        self._keep = {*keep, "node", "rank", "ray", "test"}
        self._names: set[str] = set()
        self.add([ray_address.rpartition(":")[0].strip("[]")] if ray_address else [])

    def add(self, names: Iterable[str]) -> None:
        for name in names:
            try:
                self._names |= set() if ipaddress.ip_address(name).is_loopback else {name}
            except ValueError:
                self._names |= {name, name.partition(".")[0]}
        self._redact = Redactor(names=self._names - self._keep, home="", environ={})

    def text(self, text: str) -> str:
        return self._redact(_ADDRESS.sub("<address>", text)) if self._active else text

    def events(self, stream: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        for event in stream:
            if event["kind"] == "private":
                self.add(event["names"])
            else:
                yield self._event(event)

    def _event(self, event: dict[str, Any]) -> dict[str, Any]:
        """The event, or the result in it, with its free text concealed."""
        changed: dict[str, Any] = {key: self.text(event[key]) for key in _TEXTS if key in event}
        if "properties" in event:
            changed["properties"] = {key: self.text(x) for key, x in event["properties"].items()}
        if "result" in event:
            changed["result"] = self._event(event["result"])
        return {**event, **changed}
