"""Revisions and editions: what a change of the suite does to stored runs."""

import dataclasses
import json

import pytest
from evidence.desk import CHECKS, FAIL, MUST, REFUSED, SHOULD, edit_record

from conformance.evidence import mustpass
from conformance.protocol.checks import Check

FUNCTION = MUST.partition("[")[0]
NEW = Check("collective", "test_new", "must", 1, "New.", "training")


def changed(**fields):
    """The checks, with MUST's function changed."""
    return [dataclasses.replace(x, **fields) if x.id == MUST else x for x in CHECKS]


def marks(desk):
    return desk.row()["status"], desk.row()["edition"]


def test_an_older_edition_only_passed_until_the_matrix_lets_it_count(desk):
    run = desk.make()
    # Even with the same checks: an old harness must not earn today's mark.
    desk.today(CHECKS)
    assert (marks(desk), desk.row()["outdated"]) == (("partial", 1), True)
    assert desk.cell()["reasons"] == ["passed edition 1, and the oldest that counts is 2"]
    assert (desk("verify", run).code, desk("verify", run, "--require-supported").code) == (0, 1)
    for name in ("text", "markdown"):
        assert "⚠️ passed edition 1" in desk("table", "--format", name).out
    for name in ("json", "junit", "html"):
        assert "passed edition 1" in desk("table", "--format", name).out
    desk("table", "--format=html", "--out=site")
    badge = json.loads((desk.folder / "site/badges/acme.json").read_text())
    assert badge["message"].startswith("passed edition 1")

    desk.matrix(top={"edition": 1})
    assert (marks(desk), desk.row()["outdated"]) == (("supported", 1), False)
    assert "Supported (edition 1)" in desk("verify", run, "--require-supported").out


def test_diff_sees_a_lost_mark_between_runs_of_an_older_edition(desk):
    old, new = desk.make(out="old"), desk.make({MUST: None}, out="new")
    desk.today(CHECKS)
    assert "collective: supported -> partial" in desk("diff", old, new).out


def test_only_a_run_of_edition_1_may_lack_the_inference_adapters(desk):
    desk.make()
    desk.matrix(attention=["conformance.suite.attention_mask.adapters.inference:FLASH_PAGED"])
    assert desk.cell("attention-mask")["status"] == "supported"
    desk.matrix()
    desk.today([*CHECKS, NEW])
    desk.make()
    desk.matrix(
        top={"edition": 2},
        attention=["conformance.suite.attention_mask.adapters.inference:FLASH_PAGED"],
    )
    assert "lacked the adapter" in desk.cell("attention-mask")["reasons"][-1]


def test_the_key_names_the_oldest_edition_that_counts(desk):
    desk.make()
    desk.suite("2", "e", CHECKS)
    desk.suite("3", "f", CHECKS)
    desk.matrix(top={"edition": 2})
    assert marks(desk) == ("partial", 1)
    desk.matrix(top={"edition": 1})
    assert marks(desk) == ("supported", 1)


def test_running_only_what_is_new_reaches_the_next_edition(desk):
    desk.make()
    desk.today([*changed(revision=2), NEW])
    desk.make(keyword="test_new")
    assert marks(desk) == ("partial", 1)
    assert "1 check(s) have a newer revision" in desk.cell()["reasons"][1]
    desk.make(keyword=MUST)
    assert marks(desk) == ("supported", 2)


def test_a_check_that_became_a_must_has_to_have_passed(desk):
    desk.make({SHOULD: REFUSED})
    desk.today([dataclasses.replace(x, level="must") if x.id == SHOULD else x for x in CHECKS])
    desk.make(keyword="test_one")
    assert marks(desk) == ("partial", 1)


def test_features_of_different_editions_do_not_make_a_row(desk):
    desk.make(features=["collective"])
    desk.matrix(top={"edition": 1})
    desk.today([*CHECKS, NEW])
    desk.make(features=["device", "offload", "attention-mask", "weight-sync", "numerics"])
    assert (desk.cell()["status"], desk.row()["status"]) == ("supported", "partial")
    assert "different editions" in desk.row()["notes"][0]


