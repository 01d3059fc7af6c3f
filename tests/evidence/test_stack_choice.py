"""How several runs of a platform become one row."""

import pytest
from evidence.desk import (
    CHECKS,
    DIGEST,
    FAIL,
    LACKING,
    MUST,
    SHOULD,
    edit_junit,
    edit_record,
    statuses,
    waiver,
)

from conformance.evidence import audit
from conformance.features import CORE_FEATURES

NEW_STACKS = [{"driver": "2.0"}, {"torch": "2.9.0"}, {"toolkit": "9"}, {"packages": {"a": "2"}}]


def test_single_cells_of_one_stack_combine(desk):
    desk.suite("3", DIGEST, CHECKS)
    for feature in CORE_FEATURES:
        assert desk.row()["status"] != "supported"
        desk.make(features=[feature])
    assert desk.row()["status"] == "supported"


@pytest.mark.parametrize("change", NEW_STACKS)
def test_a_row_never_mixes_stacks(desk, change):
    desk.make()
    desk.make(features=["device"], **change)
    assert (desk.cell("device")["status"], desk.cell()["status"]) == ("supported", "not-run")


@pytest.mark.parametrize("change", NEW_STACKS)
def test_a_new_stack_ends_a_failure_and_the_row_says_so(desk, change):
    failing = desk.make({MUST: FAIL}, toolkit="8")
    desk.make(**{"toolkit": "8", **change})
    row = desk.row()
    assert row["status"] == "supported"
    assert f"1 check(s) failed in {failing.name}, not shown: its stack was" in row["notes"][0]
    assert row["unshown_failures"][0]["checks"] == [MUST]


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"devices": 2},
        {"image_digest": "sha256:other"},
        {"python": "3.12.0"},
        {"other_packages": {"verl": "0.9"}},
        {"driver": None},
        {"toolkit": "8.2"},
        {"library": "2.1"},
        {"variables": {"ACCL_ALGO": "ring"}},
        {"keyword": "pair"},
    ],
)
def test_a_later_pass_does_not_clear_a_failure(desk, change):
    failing = desk.make({MUST: FAIL, "collective/test_many[world=4]": FAIL})
    desk.make(**change)
    assert (desk.cell()["status"], len(desk.cell()["failures"])) == ("failed", 2)
    assert MUST in desk.cell()["flaky"]
    assert desk.row("acme", failing)["features"]["collective"]["flaky"] == []


def test_a_failure_after_a_pass_is_flaky_too(desk):
    desk.make()
    desk.make({MUST: FAIL}, keyword="pair")
    assert (desk.cell()["flaky"], desk.cell("device")["status"]) == ([MUST], "supported")
    assert "1 flaky" in desk("table").out


def test_a_failure_returns_with_its_stack(desk):
    desk.make({MUST: FAIL})
    desk.make(driver="2.0")
    desk.make()
    assert desk.cell()["status"] == "failed"


def test_a_failure_with_an_unread_driver_stands_on_a_known_one(desk):
    desk.make({MUST: FAIL}, driver=None)
    desk.make(features=["device"])
    assert (desk.cell()["status"], desk.cell("offload")["status"]) == ("failed", "not-run")


def test_going_back_to_an_older_suite_does_not_end_a_failure(desk):
    desk.suite("2", "e" * 64, CHECKS)
    desk.make({SHOULD: FAIL})
    desk.suite("1", DIGEST, CHECKS)
    desk.make()
    desk.suite("2", "e" * 64, CHECKS)
    assert desk.cell()["failures"] == [SHOULD]


def test_a_waiver_added_later_takes_effect_with_the_next_run(desk):
    desk.make({SHOULD: FAIL})
    desk.matrix(waivers=[waiver(SHOULD)])
    assert desk.cell()["status"] == "failed"
    desk.make({SHOULD: FAIL})
    assert desk.cell()["status"] == "supported"


def test_a_later_pass_does_not_clear_a_waived_must_check(desk):
    desk.matrix(waivers=[waiver(MUST)])
    desk.make({MUST: FAIL})
    desk.make()
    assert (desk.cell()["status"], desk.cell()["flaky"]) == ("partial", [MUST])


@pytest.mark.parametrize("stack", [{}, {"driver": "2.0"}])
@pytest.mark.parametrize(
    "later",
    [
        {"state": "skipped", "reason": "no hardware"},
        {"state": "error", "reason": "no torch", "observed": False},
        {"state": "error", "reason": "no ranks"},
        {"state": "interrupted"},
        {"keyword": "test_one"},
    ],
)
def test_a_later_skip_or_spot_check_hides_nothing(desk, later, stack):
    desk.make({MUST: FAIL})
    desk.make({SHOULD: None}, **later, **stack)
    row = desk.row()
    assert (statuses(row), row["observed"]["driver"]) == ({"supported", "failed"}, "1.0")
    if later.get("state") == "error":
        assert later["reason"] in row["notes"][0]


def test_a_spot_check_that_fails_does_open_a_new_stack(desk):
    desk.make()
    desk.make({MUST: FAIL}, keyword="pair", driver="2.0")
    assert statuses(desk.row()) == {"failed", "partial"}


def test_a_waived_failure_in_a_spot_check_does_not_end_a_real_one(desk):
    desk.matrix(waivers=[waiver(SHOULD)])
    desk.make({MUST: FAIL})
    desk.make({SHOULD: FAIL}, keyword="edge", driver="2.0")
    assert desk.cell()["failures"] == [MUST]


