"""A failure that matches a reported defect names the report and the fixed version."""

import dataclasses
import json
import re

import pytest
from desk import CHECKS, DIGEST, FAIL, waiver
from real_bugs.bugs import load

from conformance.evidence.known_defects import known_defects
from conformance.evidence.mustpass import Check, current_list
from conformance.protocol.results import ANOTHER_DEFECT
from conformance.protocol.selection import matches_any

AVERAGE = "collective/test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]"
ONE_RANK = "collective/test_sizes_at_other_worlds[world=1-call=all_reduce.AVG]"
ATTENTION = "attention-mask/test_sdpa_generated_problems[world=1-problems=extremes-dtype=bfloat16]"
SLEEP = "rollout/test_answers_survive_sleep[world=1-engine=vllm-start=moe]"
DECODING = "models/test_cached_decoding_matches_full_forward[world=1-architecture=llama]"
# As torch 2.5.1 gives it.
SUMMED = (
    "rank 0: the AVG in reduce_scatter_tensor(numel=1029, torch.float32, op=AVG) among ranks "
    "[0, 1]: first wrong element at [0]: expected 30925.5, actual 61851.0 (1029 of 1029 wrong)"
)
TAIL = "rank 0: the AVG in all_reduce(numel=9) among ranks [0]: first wrong element at [8]"
NAN = "rank 0: length=64: sdpa: query gradient: first wrong element at [0]: expected 1, actual nan"
MASKED = "rank 0: sdpa: output: first wrong element at [1]: expected 1.0, actual 2.0"
WOKEN = "rank 0: EngineFailure: vllm with a MoE model failed when asked for tokens with their log"
REPORT = "https://github.com/pytorch/pytorch/issues/162338"


@pytest.fixture
def desk(desk):
    cases = AVERAGE, ONE_RANK, ATTENTION, SLEEP, DECODING
    checks = [Check(*x.split("/"), "must", 1, "It works.", "training") for x in cases]
    desk.suite("1", DIGEST, [*CHECKS, *checks])
    desk.matrix(library="Gloo")
    return desk


def failing(check, message):
    return {check: dataclasses.replace(FAIL, message=message)}


def reports(desk):
    return [each["report"].rpartition("/")[2] for each in desk.row()["known_defects"]]


def test_it_is_named_in_every_format_and_still_fails(desk, tmp_path):
    old, run = desk.make(torch="2.4.0"), desk.make(failing(AVERAGE, SUMMED))
    row = desk.row()
    assert row["status"] == "failed"
    (found,) = row["known_defects"]
    assert (found["report"], found["fixed_in"], found["checks"]) == (REPORT, "torch 2.9", [AVERAGE])
    desk("table", "--format=html", f"--out={tmp_path / 'site'}")
    texts = [desk("table", f"--format={form}").out for form in ("text", "markdown", "junit")]
    texts += [desk("causes", run).out, desk("diff", old, run).out]
    for text in (*texts, (tmp_path / "site/index.html").read_text()):
        assert "It is fixed in torch 2.9." in text
        assert "github.com/pytorch/pytorch/issues/162338" in text
    changes = json.loads(desk("diff", "--json", old, run).out)["platforms"]["acme"]
    assert changes["known_defects"] == [found]


def test_a_waived_failure_is_named_and_the_waivers_own_words_match_nothing(desk):
    said = {**waiver(ONE_RANK), "reason": "Cannot use ReduceOp.AVG with Gloo"}
    desk.matrix(library="Gloo", waivers=[waiver(AVERAGE), said])
    desk.make({**failing(AVERAGE, SUMMED), **failing(ONE_RANK, "found 3")}, torch="2.5.1")
    assert reports(desk) == ["162338"]


def test_each_defect_of_a_failure_is_searched(desk):
    desk.make(failing(AVERAGE, f"rank 0: found 3{ANOTHER_DEFECT}{SUMMED.partition(': ')[2]}"))
    assert reports(desk) == ["162338"]


@pytest.mark.parametrize(
    ("library", "check", "message", "stack", "report", "spared"),
    [
        ("Gloo", AVERAGE, SUMMED, {}, "162338", {"torch": "2.9.0+cpu"}),
        ("NCCL", ONE_RANK, TAIL, {"library": "2.27.5"}, "1950", {"library": "2.29.7"}),
        ("RCCL", ONE_RANK, TAIL, {"library": "2.27.7"}, "7711", {"library": None}),
        ("RCCL", AVERAGE, SUMMED, {"model": "AMD MI355X", "nodes": 2}, "10322", {"nodes": 1}),
        ("RCCL", ATTENTION, MASKED, {"torch": "2.6.0+rocm6.2.4"}, "147460", {"torch": "2.7.0"}),
        (
            *("NCCL", ATTENTION, NAN, {"model": "NVIDIA H100 80GB HBM3", "torch": "2.11.0"}),
            *("196678", {"model": "NVIDIA A100"}),
        ),
        (
            *("HCCL", SLEEP, WOKEN, {"other_packages": {"vllm-ascend": "0.18.0", "vllm": "0.18"}}),
            *("11548", {"other_packages": {"vllm-ascend": "0.26.0rc1", "vllm": "0.26"}}),
        ),
        (
            *("HCCL", DECODING, "rank 0: RuntimeError: call aclnnFlashAttentionScore failed"),
            {"toolkit": "9.0.0", "other_packages": {"transformers": "5.23.0"}},
            "9f5933877b052377ab76af3892c4ff5a92b1637b",
            {"other_packages": {"transformers": "5.22.2"}},
        ),
    ],
)
def test_it_is_named_only_on_a_stack_that_has_it(
    desk, library, check, message, stack, report, spared
):
    def named(out, entry=library, said=message, **changes):
        desk.matrix(library=entry)
        about = {**stack, **changes}
        desk.make(failing(check, said), features=[check.partition("/")[0]], out=out, **about)
        return [x["report"].rpartition("/")[2] for x in desk.row("acme", out)["known_defects"]]

    assert named("affected") == [report]
    assert named("spared", **spared) == []
    assert named("other-message", said="rank 0: found 3") == []
    assert named("other-error", said="rank 0: RuntimeError: out of memory") == []
    assert named("other-library", entry="MCCL") == [report] * (check == SLEEP)


def test_each_record_has_a_report_valid_expressions_and_a_check_of_the_suite():
    suite = current_list()
    for defect in known_defects():
        assert defect.report.startswith("https://github.com/"), defect
        assert all(map(re.compile, [defect.message, *defect.where.values()]))
        for pattern in defect.checks:
            cases = suite.by_id[pattern.partition("/")[0]]
            assert any(map(matches_any([pattern]), cases)), pattern


def test_the_records_of_libraries_say_what_the_benchmark_has_measured():
    bugs = {bug.trigger: bug for bug in load()}
    shipped = [x for x in known_defects() if x.checks[0].startswith(("kernels/", "operators/"))]
    for defect in shipped:
        bug = bugs[defect.summary]
        assert (defect.report, defect.fixed_in) == (str(bug.fix), f"{bug.package} {bug.right}")
        assert defect.checks[0].endswith(f"={bug.checks[0]}]"), bug.name
        told_apart = bug.matches and (bug.matches.pattern, f"<{bug.right}")
        expected = told_apart or ("wrong element", f"=={bug.wrong}")
        assert (defect.message, *defect.versions.values()) == expected, bug.name
    assert {x.trigger for x in bugs.values() if x.set == "known"} <= {x.summary for x in shipped}
