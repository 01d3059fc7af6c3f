"""The cell of `rollout`: the engines that it is about, its part in the mark, and its limits."""

import json

import pytest
from evidence.desk import CHECKS, DIGEST, FAIL, LACKING, Desk

from conformance.evidence.mustpass import Check, current_list
from conformance.launch.shards import split
from conformance.protocol.limits import LIMIT, Limit
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.subjects import parameters


def case(function, engine="vllm", start="dense"):
    return f"rollout/test_{function}[engine={engine}-start={start}]"


GAP, UPDATE, SLEEP = case("gap"), case("update"), case("sleep")
OF_SGLANG = [case("gap", "sglang"), case("update", "sglang")]
NAMED = [case("gap", engine, "named") for engine in ("vllm", "sglang", "own")]
IMPORTS = [f"verl/test_inference_engine_imports[{name}]" for name in ("vllm", "sglang")]
LEFT_OUT = Result.not_run(Cause.NOT_APPLICABLE, "the run checks others")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    levels = dict.fromkeys([GAP, UPDATE, *OF_SGLANG, *NAMED, "verl/test_one"], "must")
    levels |= dict.fromkeys([SLEEP, *IMPORTS], "should")
    with Desk.at(tmp_path, monkeypatch) as made:
        made.today([Check(*key.split("/"), level, 1, "", "") for key, level in levels.items()])
        yield made


def serve(desk, results, versions=None, **keys):
    """A run in which only vLLM's checks of generated models pass, unless `results` says else."""
    desk.matrix(rollout=keys)
    results = {**dict.fromkeys([*OF_SGLANG, *NAMED], LEFT_OUT), **results}
    desk.make(results, features=["rollout"], other_packages=versions or {"vllm": "1"})
    return desk.cell("rollout")["status"]


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ({}, "supported"),
        ({"versions": {"vllm": "1", "sglang": "1"}}, "partial"),
        ({"versions": {"vllm": "1", "sglang": "1"}, "engine": "vllm"}, "supported"),
        ({"model": "m"}, "partial"),
        ({"engine": "x", "model": "m", "command": ["{port}"]}, "partial"),
    ],
)
def test_every_installed_engine_and_a_named_model_must_pass(desk, keys, status):
    assert serve(desk, {}, **keys) == status


def test_another_engine_alone_earns_no_mark(desk):
    results = {
        **dict.fromkeys([GAP, UPDATE, SLEEP], LEFT_OUT),
        NAMED[2]: Result(outcome=Outcome.PASSED),
    }
    assert serve(desk, results, {"x": "1"}, engine="x", model="m", command=["{port}"]) == "partial"
    assert desk.cell("rollout")["reasons"] == [
        "the frameworks use vLLM or SGLang, and neither is installed"
    ]


@pytest.mark.parametrize(
    ("change", "added_up", "after_failure"),
    [
        ({}, "supported", "failed"),
        ({"versions": {"vllm": "2"}}, "partial", "supported"),
        ({"env": {"A": "1"}}, "partial", "supported"),
    ],
)
def test_results_combine_only_for_one_version_and_setting(desk, change, added_up, after_failure):
    serve(desk, {GAP: LACKING})
    assert serve(desk, {UPDATE: LACKING}, **change) == added_up
    assert serve(desk, {GAP: FAIL}) == "failed"
    assert serve(desk, {}, **change) == after_failure


@pytest.mark.parametrize(
    ("edition", "absent", "failed"), [("2", "supported", "supported"), ("3", "partial", "failed")]
)
def test_it_is_part_of_the_mark_from_edition_3(tmp_path, monkeypatch, edition, absent, failed):
    own = [check.id for check in CHECKS if check.feature == "rollout"]
    with Desk.at(tmp_path, monkeypatch) as desk:
        desk.suite(edition, DIGEST, CHECKS)
        desk.make(dict.fromkeys(own, Result.not_run(Cause.NOT_INSTALLED, "no engine here")))
        assert desk.row()["status"] == absent
        assert "acme rollout: no engine here" in desk("table").out
        desk.make({own[0]: FAIL})
        assert desk.row()["status"] == failed


def test_the_checks_of_one_start_go_to_one_shard():
    checks = [check.id for check in current_list().checks(["rollout"])]
    starts = [
        {(x["engine"], x["start"]) for x in map(parameters, shard)}
        for shard in split(checks, [], 3)
    ]
    assert all(starts)
    assert sum(map(len, starts)) == len(set().union(*starts))


def test_a_limit_stands_beside_the_mark_in_every_format(desk, tmp_path):
    limit = {LIMIT: Limit.ENGINE_SLEEP.value}
    refused = Result(outcome=Outcome.UNSUPPORTED, cause=Cause.REFUSED, properties=limit)
    assert serve(desk, {SLEEP: refused}) == "supported"
    advice = "set `free_cache_engine=False` and `enable_sleep_mode=False`"
    row = json.loads(desk("table", "--format=json").out)["platforms"]["acme"]
    (found,) = row["limits"]
    assert (found["name"], found["advice"], found["checks"]) == ("no engine sleep", advice, [SLEEP])
    desk("table", "--format=html", f"--out={tmp_path / 'site'}")
    texts = [desk("table", f"--format={form}").out for form in ("text", "markdown")]
    assert "with 1 limit" in next(tmp_path.glob("site/**/acme.svg")).read_text()
    for text in (*texts, (tmp_path / "site/index.html").read_text()):
        assert "with 1 limit" in text
        assert "no engine sleep: set " in text


@pytest.mark.parametrize("absent", [IMPORTS, IMPORTS[:1]])
def test_the_table_says_where_there_is_no_engine(desk, absent):
    unnamed = dict.fromkeys(
        [GAP, UPDATE, SLEEP, *OF_SGLANG, *NAMED], Result.not_run(Cause.NOT_INSTALLED, "no x here")
    )
    desk.make({**unnamed, **dict.fromkeys(absent, LACKING)}, features=["verl", "rollout"])
    table = desk("table").out
    assert "acme rollout: no x here" in table
    assert ("acme verl: no inference engine is installed" in table) == (absent == IMPORTS)
