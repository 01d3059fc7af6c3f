"""A subgroup that goes wrong in one check spoils neither a peer nor a later check."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch.distributed as dist

from conformance.protocol.plan import Plan
from conformance.runtime.rank import SPOILED, Rank
from conformance.suite.collective.sequences import joined


@pytest.fixture
def ranks(tmp_path):
    plan, store = Plan(device="cpu", backend="gloo", devices=[0, 1]), dist.HashStore()
    return [Rank(index=x, world_size=2, plan=plan, store=store, folder=tmp_path) for x in (0, 1)]


def test_no_rank_destroys_a_group_while_a_peer_still_connects(ranks, monkeypatch):
    events, delays = [], [0.2, 0, 0.2, 0]

    def connect(members, timeout):
        time.sleep(delays.pop())
        events.append("made")

    def leave_at_once(rank):
        for _ in range(2):
            with joined(rank, "copy"):
                pass

    monkeypatch.setattr(dist, "new_group", connect)
    monkeypatch.setattr(dist, "destroy_process_group", lambda group: events.append("destroyed"))
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(leave_at_once, ranks))
    destructions = [at for at, event in enumerate(events) if event == "destroyed"]
    assert [events[:at].count("made") for at in destructions[2:]] == [4, 4]
    assert events[:2] == ["made", "made"]


def test_ranks_that_could_not_make_a_group_are_replaced(ranks, monkeypatch):
    def refuse(members, timeout):
        raise RuntimeError("no more communicators")

    monkeypatch.setattr(dist, "new_group", refuse)
    with pytest.raises(RuntimeError, match="communicators"), joined(ranks[0], "alternate"):
        pass
    assert SPOILED in ranks[0].properties
