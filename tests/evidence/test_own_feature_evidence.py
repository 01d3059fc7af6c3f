"""The evidence of a matrix's own features, as a reviewer judges it."""

import json

import pytest
from evidence.desk import FAIL, edit_record, waiver

from conformance.features import CORE_FEATURES
from conformance.protocol.checks import Check
from conformance.protocol.results import Cause, Result

TESTS = [Check("ours", f"test_a.py::test_{name}", "must", 1, "", "") for name in ("x", "y")]
X, Y = (check.id for check in TESTS)
SKIPPED = Result.not_run(Cause.SKIPPED, "needs two hosts")


def define(desk, acme=None, **keys):
    (desk.folder / "tests").mkdir(exist_ok=True)
    desk.matrix(top={"features": {"ours": {"pytest": ["tests"], **keys}}}, **(acme or {}))


def run(desk, results=None, features=(), collected=TESTS, **about):
    return desk.make(results, features=[*features, "ours"], collected=collected, **about)


@pytest.mark.parametrize(
    ("results", "status"),
    [
        ({}, "supported"),
        ({X: SKIPPED}, "supported"),
        ({X: SKIPPED, Y: SKIPPED}, "not-run"),
        ({X: None}, "partial"),
        ({X: FAIL}, "failed"),
    ],
)
@pytest.mark.parametrize("required", [False, True])
def test_it_has_a_column_and_a_part_in_the_status_if_required(desk, results, status, required):
    define(desk, required=required)
    assert desk("verify", run(desk, results, CORE_FEATURES)).code == 0
    assert desk.cell("ours")["status"] == status
    assert (desk.row()["status"] == "supported") == (status == "supported" or not required)
    assert "| ours (own) |" in desk("table", "--format", "markdown").out


def test_it_is_not_required_of_a_platform_that_it_is_not_for(desk):
    define(desk, required=True, platforms=["green"])
    desk.make()
    assert (desk.cell("ours")["status"], desk.row()["status"]) == ("not-applicable", "supported")


def test_a_run_is_held_to_the_reviewers_definition(desk):
    define(desk, pytest=["tests", "-k", "easy"])
    folder = run(desk, features=CORE_FEATURES)
    define(desk)
    done = desk("verify", folder)
    assert (done.code, "another definition than the matrix's: pytest" in done.out) == (1, True)
    assert (desk.cell("ours")["status"], desk.cell()["status"]) == ("partial", "supported")


def test_only_a_raised_revision_clears_its_failure(desk):
    define(desk)
    failing = run(desk, {X: FAIL})
    run(desk)
    run(desk, collected=TESTS[1:])
    assert desk.cell("ours")["failures"] == [X]
    define(desk, revision=2, pytest=["tests", "-x"])
    assert (desk("verify", failing).code, desk.cell("ours")["status"]) == (0, "failed")
    newer = run(desk, collected=TESTS[1:])
    assert desk.cell("ours")["status"] == "supported"
    define(desk)
    assert (desk("verify", newer).code, desk.cell("ours")["status"]) == (1, "failed")


def test_its_failures_can_be_waived(desk):
    define(desk, {"waivers": [waiver(X)]})
    run(desk, {X: FAIL})
    assert (desk.cell("ours")["status"], desk.cell("ours")["waived"]) == ("partial", [X])


def test_a_failure_of_a_feature_that_the_matrix_lacks_is_named(desk):
    define(desk)
    folder = run(desk, {X: FAIL}, CORE_FEATURES)
    desk.matrix()
    done = desk("verify", folder)
    assert (done.code, "does not define ours" in done.out) == (0, True)
    assert desk.row()["unshown_failures"][0]["checks"] == [X]


def test_a_run_cannot_call_a_built_in_feature_its_own(desk):
    define(desk)
    folder = run(desk, features=CORE_FEATURES)
    own = json.loads((folder / "run.json").read_text())["own_features"]["ours"]
    edit_record(folder, own_features={"collective": own})
    assert "calls the built-in collective" in desk("verify", folder).out


def test_a_secret_in_its_definition_is_not_recorded(desk):
    define(desk, env={"HUB_TOKEN": "hunter2-hunter2"})
    folder = run(desk)
    assert "hunter2" not in (folder / "run.json").read_text()
    assert desk("verify", folder).code == 0
