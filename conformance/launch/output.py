"""Telling the target's events from its other output, in bounded memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from conformance.protocol.events import MARK, Event, parse_event

# Text with no line end is passed on once there is this much.
LONGEST_LINE = 1 << 16
# A command's reports are at most 64 MiB, and travel in one event as base64.
LONGEST_EVENT = 128 << 20
_MARK = MARK.encode()
_UNREADABLE = "[an event could not be read]\n"


def split_output(chunks: Iterable[bytes]) -> Iterator[Event | str]:
    """Yield the events and the text between them. An event over the limit is left out."""
    pending, is_event, is_skipping = bytearray(), False, False
    for chunk in chunks:
        if is_skipping:
            _, ended, chunk = chunk.partition(b"\n")
            is_skipping = not ended
        pending += chunk
        # A line that holds a command's reports may take a thousand reads.
        if b"\n" in chunk:
            end = pending.rindex(b"\n") + 1
            yield from _whole_lines(pending[:end].decode(errors="replace"))
            pending, is_event = pending[end:], False
        is_event = is_event or _MARK in pending
        if len(pending) > LONGEST_EVENT:
            yield f"[an event was left out: found over {LONGEST_EVENT >> 20} MiB]\n"
            pending, is_event, is_skipping = bytearray(), False, True
        elif len(pending) > LONGEST_LINE and not is_event:
            # Not inside a mark, and if possible not inside a word, which may be an address.
            last = len(pending) - len(_MARK)
            end = pending.rfind(b" ", last - 1000, last) + 1 or last
            yield pending[:end].decode(errors="replace")
            del pending[:end]
    if pending:
        yield from _whole_lines(pending.decode(errors="replace") + "\n")


def _whole_lines(text: str) -> Iterator[Event | str]:
    if MARK not in text:
        yield text
        return
    for line in text.split("\n")[:-1]:
        # Another process may have written into the line, which may hold secrets in base64.
        yield parse_event(line) or (_UNREADABLE if MARK in line else f"{line}\n")
