"""Collectives of Python objects, which torch pickles into byte tensors on the device."""

from __future__ import annotations

import contextlib
import traceback
from collections.abc import Iterator
from typing import Any

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_equal, assert_exact
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns


def payload(src: int, dst: int = 0) -> dict[str, Any]:
    """Return an object whose pickled length differs for each pair, so that padding matters."""
    pixels = patterns.message(
        3 + 9001 * (src % 3) + 17 * dst, torch.uint8, src=src, dst=dst, seed=0
    )
    return {
        "from": src,
        "to": dst,
        "prompt": "答案是什么" * (src + 1),
        "image": bytes(pixels.tolist()),
    }


def assert_payloads(actual: list[Any], expected: list[dict[str, Any]]) -> None:
    for index, (received, required) in enumerate(zip(actual, expected, strict=True)):
        assert_equal(type(received), dict, f"type of object {index}")
        for key in ("from", "to", "prompt"):
            assert_equal(received.get(key), required[key], f"{key!r} of object {index}")
        image, original = (torch.tensor([*each.get("image", b"")]) for each in (received, required))
        assert_exact(image, original, f"'image' of object {index}")


@check(level="must", ranks=(2, "all"), guards="sharing configuration and weight metadata")
def test_broadcast_object_list(rank: Rank) -> None:
    """Every rank receives the source's objects, with each rank as the source in turn."""
    received: list[Any] = []
    expected = []
    for src in range(rank.world_size):
        sent = [payload(src, 0), payload(src, 1)]
        objects: list[Any] = list(sent) if src == rank.index else [None, None]
        dist.broadcast_object_list(objects, src)
        received += objects
        expected += sent
    assert_payloads(received, expected)


@check(level="must", ranks=(1, 2, "all"), guards="collecting prompts, responses and metrics")
def test_all_gather_object(rank: Rank) -> None:
    """Every rank receives all ranks' objects, of different sizes, in rank order."""
    received: list[Any] = [None] * rank.world_size
    dist.all_gather_object(received, payload(rank.index))
    assert_payloads(received, [payload(src) for src in range(rank.world_size)])


@check(level="should", ranks=(2, "all"), guards="planning a distributed checkpoint", revision=2)
@pytest.mark.optional
def test_gather_object(rank: Rank) -> None:
    """The destination receives all ranks' objects, with each rank as destination in turn."""
    everyone = range(rank.world_size)
    received: list[Any] = [None] * rank.world_size
    for dst in everyone:
        with _intact():
            dist.gather_object(
                payload(rank.index, dst), received if dst == rank.index else None, dst
            )
    assert_payloads(received, [payload(src, rank.index) for src in everyone])


@check(
    level="should",
    ranks=(2, "all"),
    guards="handing out a distributed checkpoint's plan",
    revision=2,
)
@pytest.mark.optional
def test_scatter_object_list(rank: Rank) -> None:
    """Every rank receives its own object, with each rank as the source in turn."""
    everyone = range(rank.world_size)
    received: list[Any] = []
    for src in everyone:
        slot: list[Any] = [None]
        objects = [payload(src, dst) for dst in everyone] if src == rank.index else None
        with _intact():
            dist.scatter_object_list(slot, objects, src)
        received += slot
    assert_payloads(received, [payload(src, rank.index) for src in everyone])


@check(level="should", ranks=2, guards="passing metadata between pipeline stages")
def test_send_recv_object_list(rank: Rank) -> None:
    """Objects reach the peer, in both directions."""
    peer = 1 - rank.index
    received: list[Any] = [None]
    for src in range(rank.world_size):
        if src == rank.index:
            dist.send_object_list([payload(src, peer)], peer)
        else:
            dist.recv_object_list(received, peer)
    assert_payloads(received, [payload(peer, rank.index)])


@contextlib.contextmanager
def _intact() -> Iterator[None]:
    """An error while torch unpickles what has arrived is a wrong answer, and no refusal."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        if any(frame.name == "_tensor_to_object" for frame in frames):
            raise AssertionError(f"an object arrived damaged: {error!r}") from error
        raise
