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
        ({X: SKIPPED}, "partial"),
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


@pytest.mark.parametrize(
    ("expected", "status"),
    [
        ({"tests": "test_a.py::*"}, "supported"),
        ({"message": "two hosts", "platforms": ["acme"]}, "supported"),
        ({"tests": "*::test_y"}, "partial"),
        ({"tests": "*::test_x", "message": "CUDA"}, "partial"),
        ({"tests": "*", "platforms": ["green"]}, "partial"),
    ],
)
def test_the_reviewers_matrix_names_the_skips_that_it_expects(desk, expected, status):
    define(desk)
    folder = run(desk, {X: SKIPPED})
    define(desk, expected_skips=[expected])
    entry = {"reason": "needs two hosts", "count": 1, "expected": status == "supported"}
    assert (desk.cell("ours")["status"], desk.cell("ours")["not_run"]) == (status, [entry])
    assert desk("verify", folder).code == 0
    for name in ("text", "markdown", "html"):
        assert "1 x needs two hosts" in desk("table", "--format", name).out


def test_expecting_every_skip_does_not_make_a_pass(desk):
    define(desk, expected_skips=[{"tests": "*"}])
    run(desk, {X: SKIPPED, Y: SKIPPED})
    assert desk.cell("ours")["status"] == "not-run"


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"calls": "job.calls"}, "job.calls"),
        ({"checks": "tests"}, "tests/deep/helper.py"),
        ({"pytest": ["tests/test_a.py::test_x"]}, "tests/test_a.py"),
        ({"pytest": ["tests/deep"]}, "tests/conftest.py"),
        ({"pytest": ["-m", "gpu"]}, "tests/test_a.py"),
        ({"pytest": ["tests/deep", "-q", "other.py"]}, "other.py"),
        ({"command": ["train", "--config=run.yaml", "--out", "tests/output.yaml"]}, "run.yaml"),
        ({"command": ["sh", "-c", "python train.py --steps 9"]}, "train.py"),
    ],
)
def test_a_pass_holds_for_the_content_that_ran(desk, keys, path):
    (desk.folder / "tests/deep").mkdir(parents=True)
    for name in ("tests/test_a.py", "tests/deep/helper.py", path):
        (desk.folder / name).write_text("first()\n")
    desk.matrix(top={"features": {"ours": keys}})
    collected = [Check("ours", "command", "must", 1, "", "")]
    folder = run(desk, collected=collected)
    (desk.folder / path).write_bytes(b"\xef\xbb\xbffirst() \r\n\r\n")
    (desk.folder / "tests/output.yaml").write_text("written by a test")
    assert desk.cell("ours")["status"] == "supported"

    (desk.folder / path).write_text("first()\nsecond()\n")
    done = desk("verify", folder)
    assert (done.code, "changed since the run" in done.out) == (0, True)
    assert desk.cell("ours")["status"] == "partial"
    run(desk, collected=collected)
    assert desk.cell("ours")["status"] == "supported"


def test_passes_of_different_content_do_not_add_up_where_the_files_are_absent(desk):
    define(desk)
    for text, keyword in (("one", "test_x"), ("two", "test_y")):
        (desk.folder / "tests/test_a.py").write_text(text)
        run(desk, keyword=keyword)
    (desk.folder / "tests/test_a.py").unlink()
    assert desk.cell("ours")["status"] == "partial"


def test_a_smoke_run_adds_no_pass(desk):
    define(desk)
    run(desk, tier="smoke")
    assert desk.cell("ours")["reasons"] == ["it ran in the smoke tier"]
    run(desk, keyword="test_x")
    assert desk.cell("ours")["status"] == "partial"


@pytest.mark.parametrize("choice", [{"features": ["device"]}, {"platforms": ["green"]}])
def test_a_hidden_failure_shows_in_every_format(desk, choice):
    define(desk, required=True)
    run(desk, {X: FAIL}, CORE_FEATURES)
    desk("table", "--format=html", "--out=site")
    desk.matrix(
        top={"features": {"ours": {"pytest": ["tests"], "required": True}}, "table": choice}
    )
    assert "<failure" in desk("table", "--format=junit").out
    for name in ("text", "markdown", "json", "html"):
        assert "ours failed in" in desk("table", "--format", name).out
    desk("table", "--format=html", "--out=site")
    assert (desk.folder / "site/badges/acme.svg").exists() == ("features" in choice)


def test_a_gap_that_no_result_shows_is_in_the_junit_table(desk):
    define(desk, required=True)
    run(desk, features=CORE_FEATURES)
    define(desk, required=True, revision=2)
    assert "it ran at revision 1" in desk("table", "--format=junit").out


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