@pytest.mark.parametrize(
    "halves",
    [
        [{"keyword": "pair"}, {"keyword": "not pair"}],
        [{"results": {MUST: None}, "state": "interrupted"}, {"keyword": "pair"}],
        [{"results": {MUST: LACKING}}, {"results": {"collective/test_one": LACKING}}],
    ],
)
def test_results_add_up_across_runs_and_then_replace_an_older_stack(desk, halves):
    desk.make({MUST: FAIL}, driver="0.9")
    first = desk.make(**halves[0])
    assert desk.cell()["status"] != "supported"
    second = desk.make(**halves[1])
    assert (desk.row()["status"], desk.cell()["runs"]) == ("supported", [first.name, second.name])


def test_passes_on_few_devices_do_not_count_for_more(desk):
    desk.make(devices=2, keyword="pair")
    desk.make(devices=8, keyword="not pair")
    assert (desk.cell()["status"], desk.row()["observed"]["device_count"]) == ("supported", 2)


def test_passes_of_a_run_with_an_objection_add_nothing(desk):
    desk.make(keyword="pair", digest="e" * 64)
    desk.make(keyword="not pair")
    assert desk.cell()["status"] == "partial"


def test_listing_another_package_does_not_end_a_failure(desk):
    desk.make({MUST: FAIL})
    desk.matrix(packages=["accl"])
    desk.make(packages={"accl": "2"})
    assert desk.cell()["status"] == "failed"


def test_a_spot_check_on_more_devices_does_not_lend_its_count(desk):
    desk.make(devices=2)
    desk.make(devices=8, keyword="test_one")
    assert (desk.row()["observed"]["device_count"], desk.row()["date"]) == (2, "2024-03-02")


def test_a_run_with_a_fault_yields_to_any_other(desk):
    desk.make({MUST: FAIL}, platform="sim", fault="drops")
    assert statuses(desk.row("sim")) == {"failed", "partial"}
    desk.make(platform="sim")
    desk.make({MUST: FAIL}, platform="sim", fault="drops")
    assert statuses(desk.row("sim")) == {"supported"}
    assert "the fault drops was on" in desk.row("sim")["notes"][0]


def _hide_in_record(run):
    edit_record(run, counts={"passed": 24}, selection={"keyword": "x"}, state="interrupted")


def _drop_the_failure(run):
    def without(content):
        return content[: content.index(b"<failure")] + content.partition(b"</failure>")[2]

    edit_junit(run, without, reseal=False)


DAMAGES = {
    "counts": _hide_in_record,
    "junit": _drop_the_failure,
    "both": lambda run: (_hide_in_record(run), _drop_the_failure(run)),
    "empty junit": lambda run: (run / "junit.xml").write_bytes(b""),
    "no junit": lambda run: (run / "junit.xml").unlink(),
    "empty record": lambda run: (run / "run.json").write_bytes(b""),
    "no record": lambda run: (run / "run.json").unlink(),
    "all empty": lambda run: [path.write_bytes(b"") for path in run.glob("*.*")],
    "format": lambda run: edit_record(run, format=2),
    "fault": lambda run: edit_record(run, fault="made-up"),
    "backend": lambda run: edit_record(run, observed={"backend": "gloo"}),
    "platform": lambda run: edit_record(run, platform="other"),
    "selection": lambda run: edit_record(run, selection={"features": ["device"]}),
}


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("place", ["newer stack", "newer sibling", "older sibling"])
def test_damaging_a_failing_run_turns_nothing_green(desk, damage, place):
    desk.make(platform="green")
    if place != "older sibling":
        desk.make()
    run = desk.make({MUST: FAIL}, driver="2.0" if place == "newer stack" else "1.0")
    if place == "older sibling":
        desk.make()
    DAMAGES[damage](run)
    assert statuses(desk.row(code=2)) == {"partial"}
    assert desk.row("green", code=2)["status"] == "supported"
    assert str(run) in desk("table").err


def test_a_damaged_run_without_a_failure_does_not_hide_a_sound_one(desk):
    desk.make()
    edit_junit(desk.make(), lambda content: content[:300], reseal=False)
    assert desk.row(code=2)["status"] == "supported"


def test_a_run_and_its_published_copy_are_one(desk):
    assert desk("publish", desk.make({MUST: FAIL})).code == 0
    assert (desk.cell()["counts"], desk.cell()["flaky"]) == ({"passed": 3, "failed": 1}, [])


def test_only_the_runs_that_decide_are_parsed(desk, monkeypatch):
    for driver in "1112223333":
        desk.make({MUST: FAIL} if driver == "2" else {}, driver=driver)
    desk.make(state="skipped", reason="no hardware")
    parsed, read = [], audit.read_junit
    monkeypatch.setattr(audit, "read_junit", lambda *given: parsed.append(1) or read(*given))
    assert (desk.row()["status"], len(parsed)) == ("supported", 1)


def test_many_failing_runs_of_one_stack_need_two_parsed(desk, monkeypatch):
    failing = [check.id for check in CHECKS[:8]]
    for check in failing:
        desk.make({check: FAIL})
    parsed, read = [], audit.read_junit
    monkeypatch.setattr(audit, "read_junit", lambda *given: parsed.append(1) or read(*given))
    cells = desk.row()["features"].values()
    assert {check for cell in cells for check in cell["flaky"]} == set(failing)
    assert len(parsed) == 2
