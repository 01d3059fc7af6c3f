"""From the ranks' clocks to a figure."""

import time
from types import SimpleNamespace

import pytest
from bench_samples import bench, figure

from conformance.bench import driver, measurement, timing
from conformance.bench.points import Point, ladder, obstacle, points
from conformance.evidence.bench.changes import pairs
from conformance.evidence.bench.record import Figure
from conformance.protocol.results import Outcome, Result
from conformance.runtime.check import Unavailable


@pytest.mark.parametrize(
    ("name", "rate"),
    [
        ("all-reduce", 175),
        ("all-gather", 87.5),
        ("reduce-scatter", 87.5),
        ("all-to-all", 87.5),
        ("broadcast", 100),
    ],
)
def test_bus_bandwidth_of_a_gigabyte_in_ten_milliseconds_on_eight_ranks(name, rate):
    found = Figure(**figure(0.01, name=name, payload=10**9, ranks=8))
    assert found.rate(found.median) == pytest.approx(rate)


def test_an_outlier_moves_neither_median_nor_spread():
    found = Figure(**figure(2.0))
    assert (found.median, found.spread) == (2.0, pytest.approx(0.01))


def test_each_round_takes_its_slowest_rank():
    point = Point(kind="collective", name="broadcast", size=1, payload=1, ranks=2)
    times = {"seconds/0": "[1, 5]", "seconds/1": "[3, 2]"}
    assert driver.slowest(point, Result(outcome=Outcome.PASSED, properties=times)) == [3, 5]
    assert driver.slowest(point, Result(outcome=Outcome.FAILED, properties=times)) == []


class Queue:
    """A device whose calls return at once, and take their time when they are waited for."""

    def __init__(self, patch):
        self.now = self.pending = 0.0
        patch.setattr(time, "perf_counter", lambda: self.now)
        self.rank = SimpleNamespace(put=lambda tensor: tensor, synchronize=self.synchronize)

    def enqueue(self, seconds):
        self.pending += seconds

    def synchronize(self):
        self.now, self.pending = self.now + self.pending, 0.0


def test_only_the_calls_are_timed_to_their_end_and_after_the_warm_up(monkeypatch):
    queue, costs = Queue(monkeypatch), iter([500.0, *[2.0] * 99])
    workload = timing.Workload(
        reset=lambda: queue.enqueue(100),
        run=lambda: queue.enqueue(next(costs)),
        verify=lambda: queue.enqueue(1000),
        calls=3,
    )
    assert timing.sample(queue.rank, workload, together=False) == [2.0] * timing.SAMPLES


def test_one_wrong_round_gives_no_times_and_does_not_strand_the_other_ranks(monkeypatch):
    rounds = []

    def verify():
        assert len(rounds) != 6, "wrong once"

    workload = timing.Workload(reset=lambda: None, run=lambda: rounds.append(1), verify=verify)
    with pytest.raises(AssertionError, match="wrong once"):
        timing.sample(Queue(monkeypatch).rank, workload, together=False)
    assert len(rounds) == timing.WARM_UPS + timing.SAMPLES


@pytest.mark.parametrize(
    ("message", "raised"), [("NPU out of memory", Unavailable), ("illegal address", RuntimeError)]
)
def test_a_size_that_does_not_fit_is_no_failure(message, raised):
    def put(tensor):
        raise RuntimeError(message)

    point = Point(kind="copy", name="to-device-pageable", size=1024, payload=1024, ranks=1)
    with pytest.raises(raised):
        measurement.measure(SimpleNamespace(index=0, put=put), point)


def test_hardware_sizes_reach_256_mib_and_a_limit_keeps_the_smaller_ones():
    sizes = ladder(hardware=True)
    assert (sizes[0], sizes[-1]) == (1 << 10, 256 << 20)
    assert ladder(hardware=True, largest=2 << 30)[: len(sizes)] == sizes
    assert ladder(hardware=False, largest=1 << 10) == [1 << 10]


def test_one_device_measures_only_what_needs_no_peer():
    planned = points([1 << 10], 1, hardware=True)
    assert {x.kind for x in planned if not obstacle(x, "cuda")} == {"copy", "offload"}


@pytest.mark.parametrize(
    ("new", "changes"),
    [
        (figure(2e-3), ["slower"]),
        (figure(5e-4), ["faster"]),
        (figure(1.05e-3), ["similar"]),
        ({**figure(), "seconds": [1e-4, 1e-4, 2e-3, 9e-3, 9e-3]}, ["similar"]),
        (figure(None, outcome="failed"), ["failed"]),
        (figure(None, outcome="not-run"), ["only-old"]),
        (figure(9e-3, ranks=2), ["only-old", "only-new"]),
    ],
)
def test_a_change_must_be_large_beyond_the_spread_and_of_the_same_work(new, changes):
    assert [pair.change for pair in pairs(bench([figure(1e-3)]), bench([new]))] == changes
