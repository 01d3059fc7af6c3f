"""The split into shards, and the reading of the target's output."""

import itertools
import tracemalloc

import pytest

from conformance.evidence.logs import BoundedLog
from conformance.evidence.mustpass import current_list
from conformance.launch import output
from conformance.launch.shards import split
from conformance.protocol.costs import DEFAULT_SECONDS, cost_of
from conformance.protocol.events import Log, Started, event_line

SUITE = current_list()
STARTED = f"{event_line(Started('a/b'))}\n".encode()


@pytest.mark.parametrize("count", [1, 2, 7, 16])
def test_shards_are_complete_disjoint_even_and_independent_of_order(count):
    checks = [check.id for check in SUITE.checks(SUITE.features())]
    shards = split(checks, ["ours", "yours"], count)
    assert sorted(itertools.chain(*shards)) == sorted([*checks, "ours", "yours"])
    assert shards == split(checks[::-1], ["yours", "ours"], count)
    seconds = [sum(map(cost_of, shard)) for shard in shards]
    # A check cannot be split, so the longest ones may fill a shard each.
    shared = [each for each, shard in zip(seconds, shards, strict=True) if len(shard) > 1]
    assert max(shared) < 1.05 * min(seconds)


def test_a_new_check_has_the_default_cost():
    assert cost_of("collective/test_not_written_yet[world=2]") == DEFAULT_SECONDS
    assert len({cost_of(function) for function in SUITE.by_function}) > 20


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_events_are_found_however_the_output_is_cut(monkeypatch, size):
    monkeypatch.setattr(output, "LONGEST_LINE", 40)
    long = Log("x", "y" * 500)
    data = b"hello\n" + b"." * 90 + STARTED + f"{event_line(long)}\n".encode() + b"no end"
    found = list(output.split_output(data[x : x + size] for x in range(0, len(data), size)))
    assert [each for each in found if not isinstance(each, str)] == [Started("a/b"), long]
    text = "".join(each for each in found if isinstance(each, str))
    assert text.replace(".", "") == "hello\nno end\n"


@pytest.mark.parametrize("start", [b"", STARTED[:30]])
@pytest.mark.parametrize("piece", [b"word ", b"line\n"])
def test_a_flood_takes_little_memory(monkeypatch, start, piece):
    monkeypatch.setattr(output, "LONGEST_EVENT", 1 << 20)
    chunks = itertools.chain([start], itertools.repeat(piece * 13_000, 300), [b"\n", STARTED])
    log, events = BoundedLog(str), []
    tracemalloc.start()
    try:
        for each in output.split_output(chunks):
            (log.add if isinstance(each, str) else events.append)(each)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (events, peak < 5 << 20) == ([Started("a/b")], True)
