"""Rows by model and stack, and the matrix's choice of rows and columns."""

import json

import pytest
from evidence.desk import FAIL, MUST

STACKS = {"old": {"require": {"torch": "2.8"}}, "new": {"require": {"torch": "2.9"}}}


def rows(desk, *arguments):
    return {row["label"]: row["status"] for row in desk.row("acme", *arguments)["rows"]}


def test_a_later_model_does_not_hide_an_earlier_ones_failure(desk):
    desk.make({MUST: FAIL}, model="A2")
    desk.make(model="A3", driver="2.0")
    assert rows(desk) == {"acme [A2]": "failed", "acme [A3]": "supported"}
    assert (desk.row()["status"], desk.cell()["failures"]) == ("failed", [MUST])
    assert desk("verify", "reports", "--require-supported").code == 1
    assert desk("table", "--format", "markdown").out.count("| Acme X1 (acme) |") == 2
    assert "acme [A2]/collective/test_pair" in desk("table", "--format", "junit").out


def test_a_run_that_saw_no_device_opens_no_row(desk):
    desk.make(state="skipped", reason="no hardware")
    desk.make()
    desk.make(state="error", reason="no torch", observed=False)
    assert rows(desk) == {"acme": "supported"}


def test_each_stack_has_a_row_and_one_without_evidence_has_no_say(desk):
    desk.matrix(stacks=STACKS)
    desk.make(stack="old")
    assert rows(desk) == {"acme [old]": "supported", "acme [new]": "not-run"}
    assert desk.row()["status"] == "supported"
    assert desk.row("acme", "--expect", "acme")["status"] == "error"
    desk.make({MUST: FAIL}, stack="new", torch="2.9.0")
    desk.make(stack="old")
    assert rows(desk) == {"acme [old]": "supported", "acme [new]": "failed"}


def test_a_stacks_name_does_not_separate_a_pass_from_a_failure_of_the_same_software(desk):
    desk.matrix(stacks=STACKS)
    desk.make({MUST: FAIL})
    desk.make(stack="old")
    assert rows(desk)["acme [old]"] == "failed"


@pytest.mark.parametrize(("mode", "status"), [("safe", "supported"), ("fast", "failed")])
def test_named_stacks_that_differ_in_a_variable_answer_for_themselves(desk, mode, status):
    desk.matrix(stacks=STACKS)
    desk.make({MUST: FAIL}, stack="new", variables={"ACME_MODE": "fast"})
    desk.make(stack="old", variables={"ACME_MODE": mode})
    assert rows(desk) == {"acme [old]": status, "acme [new]": "failed"}
    assert desk.row()["status"] == "failed"


def test_a_stack_that_has_left_the_matrix_can_be_replaced(desk):
    desk.matrix(stacks=STACKS)
    desk.make({MUST: FAIL}, stack="old")
    desk.matrix()
    desk.make(torch="2.9.0")
    assert rows(desk) == {"acme": "supported"}


@pytest.mark.parametrize(
    ("require", "cause"),
    [({"torch": "2.9"}, "found torch 2.8.0, required ==2.9.*"), ({"toolkit": ">=8"}, "no toolkit")],
)
def test_a_run_on_another_stack_than_the_required_one_proves_nothing(desk, require, cause):
    run = desk.make()
    desk.matrix(require=require)
    done = desk("verify", run)
    assert (done.code, cause in done.out, desk.row()["status"]) == (1, True, "partial")


def test_diff_compares_each_row_with_its_own_past(desk):
    for model in ("A2", "A3"):
        desk.make(model=model, out="old")
    desk.make({MUST: FAIL}, model="A3", out="new")
    desk.make(model="A2", out="new")
    assert desk("diff", "old", "new").out.startswith(
        "acme [A2]: no regression\nacme [A3]: REGRESSION"
    )
    found = json.loads(desk("diff", "old", "new", "--json").out)["platforms"]["acme"]
    assert (list(found["broke"]), len(found["rows"])) == ([MUST], 2)


def test_diff_lists_the_toolkit_the_image_and_the_variables(desk):
    old = desk.make(toolkit="8.1", image="lab/a:1", variables={"ACCL_ALGO": "ring"})
    new = desk.make(toolkit="8.2", image="lab/a:2", variables={"ACCL_SAFE": "1"}, library="3")
    assert json.loads(desk("diff", old, new, "--json").out)["platforms"]["acme"]["versions"] == {
        "toolkit": {"old": "8.1", "new": "8.2"},
        "library": {"old": None, "new": "3"},
        "image name": {"old": "lab/a:1", "new": "lab/a:2"},
        "$ACCL_ALGO": {"old": "ring", "new": None},
        "$ACCL_SAFE": {"old": None, "new": "1"},
    }


def test_the_matrix_chooses_rows_and_columns_and_cannot_hide_a_failure(desk):
    desk.matrix(top={"table": {"features": ["offload", "device"], "platforms": ["red", "acme"]}})
    ours, theirs = desk.make({MUST: FAIL}), desk.make({MUST: FAIL}, platform="green")
    table = json.loads(desk("table", "--format", "json").out)
    assert list(table["platforms"]) == ["red", "acme"]
    assert (list(desk.row()["features"]), desk.row()["status"]) == (["offload", "device"], "failed")
    for name in ("text", "markdown", "json", "html"):
        shown = desk("table", "--format", name).out
        assert all(f"collective failed in {run.name}" in shown for run in (ours, theirs)), name
