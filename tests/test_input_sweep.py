"""How a case with many inputs ends."""

import pytest
from attention.attention_kernels import host_rank

from conformance.oracles.assertions import assert_true
from conformance.runtime.check import Spoiled, Unavailable
from conformance.suite.shared.input_sweep import InputError, sweep


def judge(name):
    errors = {"refused": ValueError, "absent": Unavailable, "spoils": Spoiled}
    if name in errors:
        raise errors[name]("no")
    assert_true(name == "right", "off by one")


@pytest.mark.parametrize(
    ("inputs", "error", "words"),
    [
        (["refused", "wrong"], AssertionError, "off by one in wrong"),
        (["right", "refused", "right"], InputError, "ValueError: no in refused"),
        (["spoils", "wrong"], Spoiled, "no in spoils"),
        (["absent"], Unavailable, "no"),
        ([], Unavailable, "no input"),
    ],
)
def test_a_refusal_hides_no_wrong_answer_and_nothing_passes_by_not_running(inputs, error, words):
    with pytest.raises(error, match=words):
        sweep(host_rank(), inputs, judge)


def test_a_pass_says_how_many_inputs_were_right():
    rank = host_rank()
    sweep(rank, ["absent", "right"], judge)
    assert rank.properties["inputs"] == "1 right, 0 raised"
