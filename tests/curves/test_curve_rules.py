"""How a log is read, matched by step and judged."""

import dataclasses
import json
from random import Random

import pytest
from curves.rewards import PATTERN, judge, run_of, trend, verl_log

from conformance.curves.steps import Reference
from conformance.evidence.own_features import definition_digest, own_objections
from conformance.evidence.record import OwnFeature
from conformance.matrix.features import Feature
from conformance.protocol.results import Cause, Outcome, Result

RANDOM = Random(0)
TREND = trend(RANDOM, 120)
BASELINE, LONG = run_of(RANDOM, TREND)[:100], run_of(RANDOM, TREND)
RUN = LONG[:100]
STEPPED = [Reference(BASELINE, list(range(1, 101)))]
COLLAPSED = RUN[:88] + [0] * 12


def stored(result, key):
    return json.loads(result.properties[key])


@pytest.mark.parametrize("pattern", [r"r:(\S+)", r"r:([\d.]+)", r"[(]?r:(?P<x>\d+\.\d+)"])
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.4", 0.4),
        ("0.4,", 0.4),
        ("0.4,loss:3", 0.4),
        ("0.4}", 0.4),
        ("np.float64(0.4)", 0.4),
        ("tensor(0.4000, device='npu:0', grad_fn=<MeanBackward0>)", 0.4),
        ("tensor([0.4]),", 0.4),
        ("\x1b[1;32m0.4\x1b[0m", 0.4),
        ("-0.4", -0.4),
        ("4.5e-05", 4.5e-05),
    ],
)
def test_a_number_is_read_as_frameworks_print_it(pattern, text, value):
    result = judge(f"r:{text} kl:nan\n", pattern)
    assert (result.outcome, stored(result, "curve")) == (Outcome.PASSED, [value])


@pytest.mark.parametrize(
    "pattern", [r"r: (\S+)", r"r: ([\d.]+)", r"r:\D*(\d\.\d+)", r"r:.*?([0-9.]+)", r"r: (0|[\d.]+)"]
)
@pytest.mark.parametrize("text", ["nan", "NaN,", "-inf", "np.float64(nan)", "tensor(inf)"])
def test_a_value_that_is_not_finite_fails_under_any_pattern(pattern, text):
    result = judge(f"step 1 r: 0.5\nstep 2 r: {text} lr 0.1\nstep 2 r: 0.5\n", pattern)
    assert (result.outcome, result.cause) == (Outcome.FAILED, Cause.WRONG_ANSWER)
    assert result.message.startswith("the value at step 2 is ")


def test_another_metrics_nan_or_a_word_is_not_taken_for_the_value():
    result = judge("r: info 0.5 kl nan\n", r"r:.*?([\d.]+)")
    assert (result.outcome, stored(result, "curve")) == (Outcome.PASSED, [0.5])


@pytest.mark.parametrize("text", ["0,4", "40%", "None", "tensor([0.4, 0.5])", "1" * 200, "1.2.3"])
def test_a_log_that_cannot_be_read_neither_passes_nor_fails(text):
    result = judge(f"r:1\nr:{text}\n", r"r:(\S+)", at_least=5)
    assert (result.outcome, result.cause) == (Outcome.NOT_RUN, Cause.UNAVAILABLE)
    assert result.message.startswith("value 2 is ")


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("step:7 - r:1", 7),
        ("timing_s/step:31 r:1 training/global_step:7", 7),
        ("{'step': 7} r:1", 7),
        ("Step 7/100 | r:1", 7),
        ("iteration        7/     100 | r:1", 7),
        ("time per step 31 r:1", 1),
        ("step=7.5 r:1", 1),
    ],
)
def test_the_step_is_found_on_the_line(line, step):
    assert stored(judge(line, r"r:(\S+)"), "steps") == [step]


def test_a_step_of_ones_own_may_have_its_own_line():
    log = "round 10\nr:1\nround 20\nr:2\n"
    assert stored(judge(log, r"r:(\S+)", step=r"round (\d+)"), "steps") == [10, 20]
    assert judge(log, r"r:(\S+)", step=r"turn (\d+)").outcome is Outcome.NOT_RUN


LOGS = {
    "longer": verl_log(LONG),
    "resumed": verl_log([*RUN[:40], *[0.9] * 15]) + verl_log(RUN[40:], 41),
    "started anew": verl_log([0.9] * 15) + verl_log(RUN),
    "repeated": "".join(2 * line for line in verl_log(RUN).splitlines(True)),
    "twice": 2 * verl_log(RUN),
    "without steps": verl_log(LONG).replace(" step:", " at:"),
}


@pytest.mark.parametrize("log", LOGS)
@pytest.mark.parametrize("baseline", [BASELINE, STEPPED], ids=["list", "export"])
def test_values_are_matched_by_step(log, baseline):
    clean, result = (judge(x, tracks={"baseline": baseline}) for x in (verl_log(RUN), LOGS[log]))
    assert (result.outcome, stored(result, "band")) == (Outcome.PASSED, stored(clean, "band"))
    assert judge(LOGS[log], tracks={"baseline": RUN, "within": 0}).outcome is Outcome.PASSED


def test_steps_that_start_with_each_epoch_are_not_taken_for_a_resume():
    result = judge(verl_log(RUN[:50]) + verl_log(RUN[50:]), tracks={"baseline": RUN, "within": 0})
    assert (result.outcome, stored(result, "steps")) == (Outcome.PASSED, list(range(1, 101)))
    assert "values are taken in order" in result.properties["rule"]


