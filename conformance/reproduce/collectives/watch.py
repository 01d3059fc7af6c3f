"""Keeping each use of torch.distributed that a check makes, before the backend gets it."""

from __future__ import annotations

import contextlib
import functools
import inspect
import itertools
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import Any
from unittest import mock

import torch
import torch.distributed as dist
from torch.distributed import distributed_c10d as c10d
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles.collectives import MESSAGES, ROUTES
from conformance.reproduce.collectives.dispatched import as_python_call
from conformance.reproduce.collectives.steps import SPLITS, Buffer, Group, Kind, Part, Step
from conformance.reproduce.journal import Journal
from conformance.runtime.rank import Rank

# torch 2.13 gave two of them new names.
_RENAMED = {
    "all_gather_single": "all_gather_into_tensor",
    "reduce_scatter_single": "reduce_scatter_tensor",
}


class _Handle:
    """Stands for a call's handle, and notes how the check waits for it."""

    def __init__(self, work: Any, note: Callable[[Kind], None]) -> None:
        self._work, self._note = work, note

    def __getattr__(self, name: str) -> Any:
        kinds: dict[str, Kind] = {"wait": "wait", "get_future": "future", "is_completed": "poll"}
        if name in kinds:
            self._note(kinds[name])
        return getattr(self._work, name)


