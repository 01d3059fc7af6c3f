"""The leak oracle, on scripted memory figures."""

import itertools
from types import SimpleNamespace

import pytest

from conformance.runtime.check import Unavailable
from conformance.suite import growth, memory
from conformance.suite.memory import MIB, Reading

RANK = SimpleNamespace(plan=SimpleNamespace(hardware=False, device="cpu"), module=object())
READINGS = growth.MOST_ROUNDS + 1
# What a thread's heap holds at a reading, in MiB, in every possible order.
NOISES = list(itertools.product([0, 12], repeat=READINGS))


@pytest.fixture
def judge(monkeypatch):
    def judge(host, allocated=(0,) * READINGS):
        readings = (
            Reading(allocated=on_device * MIB, reserved=0, driver=0, host=on_host * MIB)
            for on_host, on_device in zip(host, allocated, strict=True)
        )
        monkeypatch.setattr(memory, "require_figures", lambda rank: None)
        monkeypatch.setattr(memory, "read", lambda rank: next(readings))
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
    with pytest.raises(Unavailable, match="no device memory figures"):
        growth.assert_steady(RANK, lambda: None, "steps")
