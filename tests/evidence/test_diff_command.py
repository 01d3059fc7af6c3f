import json

import pytest
from evidence.desk import CHECKS, CRASH, FAIL, LACKING, MUST, PASS, REFUSED, SHOULD, waiver


def changes(desk, old, new):
    done = desk("diff", old, new, "--json")
    data = json.loads(done.out)
    assert done.code == data["regression"]
    return data["platforms"]["acme"]


@pytest.mark.parametrize(
    ("old", "new", "kind", "regression"),
    [
        (PASS, FAIL, "broke", True),
        (PASS, CRASH, "broke", True),
        (LACKING, FAIL, "broke", True),
        (PASS, LACKING, "stopped", True),
        (PASS, REFUSED, "stopped", True),
        (FAIL, LACKING, "stopped", True),
        (FAIL, PASS, "fixed", False),
        (LACKING, PASS, "started", False),
        (FAIL, CRASH, "still_failing", False),
    ],
)
def test_each_change_of_a_check(desk, old, new, kind, regression):
    found = changes(desk, desk.make({SHOULD: old}), desk.make({SHOULD: new}))
    assert found.pop(kind) == {SHOULD: {"old": old.outcome.value, "new": new.outcome.value}}
    assert found.pop("regression") is regression
    assert found.pop("limits") == {"new": [], "gone": []}
    assert not any(value for key, value in found.items() if key not in ("cells", "causes"))


def test_a_driver_upgrade_reads_as_text(desk):
    old = desk.make({SHOULD: FAIL}, packages={"torch_acme": "1"})
    new = desk.make({MUST: FAIL, "offload/test_one": LACKING}, driver="2.0")
    done = desk("diff", old, new)
    assert done.code == 1
    assert done.out.splitlines() == [
        "acme: REGRESSION",
        "  new causes (1)",
        f"    collective: 1 x found 3. Fails {MUST}",
        "  gone causes (1)",
        f"    collective: 1 x found 3. Fails {SHOULD}",
        "  versions (2)",
        "    torch_acme: 1 -> none",
        "    driver: 1.0 -> 2.0",
        "  cells (1)",
        "    offload: supported -> partial",
        "  broke (1)",
        f"    {MUST}: passed -> failed (found 3)",
        "  stopped running (1)",
        "    offload/test_one: passed -> not-run (this torch lacks the API)",
        "  fixed (1)",
        f"    {SHOULD}: failed -> passed",
    ]
    same = desk("diff", new, new)
    assert (same.code, same.out.splitlines()[0]) == (0, "acme: no regression")


def test_a_waiver_does_not_hide_that_a_check_broke(desk):
    desk.matrix(waivers=[waiver(SHOULD)])
    clean, waived = desk.make(), desk.make({SHOULD: FAIL})
    assert list(changes(desk, clean, waived)["broke"]) == [SHOULD]
    assert not changes(desk, waived, waived)["regression"]


def test_folders_are_compared_platform_by_platform(desk):
    desk.make(out="old")
    desk.make(out="old", platform="green")
    desk.make(out="new")
    done = desk("diff", "old", "new")
    assert (done.code, done.out[:37]) == (1, "acme: no regression\ngreen: REGRESSION")
    assert desk("diff", "new", "old").code == 0


def test_hardware_that_vanished_is_a_regression(desk):
    found = changes(desk, desk.make(), desk.make(state="skipped", reason="no hardware"))
    assert len(found["stopped"]) == 40


def test_a_check_that_left_the_suite_is_no_regression(desk):
    old = desk.make()
    desk.suite("2", "e" * 64, [check for check in CHECKS if check.id != SHOULD])
    found = changes(desk, old, desk.make())
    assert (list(found["retired"]), found["regression"]) == ([SHOULD], False)
    assert "suite" in found["versions"]


def test_runs_that_cannot_be_compared_are_bad_input(desk):
    good, other, damaged = desk.make(), desk.make(platform="green"), desk.make()
    (damaged / "junit.xml").write_bytes(b"")
    assert [desk("diff", good, path).code for path in (other, damaged, "absent")] == [2, 2, 2]
    assert "junit.xml" in desk("diff", good, damaged).err
