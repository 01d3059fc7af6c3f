"""Small messages beside the backend, as frameworks send them over ZeroMQ or Ray."""

from __future__ import annotations

import collections
import pickle
from typing import Any

import torch.distributed as dist


class Mailbox:
    """Each topic has one writer. Every reader gets all of its messages, in order."""

    def __init__(self, store: dist.Store, name: str) -> None:
        self._store = dist.PrefixStore(f"mail/{name}", store)
        self._posted: collections.Counter[str] = collections.Counter()
        self._taken: collections.Counter[str] = collections.Counter()

    def post(self, topic: str, message: object = None) -> None:
        self._posted[topic] += 1
        self._store.set(f"{topic}/{self._posted[topic]}", pickle.dumps(message).hex())

    def take(self, topic: str) -> Any:
        self._taken[topic] += 1
        text = self._store.get(f"{topic}/{self._taken[topic]}").decode()
        return pickle.loads(bytes.fromhex(text))
