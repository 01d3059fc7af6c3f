"""One run's verdict, as `table` shows it."""

import dataclasses
import json

import pytest
from evidence.desk import (
    CHECKS,
    CRASH,
    FAIL,
    HANG,
    LACKING,
    MUST,
    PASS,
    REFUSED,
    SHOULD,
    statuses,
    waiver,
)

from conformance.evidence.mustpass import Check
from conformance.protocol.results import Cause, Result


@pytest.mark.parametrize(
    ("results", "about", "status", "reason"),
    [
        ({}, {}, "supported", ""),
        ({}, {"devices": 2}, "supported", ""),
        ({SHOULD: REFUSED}, {}, "supported", ""),
        ({SHOULD: LACKING}, {}, "supported", ""),
        ({MUST: LACKING}, {}, "partial", "1 must check(s) did not run"),
        ({}, {"devices": 1}, "partial", "need a second device"),
        ({SHOULD: Result.not_run(Cause.TOO_FEW_DEVICES, "")}, {}, "partial", "not attempted"),
        ({SHOULD: None}, {}, "partial", "not attempted"),
        ({}, {"keyword": "not edge"}, "partial", "1 check(s) were filtered out"),
        ({MUST: None}, {"state": "interrupted"}, "partial", "1 must check(s) did not run"),
        ({MUST: FAIL}, {"state": "interrupted"}, "failed", "1 check(s) failed"),
        ({}, {"state": "interrupted"}, "supported", ""),
        ({}, {"digest": "e" * 64}, "partial", "the suite was modified"),
        ({MUST: FAIL}, {}, "failed", "1 check(s) failed"),
        ({SHOULD: FAIL}, {}, "failed", "1 check(s) failed"),
        ({SHOULD: CRASH, MUST: HANG}, {}, "failed", "2 check(s) failed"),
        ({MUST: FAIL}, {"digest": "e" * 64}, "failed", "failed"),
        ({MUST: FAIL}, {"state": "error", "reason": "no ranks"}, "failed", "failed"),
        ({MUST: None}, {"state": "error", "reason": "no ranks"}, "error", "no ranks"),
        ({}, {"state": "error", "reason": "no torch", "observed": False}, "error", "no torch"),
        ({}, {"state": "skipped", "reason": "no hardware"}, "not-run", "no hardware"),
        ({}, {"state": "running", "observed": False}, "not-run", "killed"),
        ({}, {"keyword": "offload"}, "not-run", "filtered out"),
    ],
)
def test_an_honest_run_is_shown_with_exit_0(desk, results, about, status, reason):
    desk.make(results, **about)
    row = desk.row()
    assert row["features"]["collective"]["status"] == status
    assert reason in "; ".join(row["features"]["collective"]["reasons"])
    assert (row["status"] == "supported") == (status == "supported")


def test_a_feature_without_a_must_check_is_never_supported(desk):
    desk.suite("1", "a", [dataclasses.replace(check, level="should") for check in CHECKS])
    desk.make()
    assert desk.cell()["reasons"] == ["the feature has no must check"]


@pytest.mark.parametrize(("platform", "status"), [("cpu", "reference"), ("sim", "simulated")])
def test_only_hardware_becomes_supported(desk, platform, status):
    desk.make(platform=platform)
    assert (desk.row(platform)["status"], statuses(desk.row(platform))) == (status, {"supported"})


@pytest.mark.parametrize(("device", "status"), [("cpu", "partial"), ("sim", "simulated")])
def test_a_new_name_for_the_host_or_the_simulator_is_not_supported(desk, device, status):
    desk.matrix(device=device)
    desk.make()
    assert desk.row()["status"] == status


def test_an_integration_has_a_column_and_no_part_in_the_status(desk):
    desk.make()
    desk.make({"verl/test_one": FAIL}, features=["verl"], other_packages={"verl": "0.7"})
    row = desk.row()
    assert (row["status"], row["features"]["verl"]["status"]) == ("supported", "failed")
    assert "verl 0.7" in desk("table", "--format", "markdown").out
    assert "ray" not in row["features"]


def test_a_feature_that_is_left_out_keeps_the_platform_from_supported(desk):
    desk.matrix(not_applicable={"offload": "unified memory"})
    desk.make()
    assert desk.cell("offload")["status"] == "not-applicable"
    assert desk.row()["status"] == "partial"


def test_leaving_a_feature_out_does_not_hide_its_failure(desk):
    desk.make({MUST: FAIL})
    desk.matrix(not_applicable={"collective": "we would rather not"})
    desk.make()
    assert (desk.cell()["status"], desk.row()["status"]) == ("failed", "failed")


def test_a_platform_that_the_matrix_lacks_is_shown_and_never_supported(desk):
    own = {"name": "Own", "device": "own", "backend": "x", "not_applicable": {"offload": "no"}}
    desk.matrix({"own": {**own, "guide": "https://example.org/own"}})
    run = desk.make({MUST: FAIL}, platform="own")
    desk.matrix()
    row = desk.row("own")
    assert statuses(row) == {"partial", "failed", "not-run"}
    assert (row["name"], row["guide"]) == ("Own", None)
    assert "the matrix has no platform own" in desk("verify", run).out


