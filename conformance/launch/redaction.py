"""Keeping a cluster's addresses and host names out of the evidence."""

from __future__ import annotations

import dataclasses
import ipaddress
import re
from collections.abc import Iterable, Iterator
from typing import Any

from conformance.evidence.redaction import Redactor
from conformance.protocol.events import Event, Private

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

    def events(self, stream: Iterable[Event]) -> Iterator[Event]:
        for event in stream:
            if isinstance(event, Private):
                self.add(event.names)
            else:
                yield self._concealed(event) if self._active else event

    def _concealed(self, item: Any) -> Any:
        """An event, or the result in one, with its free text concealed."""
        fields = vars(item)
        changed: dict[str, Any] = {key: self.text(fields[key]) for key in _TEXTS if key in fields}
        if "properties" in fields:
            changed["properties"] = {key: self.text(x) for key, x in item.properties.items()}
        if "result" in fields:
            changed["result"] = self._concealed(item.result)
        if fields.get("observed"):
            variables = item.observed.get("variables", {}).items()
            changed["observed"] = {
                **item.observed,
                "variables": {k: self.text(x) for k, x in variables},
            }
        return dataclasses.replace(item, **changed)
