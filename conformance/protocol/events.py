"""The target reports to the host in marked lines of JSON on its standard output.

The host writes every file of a run, so a container needs no writable mount and a target that
dies loses nothing that it had already said.
"""

from __future__ import annotations

import json
import os
from typing import Any, TextIO

# Set-up scripts and vendor libraries print to the same stream.
MARK = "\x1econformance-event "


class EventWriter:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    @classmethod
    def claim_stdout(cls) -> EventWriter:
        """Keep standard output for events, and send all other printing to standard error."""
        stream = os.fdopen(os.dup(1), "w", encoding="ascii")
        os.dup2(2, 1)
        return cls(stream)

    def __call__(self, kind: str, **fields: Any) -> None:
        self._stream.write(f"{MARK}{json.dumps({'kind': kind, **fields})}\n")
        self._stream.flush()


def parse_event(line: str) -> dict[str, Any] | None:
    """Return the event on a line of the target's output, or None for other text."""
    _, mark, payload = line.partition(MARK)
    try:
        event = json.loads(payload) if mark else None
    except ValueError:
        return None
    return event if isinstance(event, dict) else None
