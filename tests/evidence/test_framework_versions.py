"""Which version of a framework its cell shows."""

import pytest
from evidence.desk import FAIL, LACKING, MUST

from conformance.features import CORE_FEATURES

CHECK = "verl/test_one"


def make(desk, version, results=None, features=("verl",), **about):
    return desk.make(results, features=features, other_packages={"verl": version}, **about)


def shown(desk):
    row = desk.row()
    return row["features"]["verl"]["status"], row["observed"]["other_packages"]["verl"]


@pytest.mark.parametrize("driver", ["1.0", None])
def test_an_upgrade_ends_a_failure_in_its_own_cell_alone(desk, driver):
    make(desk, "0.8", {CHECK: FAIL, MUST: FAIL}, (*CORE_FEATURES, "verl"), driver=driver)
    make(desk, "0.9")
    assert shown(desk) == ("supported", "0.9")
    assert (desk.cell("verl")["flaky"], desk.cell()["failures"]) == ([], [MUST])


@pytest.mark.parametrize(
    ("old", "new", "about"),
    [
        ("0.8", "0.8", {}),
        ("unknown", "0.9", {}),
        ("0.8", "unknown", {}),
        ("0.8", "0.9", {"keyword": "test_one"}),
        ("0.8", "0.9", {"state": "interrupted"}),
        ("0.8", "0.9", {"features": CORE_FEATURES}),
    ],
)
def test_nothing_less_ends_it(desk, old, new, about):
    make(desk, old, {CHECK: FAIL})
    make(desk, new, **about)
    assert desk.cell("verl")["failures"] == [CHECK]


def test_a_failure_returns_with_its_version(desk):
    for version, results in (("0.8", {CHECK: FAIL}), ("0.9", {}), ("0.8", {})):
        make(desk, version, results)
    assert (shown(desk), desk.cell("verl")["flaky"]) == (("failed", "0.8"), [CHECK])


@pytest.mark.parametrize(("result", "status"), [(FAIL, "failed"), (LACKING, "partial")])
def test_an_older_pass_does_not_speak_for_a_newer_version(desk, result, status):
    make(desk, "0.8", features=(*CORE_FEATURES, "verl"))
    make(desk, "0.9", {CHECK: result})
    make(desk, "0.9", features=["device"])
    assert (shown(desk), desk.cell("verl")["flaky"]) == ((status, "0.9"), [])


@pytest.mark.parametrize("unread_first", [True, False])
def test_a_pass_of_an_unread_version_does_not_count_for_a_known_one(desk, unread_first):
    runs = [("unknown", {}), ("0.9", {CHECK: LACKING})]
    for version, results in runs if unread_first else reversed(runs):
        make(desk, version, results)
    assert shown(desk) == ("partial", "0.9")
