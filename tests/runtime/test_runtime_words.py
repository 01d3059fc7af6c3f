import pytest
import torch

from conformance.oracles.assertions import assert_close, assert_exact, assert_same_bits
from conformance.protocol.faults import Fault
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_keyword

CHECK = "collective/test_all_reduce[world=2-op=AVG]"


@pytest.mark.parametrize(
    ("expression", "matches"),
    [
        ("all_reduce", True),
        ("test_all_reduce[world=2-op=AVG]", True),
        ("avg and world=2", True),
        ("avg and not world=2", False),
        ("gather or avg and world=2", True),
        ("(gather or avg) and world=4", False),
        ("avg or gather and world=4", True),
        ("not (gather or scatter)", True),
    ],
)
def test_keywords(expression, matches):
    assert matches_keyword(expression)(CHECK) is matches


@pytest.mark.parametrize("expression", ["a b", "a and", "(a", "a)", "or a", "not"])
def test_a_bad_keyword_is_refused(expression):
    with pytest.raises(ValueError, match="bad -k expression"):
        matches_keyword(expression)


def test_a_fault_is_caught_only_by_its_own_symptom():
    fault = Fault(name="f", summary="", caught_by=[], symptom="wrong-answer")
    assert fault.explains(Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER))
    assert not fault.explains(Result(outcome=Outcome.FAILED, cause=Cause.EXCEPTION))
    assert not fault.explains(Result(outcome=Outcome.CRASHED))

    loud = Fault(name="f", summary="", caught_by=[], symptom="exception", message="offset")
    raised = {"outcome": Outcome.FAILED, "cause": Cause.EXCEPTION}
    assert loud.explains(Result(**raised, message="bad storage offset"))
    assert not loud.explains(Result(**raised, message="NameError"))


def test_a_mismatch_names_the_first_wrong_element():
    expected = torch.arange(6.0).reshape(2, 3)
    actual = expected.clone()
    actual[1, 1:] = 9
    with pytest.raises(AssertionError, match=r"at \[1, 1\]: expected 4.0, actual 9.0 \(2 of 6"):
        assert_exact(actual, expected)


def test_transport_must_keep_a_zeros_sign_and_computation_need_not():
    assert_exact(torch.tensor([-0.0, torch.nan]), torch.tensor([0.0, torch.nan]))
    with pytest.raises(AssertionError, match="0x80000000"):
        assert_same_bits(torch.tensor([-0.0]), torch.tensor([0.0]))


@pytest.mark.parametrize(
    "actual", [torch.ones(2, dtype=torch.float16), torch.ones(1), torch.tensor([1, torch.nan])]
)
def test_another_dtype_or_shape_or_a_nan_is_wrong(actual):
    with pytest.raises(AssertionError):
        assert_exact(actual, torch.ones(2))


def test_a_nan_is_close_to_nothing():
    assert_close(torch.tensor([1.05]), torch.ones(1), 0.1)
    with pytest.raises(AssertionError, match=r"within 0\.1"):
        assert_close(torch.tensor([torch.nan]), torch.ones(1), 0.1)
