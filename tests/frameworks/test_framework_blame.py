import pytest

from conformance.evidence.blame import blame
from conformance.evidence.mustpass import current_list
from conformance.features import CORE_FEATURES, FRAMEWORKS
from conformance.protocol.results import Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.runtime.check import SPEC_ATTRIBUTE, load
from conformance.runtime.collection import folder_of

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


@pytest.mark.parametrize("feature", FRAMEWORKS)
def test_every_counterpart_is_a_core_check(feature):
    core = [each.id for each in current_list().checks(CORE_FEATURES)]
    for path in folder_of(feature).glob("test_*.py"):
        module = load(f"conformance.suite.{feature}.{path.stem}")
        for name in (name for name in vars(module) if name.startswith("test_")):
            pattern = getattr(getattr(module, name), SPEC_ATTRIBUTE).counterpart
            assert not pattern or any(map(matches_any([pattern.format(kind="tied")]), core)), name