class _Watcher(TorchDispatchMode):
    def __init__(self, rank: Rank, journal: Journal) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._rank, self._journal = rank, journal
        self._numbers, self._created = itertools.count(1), itertools.count(1)
        self._counts: Counter[Hashable] = Counter()
        # The groups are held, so that none takes another's id.
        self._groups: dict[int, tuple[Group, Any]] = {}
        self._coalesced: list[Part[Buffer]] | None = None
        self._inside = threading.local()
        self._first_stream = self._stream()

    def replacements(self) -> Iterator[tuple[str, Any]]:
        for name in (*ROUTES, *_RENAMED):
            if hasattr(c10d, name):
                yield name, self._outermost(name, functools.partial(self._call, name))
        yield "batch_isend_irecv", self._outermost("batch_isend_irecv", self._batch)
        yield "new_group", self._outermost("new_group", self._create)
        yield "destroy_process_group", self._outermost("destroy_process_group", self._destroy)
        yield "_coalescing_manager", self._outermost("_coalescing_manager", self._coalescing)

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        """Keep the calls of DDP and the functional collectives, which skip the Python functions."""
        if not vars(self._inside) and (call := as_python_call(func, args)):
            name, given = call
            if part := self._part(name, given):
                self._start("call", given["group"], [part], is_async=True)("wait")
        return func(*args, **(kwargs or {}))

    def _outermost(self, name: str, watched: Callable[..., Any]) -> Callable[..., Any]:
        """Have `watched(given, run)` make those calls of a function that no other one makes."""
        real = getattr(c10d, name)
        signature = inspect.signature(real)

        @functools.wraps(real)
        def replacement(*args: Any, **kwargs: Any) -> Any:
            if vars(self._inside):
                return real(*args, **kwargs)
            given = signature.bind(*args, **kwargs)
            given.apply_defaults()
            with mock.patch.object(self._inside, "call", name, create=True):
                return watched(dict(given.arguments), lambda: real(*args, **kwargs))

        return replacement

    def _call(self, name: str, given: dict[str, Any], run: Callable[[], Any]) -> Any:
        if (part := self._part(_RENAMED.get(name, name), given)) is None:
            return run()
        if self._coalesced is not None:
            self._coalesced.append(part)
            return run()
        is_async = name in ("isend", "irecv") or bool(given.get("async_op"))
        note = self._start("call", given["group"], [part], is_async=is_async)
        work = run()
        return _Handle(work, note) if is_async and work is not None else work

    def _batch(self, given: dict[str, Any], run: Callable[[], Any]) -> Any:
        messages = given["p2p_op_list"]
        parts = [
            self._part(x.op.__name__, {"tensor": x.tensor, "group": x.group, peer: x.peer})
            for x in messages
            for peer in ["dst" if x.op.__name__ == "isend" else "src"]
        ]
        note = self._start("batch", messages[0].group, list(filter(None, parts)), is_async=True)
        return [_Handle(work, note) for work in run()]

    @contextlib.contextmanager
    def _coalescing(self, given: dict[str, Any], run: Callable[[], Any]) -> Iterator[Any]:
        notes: list[Callable[[Kind], None]] = []
        with run() as manager:
            parts: list[Part[Buffer]] = []
            self._coalesced = parts
            try:
                yield _Handle(manager, lambda kind: notes[0](kind))
            finally:
                self._coalesced = None
            notes += [self._start("coalesced", given["group"], parts, is_async=given["async_ops"])]

    def _create(self, given: dict[str, Any], run: Callable[[], Any]) -> Any:
        ranks = tuple(sorted(given["ranks"] or range(self._rank.world_size)))
        group = Group(f"created {next(self._created)}", ranks)
        self._add("create", group)
        created = run()
        self._groups[id(created)] = group, created
        return created

    def _destroy(self, given: dict[str, Any], run: Callable[[], Any]) -> Any:
        if known := self._groups.pop(id(given["group"]), None):
            self._add("destroy", known[0])
        return run()

    def _part(self, name: str, given: dict[str, Any]) -> Part[Buffer] | None:
        """Return None for a call that a script cannot make, or that this rank has no part in."""
        if given["group"] is dist.GroupMember.NON_GROUP_MEMBER:
            return None
        group, tensors, first = self._group(given["group"]), {}, []
        for role, value in zip(ROUTES[name].roles, given.values(), strict=False):
            listed = value if isinstance(value, (list, tuple)) else [value]
            if value is None or not listed:
                continue
            if any(each.device.type != self._rank.device.type for each in listed):
                return None
            buffers = [Buffer.of(each, is_read=role != "output") for each in listed]
            tensors[role] = buffers if listed is value else buffers[0]
            first.append(listed[0])

        options: dict[str, Any] = {
            key: list(given[key]) for key in SPLITS.values() if given.get(key)
        }
        for key in {"src", "dst"} & given.keys():
            inner = given.get(f"group_{key}")
            options[key] = given[key] if inner is None else group.ranks[inner]
            if options[key] is None:
                if name in MESSAGES:
                    return None
                options[key] = 0
        if "op" in given:
            options["op"] = _op(given["op"])
        pair = (options.get("src", self._rank.index), options.get("dst", self._rank.index))
        channel = group.name, pair if name in MESSAGES else None
        self._counts[channel] += 1
        in_place = name.endswith("_tensor") and first[0].numel() and _overlap(*first)
        return Part(
            function=name,
            key=(*channel, self._counts[channel]),
            tensors=tensors,
            options=options,
            in_place=bool(in_place),
        )

    def _group(self, group: Any) -> Group:
        if group is None or group is dist.group.WORLD:
            return Group("", tuple(range(dist.get_world_size())))
        if id(group) in self._groups:
            return self._groups[id(group)][0]
        ranks = tuple(dist.get_process_group_ranks(group))
        return Group(f"{group.group_name} of {ranks}", ranks)

    def _start(
        self, kind: Kind, group: Any, parts: list[Part[Buffer]], *, is_async: bool
    ) -> Callable[[Kind], None]:
        """Keep a call. Return what keeps the first wait of each kind for it."""
        number, known = next(self._numbers), self._group(group)
        self._add(kind, known, number=number, parts=tuple(parts), is_async=is_async)
        return functools.cache(lambda later: self._add(later, known, number=number))

    def _add(self, kind: Kind, group: Group, **fields: Any) -> None:
        on_side_stream = self._stream() != self._first_stream
        in_backward = torch._C._current_graph_task_id() != -1
        fields |= {"on_side_stream": on_side_stream, "in_backward": in_backward}
        self._journal.add(Step(kind=kind, group=group, **fields))

    def _stream(self) -> Any:
        has_streams = self._rank.device.type != "cpu" and self._rank.api.has("current_stream")
        return self._rank.api.current_stream() if has_streams else None


def _op(op: Any) -> str | float:
    if isinstance(op, str):
        return op
    name: str = getattr(op, "op", op).name
    return float(op.__getstate__()[1]) if name == "PREMUL_SUM" else name


def _overlap(first: torch.Tensor, second: torch.Tensor) -> bool:
    small, large = sorted((first, second), key=torch.Tensor.numel)
    return 0 <= small.data_ptr() - large.data_ptr() < large.nbytes


@contextlib.contextmanager
def watching_collectives(rank: Rank, journal: Journal) -> Iterator[None]:
    watcher = _Watcher(rank, journal)
    with contextlib.ExitStack() as patches:
        for name, replacement in list(watcher.replacements()):
            for module in (dist, c10d):
                if hasattr(module, name):
                    patches.enter_context(mock.patch.object(module, name, replacement))
        with watcher:
            yield