def test_the_table_names_the_adapters_that_passed(desk):
    def through(names, result=PASS):
        return dataclasses.replace(result, properties={"adapters": names})

    results = {"test_one": through("sdpa, flash"), "test_edge": through("absent", LACKING)}
    desk.make({f"attention-mask/{name}": result for name, result in results.items()})
    assert desk.cell("attention-mask")["adapters"] == ["flash", "sdpa"]
    assert "ran through flash, sdpa" in desk("table").out


def test_an_adapter_cannot_be_dropped_from_the_submitters_matrix(desk):
    desk.make()
    desk.matrix(attention=["acme.kernels:FUSED"])
    assert desk.cell("attention-mask")["status"] == "partial"
    desk.make()
    assert desk.row()["status"] == "supported"


@pytest.mark.parametrize(("check", "status"), [(MUST, "partial"), (SHOULD, "supported")])
def test_a_waiver_is_judged_by_the_runs_date(desk, check, status):
    desk.matrix(waivers=[waiver(check, expires="2024-03-02")])
    run = desk.make({check: FAIL})
    assert (desk.cell()["status"], desk.cell()["waived"]) == (status, [check])
    assert desk("verify", run).code == 0


@pytest.mark.parametrize(
    ("waivers", "cause"),
    [
        ([], "waiver that the matrix lacks"),
        ([waiver(MUST)], "waiver that the matrix lacks"),
        ([waiver(SHOULD, expires="2024-03-01")], "waiver that expired on 2024-03-01"),
        ([waiver(SHOULD, versions={"torch": "<2.8"})], "waiver that holds only for"),
    ],
)
def test_a_failure_is_waived_only_by_the_reviewers_matrix(desk, waivers, cause):
    desk.matrix(waivers=[waiver(SHOULD)])
    run = desk.make({SHOULD: FAIL})
    desk.matrix(waivers=waivers)
    done = desk("verify", run)
    assert (done.code, cause in done.out, SHOULD in done.out) == (1, True, True)
    assert desk.cell()["failures"] == [SHOULD]
    assert statuses(desk.row()) == {"failed", "partial"}
    assert cause in desk("table").out


@pytest.mark.parametrize(
    ("entry", "result", "note", "status"),
    [
        (waiver(SHOULD), PASS, "is obsolete: its checks pass", "supported"),
        (waiver("collective/test_gone*"), PASS, "is obsolete: it matches no check", "supported"),
        (waiver(SHOULD, expires="2024-01-01"), FAIL, "expired on 2024-01-01", "failed"),
    ],
)
def test_a_waiver_that_did_nothing_is_noted_and_can_be_removed(desk, entry, result, note, status):
    desk.matrix(waivers=[entry])
    run = desk.make({SHOULD: result})
    (found,) = json.loads((run / "run.json").read_text())["notes"]
    assert note in found
    desk.matrix()
    assert (desk("verify", run).code, desk.cell()["status"]) == (0, status)


@pytest.mark.parametrize(("functions", "status"), [(2, "supported"), (3, "partial")])
def test_wrong_answers_may_be_waived_in_a_tenth_of_the_functions(desk, functions, status):
    more = [
        Check("collective", f"test_{n}[{x}]", "should", 1, "", "") for n in range(25) for x in "ab"
    ]
    desk.today([*CHECKS, *more])
    desk.matrix(waivers=[waiver("collective/*")])
    crashes = {check.id: CRASH for check in more[-10:]}
    desk.make({**crashes, **{check.id: FAIL for check in more[: 2 * functions]}})
    assert desk.cell()["status"] == status
    assert ("in 3 of 29 check functions" in desk("table").out) == (status == "partial")


@pytest.mark.parametrize(
    ("bound", "status"),
    [
        ({"expires": "2025-03-02"}, "supported"),
        ({"expires": "2025-03-04"}, "failed"),
        ({"expires": "2999-01-01", "versions": {"torch": "2.8"}}, "supported"),
    ],
)
def test_an_expiry_more_than_a_year_after_the_run_is_no_bound(desk, bound, status):
    desk.matrix(waivers=[waiver(SHOULD, **bound)])
    run = desk.make({SHOULD: FAIL})
    assert desk.cell()["status"] == status
    assert ("more than a year" in (run / "run.json").read_text()) == (status == "failed")


def test_a_failure_after_its_waiver_expired_stands_in_any_order(desk):
    desk.matrix(waivers=[waiver(SHOULD, versions={"python": "3.11"})])
    desk.make({SHOULD: FAIL}, python="3.12.0")
    desk.make({SHOULD: FAIL})
    assert desk.cell()["failures"] == [SHOULD]
