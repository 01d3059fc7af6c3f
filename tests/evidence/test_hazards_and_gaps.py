"""Hazards, waivers that match a message, and what keeps a cell with no failure from ✅."""

import dataclasses

import pytest
from desk import CHECKS, DIGEST, FAIL, MUST, PASS, SHOULD, waiver

from conformance.protocol.results import NOT_IMPORTED, RAISED, Cause, Outcome, Result

HAZARD = Result(outcome=Outcome.HAZARD, cause=Cause.WRONG_ANSWER, message="found 3\nHazard: why")


@pytest.fixture
def marked(desk):
    desk.suite("1", DIGEST, [dataclasses.replace(x, hazard=x.id == SHOULD) for x in CHECKS])
    return desk


def test_a_hazard_is_noted_and_does_not_colour_its_cell(marked):
    run = marked.make({SHOULD: HAZARD})
    assert marked("verify", run, "--require-supported").code == 0
    assert marked.cell()["hazards"] == [SHOULD]
    assert "acme collective: 1 hazard(s) in test_edge" in marked("table").out


@pytest.mark.parametrize("check", [MUST, "device/test_edge"])
def test_a_failure_cannot_be_passed_off_as_a_hazard(marked, check):
    done = marked("verify", marked.make({check: HAZARD}))
    assert done.code == 1
    assert "a hazard in a check that the suite does not mark as one" in done.out


def test_a_new_hazard_is_listed_by_diff_and_is_no_regression(marked):
    done = marked("diff", marked.make(), marked.make({SHOULD: HAZARD}))
    assert done.code == 0
    assert f"became a hazard (1)\n    {SHOULD}: passed -> hazard" in done.out


@pytest.mark.parametrize(("message", "status"), [(r"found \d", "supported"), ("NaN", "failed")])
def test_a_waiver_covers_only_the_message_that_it_names(desk, message, status):
    desk.matrix(waivers=[{**waiver(SHOULD), "message": message}])
    desk.make({SHOULD: FAIL})
    assert desk.cell()["status"] == status


def test_the_submitters_reason_cannot_supply_the_message(desk):
    desk.matrix(waivers=[{**waiver(SHOULD), "reason": "it is the NaN defect"}])
    run = desk.make({SHOULD: FAIL})
    desk.matrix(waivers=[{**waiver(SHOULD), "message": "NaN"}])
    assert "a waiver that the matrix lacks" in desk("verify", run).out
    assert desk.cell()["status"] == "failed"


@pytest.mark.parametrize("check", [MUST, SHOULD])
def test_a_missing_member_is_never_supported(desk, check):
    desk.make({check: Result.not_run(Cause.MISSING_MEMBER, "this stack lacks the member Stream")})
    cell = desk.cell()
    assert cell["status"] == "partial"
    assert cell["reasons"] == ["1 check(s) need a member that the stack lacks"]


def test_an_adapter_that_could_not_be_imported_leaves_the_cell_partial(desk):
    others_ran = dataclasses.replace(PASS, properties={NOT_IMPORTED: "flash-attn"})
    desk.make({"attention-mask/test_edge": others_ran})
    cell = desk.cell("attention-mask")
    assert cell["status"] == "partial"
    assert cell["reasons"] == ["the adapter flash-attn could not be imported"]


@pytest.mark.parametrize(("ran", "status"), [("sdpa", "partial"), ("sdpa, fused", "supported")])
def test_an_adapter_that_raises_must_be_right_somewhere(desk, ran, status):
    mixed = dataclasses.replace(PASS, properties={RAISED: "fused", "adapters": ran})
    desk.make({"attention-mask/test_edge": mixed})
    assert desk.cell("attention-mask")["status"] == status


def test_running_out_of_memory_that_torch_does_not_hold_is_never_supported(desk):
    desk.make({SHOULD: Result.not_run(Cause.MEMORY_HELD, "out of memory")})
    assert desk.cell()["status"] == "partial"
