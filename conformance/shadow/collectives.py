"""One rank's side of checking collectives: it keeps what it sent and what it got.

The shadow neither communicates nor waits. Every rank samples the same calls by counting them, and
reads a result when the job itself has waited for it.
"""

from __future__ import annotations

import contextlib
import dataclasses
import math
import secrets
import sys
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

import torch.distributed as dist
from torch import Tensor

from conformance.protocol.shadow import REPEATED, Shadowing
from conformance.reproduce.collectives.steps import REDUCE_OPS, Buffer, Part
from conformance.shadow.excerpts import NotChecked
from conformance.shadow.journal import Journal
from conformance.shadow.kernel_checks import read
from conformance.shadow.places import Places
from conformance.shadow.transfers import Side, describe, name_of, parts_of, samples, signature

UNKNOWN = "a kind of collective that is not modelled"
NO_STORE = "a collective of a group that has no store"
STRIDED = "a collective of a tensor that is not contiguous"
# Each distinct call is checked so often at first, then at each power of two, then at this gap.
FIRST, GAP = 8, 256
MAX_DISTINCT = 1 << 14
# A result that the job has not used is given up when there are more than this.
MAX_UNREAD = 64


@dataclass
class _Group:
    # The same on every rank, and on no other group of the job.
    name: str
    # By channel, the calls so far: None for collectives, and the ends and the tag for messages.
    calls: Counter[Hashable] = field(default_factory=Counter)
    distinct: dict[Hashable, Counter[Hashable]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class _Unread:
    key: str
    side: Side
    part: Part[Tensor]
    work: Any
    # Where the results are, as (start, end).
    memory: list[tuple[int, int]]


class _Waits(threading.local):
    depth = 0


class Collectives:
    """Samples the collectives of one process, and writes their sides to its journal."""

    def __init__(
        self, device_type: str, shadowing: Shadowing, journal: Journal, places: Places
    ) -> None:
        self._device_type, self._every_call = device_type, shadowing.every_call
        self._journal, self._places = journal, places
        self.unread: list[_Unread] = []
        self._groups: weakref.WeakKeyDictionary[Any, _Group] = weakref.WeakKeyDictionary()
        self._waits = _Waits()
        self._generations: Counter[str] = Counter()

    def make(self, name: str, given: dict[str, Any], run: Callable[[], Any]) -> Any:
        if "barrier" in name or "process_group" not in given:
            return run()
        try:
            chosen = self._choose(name, given)
        except NotChecked as reason:
            self._journal.count(str(reason), name.strip("_"))
            return run()
        result = run()
        boxed = result[-1] if isinstance(result, tuple) else result
        work = dist.Work.unbox(boxed) if chosen and boxed is not None else None
        for key, side, part in chosen:
            receives = part.sources(side.rank, range(side.size))
            memory = [_extent(each) for each in part.buffers(part.role("output")) if receives]
            self.unread.append(unread := _Unread(key, side, part, work, memory))
            is_queued = work is None and not dist.distributed_c10d._world.pg_coalesce_state
            if is_queued or not memory:
                self._finish(unread)
        del self.unread[:-MAX_UNREAD]
        return result

    def about_to_use(self, tensors: list[Tensor], *, overwrites_first: bool = False) -> None:
        """Read the results that lie in these tensors: the job has waited for any that it uses."""
        if self._waits.depth:
            return
        used = [_extent(each) for each in tensors]
        for unread in list(self.unread):
            meets = [any(a < d and c < b for a, b in unread.memory) for c, d in used]
            if any(meets):
                # Such a copy may be the backend's own last step.
                self._finish(unread, is_lost=overwrites_first and meets[0])

    @contextlib.contextmanager
    def waiting(self) -> Iterator[None]:
        """Read no result meanwhile, since gloo copies some into place while the job waits."""
        self._waits.depth += 1
        try:
            yield
        finally:
            self._waits.depth -= 1

    def waited(self, work: Any) -> None:
        for unread in [each for each in self.unread if each.work is work]:
            self._finish(unread)

    def awaits(self, work: Any) -> bool:
        return any(each.work is work for each in self.unread)

    def _finish(self, unread: _Unread, *, is_lost: bool = False) -> None:
        try:
            self.unread.remove(unread)
        except ValueError:
            # Another thread was first.
            return
        part, size = unread.part, unread.side.size
        results = part.buffers(part.role("output")) if unread.memory else []
        # FSDP frees a tensor's memory and keeps the tensor.
        if not is_lost and all(x.untyped_storage().nbytes() or not x.numel() for x in results):
            with contextlib.suppress(NotChecked):
                received = read(lambda: samples(part, "output", size)) if results else []
                side = dataclasses.replace(unread.side, received=received)
                parties = 2 if part.key else size
                about = {"key": unread.key, "parties": parties, "function": name_of(part)}
                self._journal.add("side", side, **about)

    def _choose(self, name: str, given: dict[str, Any]) -> list[tuple[str, Side, Part[Tensor]]]:
        """Copy what is sent in those parts of the call that are to be checked."""
        group = dist.ProcessGroup.unbox(given["process_group"])
        known, rank, size = self._known(group), group.rank(), group.size()
        if name == "recv_any_source":
            # From now on, the two ends of a message count differently.
            known.name += f" as rank {rank} knows it"
        try:
            parts = parts_of(name.strip("_"), given, rank, size)
        except (IndexError, RuntimeError, ValueError) as error:
            # If the call itself is wrong, the backend will say so.
            raise NotChecked(UNKNOWN) from error
        chosen = []
        for part in parts:
            known.calls[part.key] += 1
            if not self._is_due(known, part):
                self._journal.count(REPEATED, name_of(part))
            elif not all(x.is_contiguous() for role in part.tensors for x in part.buffers(role)):
                self._journal.count(STRIDED, name_of(part))
            else:
                key = f"{known.name} {part.key} {known.calls[part.key]}"
                chosen.append((key, self._side(group, given, part), part))
        return chosen

    def _is_due(self, known: _Group, part: Part[Tensor]) -> bool:
        counts, kind = known.distinct.setdefault(part.key, Counter()), signature(part)
        if len(counts) >= MAX_DISTINCT:
            counts.clear()
        counts[kind] += 1
        count = counts[kind]
        return self._every_call or count <= FIRST or count.bit_count() == 1 or not count % GAP

    def _side(self, group: Any, given: dict[str, Any], part: Part[Tensor]) -> Side:
        if part.route.reduces:
            options = {**part.options, "op": _reduction(given["reduce_op"])}
            part = dataclasses.replace(part, options=options)
        return Side(
            part=read(lambda: part.with_buffers(lambda x, _: Buffer.of(x, is_read=False))),
            rank=group.rank(),
            size=group.size(),
            sent=read(lambda: samples(part, "input", group.size())),
            sequence=None if part.key else _sequence_number(group),
            finding=self._places.finding(name_of(part), describe(part), ""),
        )

    def _known(self, group: Any) -> _Group:
        if group not in self._groups:
            registered = dist.distributed_c10d._world.pg_map.get(group)
            try:
                store = registered[1] if registered else group.get_group_store()
                # The first rank to come names the group.
                name = store.compare_set("conformance-shadow", "", secrets.token_hex(8)).decode()
            except (AttributeError, RuntimeError) as error:
                raise NotChecked(NO_STORE) from error
            # A group that is made again may have the same store.
            self._generations[name] += 1
            self._groups[group] = _Group(f"{name}-{self._generations[name]}")
        return self._groups[group]


def _extent(tensor: Tensor) -> tuple[int, int]:
    reach = sum((n - 1) * step for n, step in zip(tensor.shape, tensor.stride(), strict=True)) + 1
    start = tensor.data_ptr()
    return start, start + (reach * tensor.itemsize if math.prod(tensor.shape) else 0)


def _sequence_number(group: Any) -> int | None:
    """Return the backend's own count, which includes calls that the shadow has not seen."""
    with contextlib.suppress(AttributeError, RuntimeError):
        return int(group._get_sequence_number_for_group())
    return None


def _reduction(boxed: Any) -> str | float | None:
    """Return a ReduceOp's name or PREMUL_SUM's factor, or None if this torch does not show it."""
    with contextlib.suppress(AttributeError, RuntimeError):
        if (name := REDUCE_OPS[boxed.op()]) != "PREMUL_SUM":
            return name
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "__torch_dispatch__":
        frame = frame.f_back
    # torch.distributed's function is the next frame, or the one after a wrapper of the mode's.
    for _ in range(3):
        frame = frame and frame.f_back
        if frame and frame.f_globals is vars(dist.distributed_c10d) and "opts" in frame.f_locals:
            op = frame.f_locals["opts"].reduceOp
            factor = op.__getstate__()[1]
            return (
                factor if isinstance(factor, float) else None if factor is not None else op.op.name
            )
    return None