def test_a_list_may_have_a_value_for_each_rank():
    log, pattern = "step 1 r:1\nstep 1 r:2\nstep 2 r:3\nstep 2 r:4\n", r"r:(\S+)"
    assert not judge(log, pattern, tracks={"baseline": [1, 2, 3, 4], "within": 0}).message
    wrong = judge(log, pattern, tracks={"baseline": [1, 2, 4, 3], "within": 0})
    assert wrong.message == "the value at step 2 is 3, required 4 within 0"


def test_a_bound_holds_for_a_value_that_was_replaced():
    result = judge(verl_log([1, 9, 1]) + verl_log([1, 1, 1], 2), at_most=5)
    assert result.message == "the largest value is 9, required at most 5"


@pytest.mark.parametrize("within", [None, 1])
@pytest.mark.parametrize("baseline", [BASELINE, STEPPED], ids=["list", "export"])
@pytest.mark.parametrize(
    ("log", "lacks"),
    [
        (verl_log(RUN[:95]), "5 step(s), from 96 to 100"),
        (verl_log(LONG[50:], 51), "50 step(s), from 1 to 50"),
    ],
    ids=["short", "late"],
)
def test_a_run_without_the_baselines_steps_is_not_judged(log, lacks, baseline, within):
    result = judge(log, tracks={"baseline": baseline, "within": within})
    assert (result.outcome, result.message.partition("lacks ")[2]) == (Outcome.NOT_RUN, lacks)


def test_a_run_that_leaves_the_band_is_told_where():
    result = judge(verl_log(COLLAPSED), tracks={"baseline": STEPPED})
    left = stored(result, "left at")
    outside = [row for row in stored(result, "band") if not row[2] <= row[1] <= row[3]]
    step, value, low, high = outside[0]
    assert (left, value) == (step, pytest.approx(sum(COLLAPSED[left - 7 : left + 5]) / 12))
    assert result.message == (
        f"left the baseline's band at step {left}: the mean of steps {left - 6} to {left + 5} "
        f"is {value:.4g}, required {low:.4g} to {high:.4g}"
    )
    assert "the mean of each 12 values" in result.properties["rule"]


def test_several_baselines_span_what_lies_between_them():
    low, high = (Reference([x * by for x in BASELINE]) for by in (0.8, 1.25))
    for baseline, outcome in (([low], "failed"), ([high], "failed"), ([low, high], "passed")):
        assert judge(verl_log(RUN), tracks={"baseline": baseline}).outcome.value == outcome


def test_a_spike_in_the_baseline_does_not_widen_the_band_elsewhere():
    baseline = [*BASELINE[:60], 50, *BASELINE[61:]]
    clean, spiked = (judge(verl_log(RUN), tracks={"baseline": x}) for x in (BASELINE, baseline))
    assert stored(spiked, "band")[-1] == pytest.approx(stored(clean, "band")[-1], abs=0.035)


@pytest.mark.parametrize(
    ("values", "criteria", "problem"),
    [
        (RUN, {}, ""),
        ([*RUN[:70], 0, *RUN[71:]], {}, ""),
        (COLLAPSED, {}, "collapsed at step 89"),
        ([*RUN[:60], *[0.1] * 8, *RUN[68:]], {}, "collapsed at step 61"),
        ([0, 0.1, 0.3, 0.5, 0.7, 0.9, 1, 1, 1, 1, 0, 0], {}, "collapsed at step 11"),
        (COLLAPSED, {"steady": False}, ""),
        (COLLAPSED, {"until": 80}, ""),
        ([0.01] * 50 + RUN[:50], {}, "had not started to rise by step 34"),
        ([0.01] * 50 + RUN[:50], {"starts_by": 80}, ""),
        ([0.01] * 25 + RUN[25:], {"starts_by": 20}, "had not started to rise by step 20"),
    ],
)
def test_a_collapse_or_a_late_start_fails_a_rise(values, criteria, problem):
    result = judge(verl_log(values), rises_by=0.1, **criteria)
    assert result.message.partition(":")[0] == problem
    assert result.outcome is (Outcome.FAILED if problem else Outcome.PASSED)


def test_a_run_that_ends_before_until_is_not_judged():
    assert judge(verl_log(RUN[:10]), rises_by=0.1, until=100).outcome is Outcome.NOT_RUN


def objections(feature, result, content):
    theirs = OwnFeature(definition={}, digest=definition_digest(feature), content=content)
    results = {"f/command": Result(outcome=Outcome.PASSED), "f/metric:r": result}
    return list(own_objections("f", feature, theirs, results))


def test_a_collapse_that_an_earlier_release_passed_keeps_its_verdict():
    feature = Feature(command=["x"], metrics={"r": {"pattern": PATTERN, "rises_by": 0.1}})
    old = Result(outcome=Outcome.PASSED, properties={"curve": json.dumps(COLLAPSED)})
    assert objections(feature, old, content=None) == []
    assert "collapsed at step 89" in objections(feature, old, content=[])[0]


def test_a_released_definition_keeps_its_meaning():
    metric = {"pattern": "(x)", "rises_by": 1.0, "tracks": {"baseline": [1.0], "within": 0.0}}
    meaning = Feature(command=["x"], metrics={"r": metric}).meaning
    assert json.dumps(meaning) == json.dumps({"command": ["x"], "metrics": {"r": metric}})


@pytest.mark.parametrize("log", LOGS)
def test_a_reviewer_derives_the_same_pass_from_the_stored_steps(log):
    criteria = {"tracks": {"baseline": STEPPED}, "rises_by": 0.1}
    feature = Feature(command=["x"], metrics={"r": {"pattern": PATTERN, **criteria}})
    result = judge(LOGS[log], **criteria)
    assert (result.outcome, objections(feature, result, [])) == (Outcome.PASSED, [])
    forged = dataclasses.replace(result, properties={**result.properties, "steps": "[1]"})
    assert "its steps are not those of its curve" in objections(feature, forged, [])[0]
