"""The leak oracle, on scripted memory figures."""

import itertools
from types import SimpleNamespace

import pytest

from conformance.runtime.check import Unavailable
from conformance.suite.shared import growth, memory
from conformance.suite.shared.memory import MIB, Reading

RANK = SimpleNamespace(
    plan=SimpleNamespace(hardware=False), device=SimpleNamespace(type="cpu"), record=print
)
READINGS = growth.MOST_ROUNDS + 1
# What a thread's heap holds at a reading, in MiB, in every possible order.
NOISES = list(itertools.product([0, 12], repeat=READINGS))


@pytest.fixture
def judge(monkeypatch):
    def judge(host, allocated=(0,) * READINGS, driver=(0,) * READINGS, idle=(0,)):
        readings = (
            Reading(
                allocated=on_device * MIB, reserved=0, driver=in_driver * MIB, host=on_host * MIB
            )
            for on_host, on_device, in_driver in zip(host, allocated, driver, strict=True)
        )
        monkeypatch.setattr(memory, "require_figures", lambda rank: None)
        monkeypatch.setattr(memory, "read", lambda rank: next(readings))
        watched = itertools.cycle(idle)
        monkeypatch.setattr(memory, "_driver_bytes", lambda rank: next(watched) * MIB)
        try:
            growth.assert_steady(RANK, lambda: None, "steps", alone=True)
        except AssertionError as error:
            return str(error)
        return "steady"

    return judge


def test_noise_never_hides_a_leak(judge):
    for noise in NOISES:
        leaking = [12 * index + held for index, held in enumerate(noise)]
        assert judge(leaking).startswith("9 more steps: resident host memory changed by +")


def test_noise_alone_is_steady(judge):
    assert {judge(noise) for noise in NOISES} == {"steady"}


@pytest.mark.parametrize("when", range(1, READINGS))
def test_a_workspace_that_is_taken_once_is_steady(judge, when):
    assert judge([0] * when + [100] * (READINGS - when)) == "steady"


def test_the_device_gets_no_second_chance(judge):
    message = judge([0] * READINGS, allocated=[0] + [5] * (READINGS - 1))
    assert "allocated memory changed by +5.0 MiB, required at most +4.0 MiB" in message


def test_nothing_passes_without_device_figures():
    with pytest.raises(Unavailable, match="not a device of its own"):
        growth.assert_steady(RANK, lambda: None, "steps")


LEVEL, RISING = [0] * READINGS, [8 * index for index in range(READINGS)]


def test_a_leak_that_only_the_driver_sees_is_found(judge):
    assert "according to the driver changed by +24.0 MiB" in judge(LEVEL, driver=RISING)


@pytest.mark.parametrize("when", range(1, READINGS))
def test_another_job_that_starts_on_the_card_is_no_leak(judge, when):
    assert judge(LEVEL, driver=[0] * when + [500] * (READINGS - when)) == "steady"


def test_another_job_that_keeps_growing_is_no_leak_and_hides_none_on_the_host(judge):
    assert judge(LEVEL, driver=RISING, idle=range(20)) == "steady"
    assert "resident host memory" in judge(RISING, driver=RISING, idle=range(20))


@pytest.mark.parametrize(
    ("figure", "values", "message"),
    [
        ("allocated", [0, 1, 2, 3], "allocated memory grew by at least 10.2 KiB for each step"),
        ("allocated", [0, 500, 500, 900], None),
        ("host", [0, 5, 10, 15], None),
        ("host", [0, 200, 400, 650], "resident host memory grew by at least 2048.0 KiB"),
        ("threads", [0, 100 / MIB, 200 / MIB, 300 / MIB], "threads grew by at least 1.0 for each"),
    ],
)
def test_only_growth_in_every_stretch_of_a_loop_is_a_leak(figure, values, message):
    readings = {100 * place: {figure: value * MIB} for place, value in enumerate(values, 1)}
    if message:
        with pytest.raises(AssertionError, match=f"{message}.* from step 100 to step 400"):
            growth.assert_level(RANK, readings)
    else:
        assert growth.assert_level(RANK, readings) is None
