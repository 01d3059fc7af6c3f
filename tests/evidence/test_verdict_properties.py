"""Seeded properties: nothing hides a failure, and a worse result never improves a verdict."""

import dataclasses
import datetime
import shutil

from evidence.desk import (
    CHECKS,
    CRASH,
    FAIL,
    FIRST_DAY,
    LACKING,
    MUST,
    PASS,
    REFUSED,
    SHOULD,
    waiver,
)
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
def test_supported_needs_each_must_to_pass_and_none_to_fail_on_its_stack(desk, history, waivers):
    desk.matrix(waivers=waivers)
    if verdict(desk, history) == "supported":
        stack = [run for run in history if run["driver"] == desk.row()["observed"]["driver"]]
        unfiltered = [run for run in stack if not run["keyword"]]
        assert any(run["steps"][0] == 0 for run in unfiltered)
        assert any(run["steps"][1] == 0 for run in stack)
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


# Some are the same moment, one is a reset clock's, and one is in the future.
dates = st.sampled_from([0, 0, 1, 2, 30, -15_000, 300_000]).map(
    lambda days: FIRST_DAY + datetime.timedelta(days)
)
labs = st.lists(
    st.fixed_dictionaries(
        {
            "steps": st.lists(st.sampled_from([0] * 6 + [3, 4, 5]), min_size=4, max_size=4),
            "state": st.sampled_from(["finished"] * 3 + ["interrupted", "error"]),
            "keyword": st.sampled_from([None, None, "pair"]),
            "driver": st.sampled_from(["1", "1", "2", None]),
            "model": st.sampled_from(["A2", "A3"]),
            "started": dates,
        }
    ),
    min_size=2,
    max_size=5,
)


def failed_checks(run):
    chosen = [1] if run["keyword"] else range(4)
    return {FEATURE[check].id for check in chosen if fails(run, check)}


@seeded
@given(labs)
def test_every_failure_is_in_a_cell_of_its_model_or_is_named_with_its_run(desk, history):
    folders = play(desk, history)
    rows = {row["models"][0]: row for row in desk.row()["rows"]}
    for run, folder in zip(history, folders, strict=True):
        row = rows[run["model"]]
        shown = set(row["features"]["collective"]["failures"])
        drivers = {run["driver"], row["observed"]["driver"]}
        if None in drivers or len(drivers) == 1:
            assert failed_checks(run) <= shown
        elif failed_checks(run):
            assert any(folder.name in note for note in row["notes"]) or failed_checks(run) <= shown


@seeded
@given(labs, st.data(), waived)
def test_no_order_or_date_changes_the_failures_of_one_stack(desk, history, data, waivers):
    desk.matrix(waivers=[{**each, "expires": None, "versions": {"torch": "2"}} for each in waivers])
    history = [{**run, "driver": "1", "model": "A2"} for run in history]
    shuffled = [{**run, "started": data.draw(dates)} for run in data.draw(st.permutations(history))]
    found = []
    for each in (history, shuffled):
        play(desk, each)
        found.append({key: set(desk.cell()[key]) for key in ("failures", "waived")})
    assert found[0] == found[1]
    assert found[0]["failures"] | found[0]["waived"] == set().union(*map(failed_checks, history))


@seeded
@given(labs, dates)
def test_another_models_pass_changes_no_row_and_no_failed_platform(desk, history, date):
    def cells():
        rows = [row for row in desk.row()["rows"] if row["models"] != ["B1"]]
        return [(row["models"], row["features"]["collective"]["status"]) for row in rows]

    play(desk, history)
    before, status = cells(), desk.row()["status"]
    desk.make(model="B1", started=date)
    assert cells() == before
    assert desk.row()["status"] == "failed" or status != "failed"
