"""A refusal is a failure, a named limit or a count, and never silence."""

import inspect
import json
import re

import pytest
from desk import CHECKS, DIGEST, PASS, REFUSED

from conformance.evidence.limits import limits_of, refusals
from conformance.evidence.mustpass import Check, current_list
from conformance.protocol.checks import CheckId
from conformance.protocol.limits import LIMIT, Limit
from conformance.protocol.members import lack_of
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any

PREMULTIPLIED = "collective/test_premultiplied_sum[world=2-dtype=float32]"
BITWISE = "collective/test_bitwise_reduction[world=2-op=BOR-dtype=int64]"
FREE_MEMORY = "device/test_free_memory_follows_an_allocation[world=1-freed_by=deleting]"
OLDER_RESET = "device/test_older_reset_clears_the_peak[world=1-member=reset_max_memory_cached]"
COMPILED = [f"operators/test_compiled_formula[world=1-formula={x}]" for x in ("norms", "rotary")]
GRAPH = "operators/test_graphs_share_a_pool[world=1]"
FP8 = "operators/test_scaled_product[world=1-scales=row-formats={}]"


@pytest.fixture
def desk(desk):
    optional = [PREMULTIPLIED, BITWISE, FREE_MEMORY, OLDER_RESET, *COMPILED]
    checks = [Check(*x.split("/"), "should", 1, "It works.", "training") for x in optional]
    desk.suite("1", DIGEST, [*CHECKS, *checks])
    return desk


def names(results):
    return [each.name for each in limits_of(results)]


def test_a_refusal_that_a_setting_reaches_is_a_limit_in_every_format(desk, tmp_path):
    desk.make({PREMULTIPLIED: REFUSED, BITWISE: REFUSED})
    row = desk.row()
    assert row["status"] == "supported"
    assert [(x["name"], x["checks"]) for x in row["limits"]] == [
        ("no pre-multiplied sum", [PREMULTIPLIED])
    ]
    desk("table", "--format=html", f"--out={tmp_path / 'site'}")
    texts = [desk("table", f"--format={form}").out for form in ("text", "markdown", "junit")]
    for text in (*texts, (tmp_path / "site/index.html").read_text()):
        assert "no pre-multiplied sum: keep Twinkle" in text
    assert "2 optional check(s) are unsupported" in texts[0]


def test_a_limit_says_if_the_stack_offers_a_part(desk):
    desk.make({COMPILED[0]: REFUSED})
    assert "limit: no torch.compile (in 1 of 2 checks): set " in desk("table").out


def test_calls_that_a_passing_check_left_out_are_counted(desk):
    desk.make({BITWISE: Result(outcome=Outcome.PASSED, properties={"refused": "3, as bor(...)"})})
    assert "1 check(s) passed with some optional calls refused" in desk("table").out


def test_a_missing_member_is_a_limit_and_another_reason_not_to_run_is_none():
    assert names({GRAPH: Result.not_run(Cause.UNAVAILABLE, f"rank 0: {lack_of('Graph')}")}) == [
        "no graph capture"
    ]
    assert names({GRAPH: Result.not_run(Cause.UNAVAILABLE, "the host is not a device")}) == []
    assert names({GRAPH: Result.not_run(Cause.FILTERED, lack_of("Graph"))}) == []


def test_one_format_of_fp8_is_enough():
    ours, theirs = FP8.format("e4m3"), FP8.format("e4m3fnuz")
    assert names({ours: PASS, theirs: REFUSED}) == []
    assert names({ours: Result.not_run(Cause.FILTERED, "filtered out"), theirs: REFUSED}) == []
    assert names({ours: REFUSED, theirs: REFUSED}) == ["no fp8 products in torch"]


def test_a_limit_of_a_newer_harness_keeps_its_name():
    (found,) = limits_of({GRAPH: Result(outcome=Outcome.PASSED, properties={LIMIT: "no time"})})
    assert (found.name, found.advice) == ("no time", "")


@pytest.mark.parametrize(
    ("check", "platform", "status"),
    [
        (FREE_MEMORY, "acme", "failed"),
        (OLDER_RESET, "green", "failed"),
        # ROLL does not run on this type of device.
        (OLDER_RESET, "acme", "supported"),
    ],
)
def test_a_refusal_that_no_setting_avoids_fails(desk, check, platform, status):
    run = desk.make({check: REFUSED}, platform)
    row = desk.row(platform)
    assert (row["status"], len(row["limits"])) == (status, status == "supported")
    assert ("No setting avoids this call" in (run / "junit.xml").read_text()) == (
        status == "failed"
    )
    assert desk("verify", run).code == 0


def test_a_platform_has_the_limits_of_all_its_rows(desk):
    desk.make({PREMULTIPLIED: REFUSED}, model="X1")
    desk.make({PREMULTIPLIED: REFUSED, **dict.fromkeys(COMPILED, REFUSED)}, model="X2")
    row = desk.row()
    assert [len(each["limits"]) for each in row["rows"]] == [1, 2]
    assert [each["name"] for each in row["limits"]] == ["no pre-multiplied sum", "no torch.compile"]


def test_diff_shows_a_limit_that_came_or_went(desk):
    old, new = desk.make({PREMULTIPLIED: REFUSED}), desk.make(dict.fromkeys(COMPILED, REFUSED))
    done = desk("diff", old, new)
    assert "new limits (1)\n    no torch.compile: set " in done.out
    assert "gone limits (1)\n    no pre-multiplied sum: " in done.out

    def changed(after):
        found = json.loads(desk("diff", "--json", old, after).out)["platforms"]["acme"]["limits"]
        return {kind: [each["name"] for each in limits] for kind, limits in found.items()}

    assert changed(new) == {"new": ["no torch.compile"], "gone": ["no pre-multiplied sum"]}
    assert changed(desk.make(keyword="test_one")) == {"new": [], "gone": []}


def test_each_limit_has_its_own_name_and_those_of_the_checks_have_advice():
    listed = [limit.name for limit in refusals().limits]
    assert len(set(listed)) == len(listed)
    assert {limit.value for limit in Limit} <= set(listed)


def test_each_pattern_of_the_table_matches_a_case_that_may_be_refused():
    suite, table = current_list(), refusals()
    patterns = [x for limit in table.limits for x in limit.checks]
    patterns += [x for group in table.no_limit.values() for x in group]
    for pattern in patterns:
        cases = suite.by_feature[CheckId(pattern).feature]
        has = matches_any([pattern, f"{pattern}[*"])
        assert any(has(case.id) for case in cases if case.level == "should"), pattern


@pytest.mark.slow
def test_every_optional_case_has_a_place_in_the_table():
    from conformance.features import FEATURES
    from conformance.runtime.check import load
    from conformance.runtime.pytest_session import collect

    def may_be_refused(case):
        source = inspect.getsource(load(case.call.function))
        return case.call.optional or re.search(r"probing\(|raise Unsupported", source)

    table = refusals()
    others = [x for group in table.no_limit.values() for x in group]
    is_placed = matches_any(
        [*(x for limit in table.limits for x in limit.checks), *others, *(f"{x}[*" for x in others)]
    )
    cases, is_whole = collect(FEATURES)
    optional = [case.id for case in cases if case.level == "should" and may_be_refused(case)]
    assert is_whole
    assert PREMULTIPLIED in optional
    assert [key for key in optional if not is_placed(key)] == []
