import pytest

from conformance.evidence.blame import blame
from conformance.evidence.mustpass import current_list
from conformance.runtime.results import Outcome, Result

FUNCTION = "weight-sync/test_double_buffering_survives_a_slow_side"
CASES = [each.id for each in current_list().checks(["weight-sync"]) if FUNCTION in each.id]


@pytest.mark.parametrize(
    ("outcomes", "label"),
    [
        (["passed", "passed"], "The framework's"),
        (["passed", "not-run"], "The framework's"),
        (["passed", "failed"], "The device's"),
        (["timed-out"], "The device's"),
        (["waived", "passed"], "The device's"),
        (["passed"], "Undetermined"),
        (["unsupported", "not-run"], "Undetermined"),
        ([], "Undetermined"),
    ],
)
def test_the_counterpart_decides_whose_failure_it_is(outcomes, label):
    results = {
        case: Result(outcome=Outcome(outcome))
        for case, outcome in zip(CASES, outcomes, strict=False)
    }
    results["weight-sync/test_another[world=2]"] = Result(outcome=Outcome.FAILED)
    assert blame(f"{FUNCTION}[*", results).startswith(label)
