"""The logs of a session and of its ranks: redacted, and bounded however much arrives."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

LOG_LIMIT = 1_000_000
# Where a line is cut, this much is dropped after redaction, since it may be part of a secret.
MARGIN = 20_000


class BoundedLog:
    """Keeps the start and the end of a text that comes in pieces. The middle is never redacted."""

    def __init__(self, redact: Callable[[str], str]) -> None:
        self._redact = redact
        self._head: list[str] = []
        self._head_size, self._is_head_open = 0, True
        # Not redacted yet. While the head is open, this is a line that has not ended.
        self._tail: deque[str] = deque()
        self._held = self._dropped = 0

    def add(self, text: str) -> str:
        """Take more text. Return what this adds to the start of the log, redacted."""
        self._tail.append(text)
        self._held += len(text)
        added = self._fill_head() if self._is_head_open and "\n" in text else ""
        self._is_head_open &= self._head_size + self._held <= LOG_LIMIT // 2
        while (excess := self._head_size + self._held - LOG_LIMIT - MARGIN) > 0:
            first = self._tail.popleft()
            if excess < len(first):
                self._tail.appendleft(first[excess:])
            self._held -= min(excess, len(first))
            self._dropped += min(excess, len(first))
        return added

    @property
    def text(self) -> str:
        tail = self._redact("".join(self._tail))
        if self._dropped:
            tail = f"\n[{self._dropped + MARGIN} characters left out]\n{tail[MARGIN:]}"
        return "".join([*self._head, tail])

    def _fill_head(self) -> str:
        pending = "".join(self._tail)
        # Whole lines only: a secret may arrive in two pieces.
        taken = pending.rfind("\n", 0, LOG_LIMIT // 2 - self._head_size) + 1
        self._head.append(self._redact(pending[:taken]))
        self._head_size += taken
        self._tail, self._held = deque([pending[taken:]]), len(pending) - taken
        return self._head[-1]
