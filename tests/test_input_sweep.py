"""How a case with many inputs ends."""

import dataclasses

import pytest
from attention.attention_kernels import host_rank

from conformance.matrix.model import Waiver
from conformance.matrix.waivers import waiver_for
from conformance.oracles.assertions import assert_true
from conformance.oracles.spec import NoAnswer
from conformance.protocol.results import ANOTHER_DEFECT, Cause
from conformance.runtime.check import DeviceStopped, Spoiled, Unavailable, Unsupported
from conformance.runtime.replies import attempt
from conformance.suite.shared import input_sweep
from conformance.suite.shared.input_sweep import sweep

ERRORS = {"raises": ValueError, "absent": Unavailable, "spoils": Spoiled, "open": NoAnswer}


def judge(name):
    if name in ERRORS:
        raise ERRORS[name]("no")
    assert_true(name == "right", f"off by {name}")


@pytest.mark.parametrize(
    ("inputs", "error", "words"),
    [
        (["raises", "one"], AssertionError, "^one: off by one"),
        (["right", "raises", "right"], RuntimeError, "raises: ValueError: no"),
        (["spoils", "one"], Spoiled, "spoils: no"),
        (["one", "spoils"], AssertionError, "off by one"),
        (["absent"], Unavailable, "no"),
        (["open"], Unavailable, "no call has an answer"),
        ([], Unavailable, "none of its calls"),
    ],
)
def test_an_exception_hides_no_wrong_answer_and_nothing_passes_by_not_running(inputs, error, words):
    with pytest.raises(error, match=words):
        sweep(host_rank(), inputs, judge)


def test_every_input_is_counted():
    rank = host_rank()
    sweep(rank, ["open", "right", "raises"], judge, may_refuse=lambda _: True)
    assert rank.properties["inputs"] == "1 right, 1 refused, 1 not judged"
    with pytest.raises(Unsupported):
        sweep(rank, ["raises"], judge, may_refuse=lambda _: True)


def defects(inputs, rank=None):
    with pytest.raises(AssertionError) as caught:
        sweep(rank or host_rank(), inputs, judge)
    return str(caught.value).split(ANOTHER_DEFECT)


def test_each_distinct_defect_is_named_once_and_a_wrong_answer_first():
    assert defects(["raises", "1", "2", "much", "raises"]) == [
        "1: off by 1",
        "much: off by much",
        "raises: ValueError: no",
    ]
    optional = dataclasses.replace(host_rank(), optional=True)
    assert defects(["raises", "1"], optional) == ["1: off by 1"]


@pytest.mark.parametrize(
    ("messages", "inputs", "is_waived"),
    [
        (["ValueError"], ["raises", "much"], False),
        (["off by"], ["raises", "much"], False),
        (["off by", "ValueError"], ["raises", "much"], True),
        (["off by"], list("abcdefgh"), True),
        (["off by"], list("abcdefghi"), False),
    ],
)
def test_a_waiver_for_one_defect_does_not_cover_another(messages, inputs, is_waived):
    about = {"checks": ["operators/*"], "reason": "Known.", "versions": {"torch": "<9"}}
    waivers = [Waiver(message=each, **about) for each in messages]
    message = ANOTHER_DEFECT.join(defects(inputs))
    assert bool(waiver_for("operators/test_x", waivers, message)) == is_waived


def test_an_optional_input_that_stops_the_device_fails_an_optional_case(monkeypatch):
    monkeypatch.setattr(input_sweep, "still_computes", lambda _: False)
    rank = dataclasses.replace(host_rank(), optional=True)

    def case():
        sweep(rank, ["right", "raises", "right"], judge, may_refuse=lambda _: True)

    with pytest.raises(DeviceStopped, match="the device then stopped computing"):
        case()
    assert attempt(rank, case, optional=True).cause is Cause.EXCEPTION
    assert rank.properties["inputs"] == "1 right, 1 stopped the device"
