"""The room that a host has for workers, and how the schedule fills it."""

import dataclasses
import os

import pytest

from conformance.protocol import room
from conformance.protocol.jobs import ChecksJob
from conformance.protocol.plan import Plan
from conformance.protocol.room import GIB, Room, available_memory, room_for, usable_cores
from conformance.protocol.schedule import Schedule, Task, is_worth_workers, parallel_seconds

EIGHT = Room(workers=8, devices=8)
PLAN = Plan(
    device="npu",
    backend="hccl",
    devices=list(range(8)),
    visible_devices_variable="V",
    job=ChecksJob(workers="auto"),
)


def tasks(count, seconds=1.0, ranks=1, kind="", **fields):
    shared = {"seconds": seconds, "kind": (kind, ranks), "ranks": ranks, "devices": ranks}
    return [Task(id=f"{kind}{number}", **shared, **fields) for number in range(count)]


def places(work, within):
    return [list(each.devices) for each in iter(Schedule(work, within, 1).place, None)]


def test_one_rank_checks_spread_over_every_device():
    assert places(tasks(800), EIGHT) == [[index] for index in range(8)]
    assert parallel_seconds(tasks(800), EIGHT, 1) == 101


def test_several_ranks_get_neighbouring_devices_that_nobody_else_has():
    work = [*tasks(1, 50), *tasks(1, 40, ranks=2), *tasks(1, 30, ranks=3), *tasks(99, kind="more")]
    assert places(work, EIGHT) == [[0], [2, 3], [4, 5, 6], [1], [7]]


def test_the_longest_check_starts_first():
    assert parallel_seconds([*tasks(100), *tasks(1, 100)], Room(workers=2, devices=2), 1) == 101


def test_an_ordered_batch_keeps_its_order_and_has_one_worker():
    work = [*tasks(2, in_order=True), *tasks(1, 500, in_order=True)]
    schedule = Schedule(work, EIGHT, 1)
    assert list(schedule.place().batch.pending) == work
    assert schedule.place() is None


@pytest.mark.parametrize(
    ("limit", "count"),
    [({}, 4), ({"workers": 3}, 3), ({"ranks": 5}, 2), ({"teams": 2}, 2), ({"ranks": 0}, 1)],
)
def test_cores_memory_and_shared_memory_bound_the_workers(limit, count):
    assert len(places(tasks(800, ranks=2), dataclasses.replace(EIGHT, **limit))) == count


def test_no_worker_starts_for_too_little():
    assert len(places(tasks(5), EIGHT)) == 3
    assert not is_worth_workers(tasks(5), EIGHT, 1)
    assert not is_worth_workers(tasks(1, 500), EIGHT, 1)
    assert is_worth_workers(tasks(20), EIGHT, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"launcher": ["mpirun"]},
        {"nodes": 2},
        {"ray_address": "head:1"},
        {"devices": [3]},
        {"visible_devices_variable": None},
        {"job": ChecksJob(workers=1)},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_where_workers_cannot_be_used_there_are_none(fields):
    assert room_for(PLAN, measure=False) == EIGHT
    assert room_for(dataclasses.replace(PLAN, **fields), measure=False) is None


def test_auto_measures_the_host(monkeypatch):
    monkeypatch.setattr(room, "usable_cores", lambda: 6)
    monkeypatch.setattr(room, "available_memory", lambda: 33 * GIB)
    assert (room_for(PLAN).workers, room_for(PLAN).ranks) == (6, 4)
    monkeypatch.setattr(room, "available_memory", lambda: 15 * GIB)
    assert room_for(PLAN) is None


V2_ABOVE = {
    "job/cpu.max": "350000 100000",
    "job/memory.max": "9000",
    "job/memory.current": "5000",
    "job/memory.stat": "active_file 7\ninactive_file 1000",
    "job/step/cpu.max": "max 100000",
    "job/step/memory.max": "max",
    "job/step/memory.current": "10",
}
V1_CONTAINER = {
    "cpu/cpu.cfs_quota_us": "50000",
    "cpu/cpu.cfs_period_us": "100000",
    "memory/memory.limit_in_bytes": "9000",
    "memory/memory.usage_in_bytes": "5000",
    "memory/memory.stat": "inactive_file 1\ntotal_inactive_file 2000",
}


@pytest.mark.parametrize(
    ("own", "files", "cores", "memory"),
    [
        ("", {}, 12, 102_400),
        ("0::/job/step", V2_ABOVE, 3, 5000),
        ("4:memory:/docker/1f\n1:cpu,cpuacct:/docker/1f", V1_CONTAINER, 1, 6000),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 12, 102_400),
    ],
    ids=["none", "a limit above", "a container", "no quota"],
)
def test_affinity_and_cgroups_bound_the_host(tmp_path, monkeypatch, own, files, cores, memory):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(12)))
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    files |= {"proc/self/cgroup": own, "proc/meminfo": "MemFree: 1 kB\nMemAvailable:  100 kB"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert (usable_cores(tmp_path), available_memory(tmp_path)) == (cores, memory)
