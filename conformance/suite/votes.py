"""Agreement among ranks, without the backend."""

from __future__ import annotations

from conformance.runtime.rank import Rank


def everywhere(rank: Rank, condition: bool) -> bool:
    """Whether it holds on every rank. Work with collectives is repeated by all or by none."""
    vote = rank.store.add(f"votes/{rank.index}", 1)
    rank.store.set(f"vote/{vote}/{rank.index}", str(condition))
    return all(rank.store.get(f"vote/{vote}/{each}") == b"True" for each in range(rank.world_size))
