"""Seeded properties: removing or worsening a result never improves a verdict."""

import dataclasses
import shutil

from evidence.desk import CHECKS, CRASH, FAIL, LACKING, MUST, PASS, REFUSED, SHOULD, waiver
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

FEATURE = [check for check in CHECKS if check.feature == "collective"]
# A refused must check fails.
REFUSED_MUST = dataclasses.replace(FAIL, cause=REFUSED.cause)
# Best first. None is a result that was never reported.
LADDER = [PASS, REFUSED, LACKING, None, FAIL, CRASH]
REMOVED = LADDER.index(None)
GOODNESS = {"supported": 2, "partial": 1, "not-run": 1, "error": 1, "failed": 0}

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
# Mostly passes and whole runs, or hardly any example would be supported to begin with.
runs = st.fixed_dictionaries(
    {
        "steps": st.lists(st.sampled_from([0] * 12 + [1, 2, 3, 4, 5]), min_size=4, max_size=4),
        "state": st.sampled_from(["finished"] * 5 + ["interrupted", "error"]),
        "keyword": st.sampled_from([None] * 5 + ["pair"]),
        "driver": st.sampled_from(["1", "1", "2"]),
    }
)
histories = st.lists(runs, min_size=1, max_size=3)
waived = st.sampled_from([[], [waiver(MUST)], [waiver(SHOULD)]])


def play(desk, history):
    shutil.rmtree("reports", ignore_errors=True)
    folders = []
    for run in history:
        about = dict(run)
        results = {
            check.id: REFUSED_MUST if (step, check.level) == (1, "must") else LADDER[step]
            for check, step in zip(FEATURE, about.pop("steps"), strict=True)
        }
        folders.append(desk.make(results, features=["collective"], **about))
    return folders


def verdict(desk, history):
    play(desk, history)
    return desk.cell()["status"]


def with_step(history, run, check, step):
    changed = [{**each, "steps": list(each["steps"])} for each in history]
    changed[run]["steps"][check] = step
    return changed


def fails(run, check):
    step = run["steps"][check]
    return step > REMOVED or (step, FEATURE[check].level) == (1, "must")


@seeded
@given(histories, st.data())
def test_worsening_or_removing_a_result_never_improves_a_cell(desk, history, data):
    run, check = data.draw(st.integers(0, len(history) - 1)), data.draw(st.integers(0, 3))
    step = history[run]["steps"][check]
    worse = st.integers(REMOVED + 1 if fails(history[run], check) else step, len(LADDER) - 1)
    before = verdict(desk, history)
    after = verdict(desk, with_step(history, run, check, data.draw(worse)))
    assert GOODNESS[after] <= GOODNESS[before]


@seeded
@given(runs, waived, st.integers(0, 3))
def test_a_run_with_a_result_removed_is_never_supported(desk, run, waivers, check):
    desk.matrix(waivers=waivers)
    assert verdict(desk, with_step([run], 0, check, REMOVED)) != "supported"


@seeded
@given(histories, waived)
def test_supported_needs_a_whole_run_and_no_must_failure_on_its_stack(desk, history, waivers):
    desk.matrix(waivers=waivers)
    if verdict(desk, history) == "supported":
        stack = [run for run in history if run["driver"] == desk.row()["observed"]["driver"]]
        whole = [run for run in stack if run["state"] == "finished" and not run["keyword"]]
        assert any(run["steps"][:2] == [0, 0] and REMOVED not in run["steps"] for run in whole)
        assert not any(fails(run, 1) or (fails(run, 0) and not run["keyword"]) for run in stack)


@seeded
@given(histories, st.data())
def test_cutting_a_file_short_never_makes_a_failed_cell_supported(desk, history, data):
    history = with_step(history, -1, 1, LADDER.index(FAIL))
    run = data.draw(st.sampled_from(play(desk, history)))
    path = run / data.draw(st.sampled_from(["junit.xml", "run.json"]))
    content = path.read_bytes()
    path.write_bytes(content[: len(content) * data.draw(st.integers(0, 99)) // 100])
    assert '"supported"' not in desk("table", "--format", "json").out