@pytest.mark.parametrize("first_edition", [1, 2])
def test_a_changed_digest_or_the_same_meaning_clears_no_failure(desk, first_edition):
    if first_edition == 2:
        desk.today(CHECKS)
    desk.make({MUST: FAIL})
    desk.today(changed(fingerprint="b2"), {FUNCTION: {"a1": 1}})
    desk.make(digest="f" * 64)
    assert (desk.cell()["failures"], desk.cell()["flaky"]) == ([MUST], [MUST])


def test_a_small_rerun_after_a_changed_comment_keeps_the_other_marks(desk):
    desk.today(CHECKS)
    desk.make(digest="1" * 64)
    desk.make(digest="2" * 64, features=["device"], keyword="test_one")
    assert (marks(desk), desk("verify", "reports").code) == (("supported", 2), 0)


def test_a_new_revision_clears_a_failure_once_it_has_run(desk):
    desk.today(CHECKS)
    failing = desk.make({MUST: FAIL})
    desk.today(changed(fingerprint="b2", revision=2), {FUNCTION: {"a1": 1}})
    desk.make(keyword="test_one")
    assert (desk.cell()["status"], desk("verify", failing).code) == ("failed", 0)
    desk.make(keyword=MUST)
    assert (marks(desk), desk.cell()["flaky"]) == (("supported", 2), [])
    assert failing.name in desk.row()["notes"][0]


def test_a_pass_of_an_older_revision_does_not_count_and_clears_nothing(desk):
    revised = changed(fingerprint="b2", revision=2), {FUNCTION: {"a1": 1}}
    desk.today(CHECKS)
    desk.make()
    desk.today(*revised)
    assert "1 check(s) have a newer revision" in desk.cell()["reasons"][0]
    desk.make({MUST: FAIL})
    desk.today(CHECKS)
    desk.make()
    desk.today(*revised)
    assert desk.cell()["failures"] == [MUST]


@pytest.mark.parametrize("revision", [1, 9])
def test_an_edited_check_proves_nothing_and_clears_nothing(desk, revision):
    desk.today(CHECKS)
    edited = [dataclasses.replace(x, fingerprint="ff", revision=revision) for x in CHECKS[4:8]]
    run = desk.make(collected=edited)
    done = desk("verify", run)
    assert (done.code, "the suite was modified" in done.out) == (1, True)
    assert (desk.cell()["status"], desk.cell("device")["status"]) == ("partial", "supported")
    desk.make({MUST: FAIL})
    desk.make(collected=edited)
    assert desk.cell()["status"] == "failed"


def test_a_check_that_was_taken_out_of_the_submitters_suite_is_a_gap(desk):
    desk.today(CHECKS)
    kept = [x for x in mustpass.current_list().checks(["collective"]) if x.id != MUST]
    desk.make(collected=kept)
    assert desk.cell()["reasons"] == ["1 check(s) are in no report"]


def test_results_without_their_fingerprints_are_refused(desk):
    desk.today(CHECKS)
    run = desk.make()
    record = json.loads((run / "run.json").read_text())
    (run / "run.json").write_text(json.dumps({**record, "functions": {}}))
    assert "unknown check" in desk("verify", run).out
    edit_record(run, functions=record["functions"])
    assert desk("verify", run).code == 0


def test_a_retired_checks_failure_ends_with_the_next_whole_run(desk):
    desk.today(CHECKS)
    failing = desk.make({SHOULD: FAIL})
    desk.today([check for check in CHECKS if check.id != SHOULD])
    desk.make(keyword="pair")
    assert (desk.cell()["status"], desk("verify", failing).code) == ("failed", 0)
    desk.make()
    assert desk.cell()["status"] == "supported"


def test_a_check_added_after_an_edition_is_provisional_and_can_still_fail(desk):
    desk.today(CHECKS)
    (desk.folder / "lists/2.json").write_text(mustpass.current_list().to_json())
    desk.make()
    desk.today([*CHECKS, NEW])
    assert (marks(desk), desk("verify", "reports").code) == (("supported", 2), 0)
    desk.make({NEW.id: FAIL})
    assert desk.cell()["failures"] == [NEW.id]
