"""Pickles that only the ranks of this run can have written.

Across nodes, anyone on the network can write to the store, and may so take a rank's place in a
group. Loading a pickle runs code, so each one carries a signature by the run's own key.
"""

from __future__ import annotations

import hashlib
import hmac
import pickle
import secrets
from typing import Any, BinaryIO

import torch.distributed as dist

_SIZE = hashlib.sha256().digest_size
# Until `use_key`, only this process and its forks can sign.
_key = [secrets.token_bytes(32)]


def use_key(key: str) -> None:
    """Sign with the run's key, also in torch's collectives of Python objects."""
    _key[0] = key.encode()
    c10d: Any = dist.distributed_c10d
    c10d._pickler, c10d._unpickler = _Stream, _Stream


def dumps(message: object) -> bytes:
    content = pickle.dumps(message)
    return _signature(content) + len(content).to_bytes(8, "big") + content


def loads(signed: bytes) -> Any:
    """Raise an UnpicklingError, and run nothing, unless a rank of this run has written it."""
    signature, start = signed[:_SIZE], _SIZE + 8
    # A collective pads what it carries.
    content = signed[start : start + int.from_bytes(signed[_SIZE:start], "big")]
    if not hmac.compare_digest(signature, _signature(content)):
        raise pickle.UnpicklingError("what has arrived is not what a rank of this run sent")
    return pickle.loads(content)


def _signature(content: bytes) -> bytes:
    return hmac.digest(_key[0], content, "sha256")


class _Stream:
    """What torch uses of a Pickler and of an Unpickler."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def dump(self, message: object) -> None:
        self._file.write(dumps(message))

    def load(self) -> Any:
        try:
            return loads(self._file.read())
        except pickle.UnpicklingError as error:
            # It came through the backend. In an optional check, another error would be a refusal.
            raise AssertionError(f"an object arrived damaged: {error}") from error
