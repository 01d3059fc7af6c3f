"""How the host judges a command's metrics and JUnit files, and how a reviewer does so again."""

import base64
import dataclasses
import json

import pytest

from conformance.evidence.command_results import judge_commands
from conformance.evidence.metrics import judge_metric
from conformance.evidence.own_features import definition_digest, own_objections
from conformance.evidence.record import OwnFeature
from conformance.matrix.features import Feature
from conformance.matrix.metrics import Metric
from conformance.protocol.events import CommandEnded, Ended
from conformance.protocol.logged import Logged
from conformance.protocol.results import MOST_POINTS, Cause, Outcome, Result

PASS = Result(outcome=Outcome.PASSED)
TRACKS = {"tracks": {"baseline": [1, 2, 3], "within": 0.1}}


def metric(**criteria):
    return Metric.model_validate({"pattern": r"r:(\S+)", **criteria})


def logged(values):
    return list(map(Logged, values.split()))


@pytest.mark.parametrize(
    ("criteria", "values", "problem"),
    [
        ({"rises_by": 0.1}, "0.2 0.3", ""),
        ({"rises_by": 0.1}, "0 0 9 9 9 9 0 0.19", "rose by 0.095"),
        ({"at_least": 1}, "0 0 0 1", ""),
        ({"at_least": 1}, "9 9 9 0.9", "last quarter is 0.9"),
        ({"at_least": 1, "over": "all"}, "0 1 1 1", "smallest value is 0"),
        ({"at_most": 1}, "2 1 1 1", "largest value is 2"),
        ({"at_most": 1, "over": "end"}, "2 1 1 1", ""),
        (TRACKS, "1.1 1.9 3", ""),
        (TRACKS, "1 2.11 3", "the value at step 2 is 2.11"),
        (TRACKS, "1 2 3 4", ""),
        ({}, "1 nan 2", "value 2 is nan"),
        ({"at_least": 1}, "1 inf", "value 2 is inf"),
        ({}, "1 tensor(2.)", ""),
    ],
)
def test_a_metric_is_held_to_its_criteria(criteria, values, problem):
    result = judge_metric(metric(**criteria), logged(values))
    assert result.outcome is (Outcome.FAILED if problem else Outcome.PASSED)
    assert problem in result.message
    assert "NaN" not in result.properties["curve"]


@pytest.mark.parametrize(
    ("criteria", "values", "problem"),
    [
        ({"rises_by": 0}, "1", "at least two"),
        (TRACKS, "1 2", "the baseline has 3"),
        ({}, "", "no line"),
        ({}, "1 two", "required a number"),
        pytest.param({}, "1 " * (MOST_POINTS + 1), "more than", id="too-many"),
    ],
)
def test_a_metric_that_cannot_be_judged_is_not_run(criteria, values, problem):
    result = judge_metric(metric(**criteria), logged(values))
    assert (result.outcome, result.cause) == (Outcome.NOT_RUN, Cause.UNAVAILABLE)
    assert problem in result.message


def test_a_tracked_curve_is_stored_with_its_baseline():
    stored = judge_metric(metric(**TRACKS), logged("1 2 3.05")).properties
    found = {key: json.loads(text) for key, text in stored.items() if key != "rule"}
    steps = {"steps": [1, 2, 3], "baseline steps": [1, 2, 3]}
    assert found == {"curve": [1, 2, 3.05], "baseline": [1, 2, 3], "within": 0.1, **steps}


def judged(*files):
    reports = {f"{i}.xml": base64.b64encode(x.encode()).decode() for i, x in enumerate(files)}
    ending = CommandEnded(feature="f", result=PASS, captured={}, reports=reports, unread=[])
    events = judge_commands([ending], {"f": Feature(command=["true"], junit="*.xml")})
    return {each.id[2:]: each.result for each in events if isinstance(each, Ended)}


def test_the_reports_of_other_programs_are_read():
    pytests = """<testsuites><testsuite name="pytest" failures="1">
        <testcase classname="t" name="a" time="nan"/>
        <testcase classname="t" name="a"><failure message="no"/></testcase>
        <testcase classname="t" name="b"><skipped/><error>in teardown</error></testcase>
        <testcase classname="t" name="c"><skipped type="pytest.xfail"/></testcase>
    </testsuite></testsuites>"""
    gtests = """<testsuites><testsuite name="G">
        <testcase classname="G" name="on" status="run" result="completed" time="0."/>
        <testcase classname="G" name="DISABLED_off" status="notrun" result="suppressed"/>
    </testsuite></testsuites>"""
    nested = """<testsuite><testcase name="command" status="fail"/>
        <testsuite name="in"><testcase name="x&#10;y" time="soon"/></testsuite></testsuite>"""
    assert {name: x.outcome.value for name, x in judged(pytests, gtests, nested).items()} == {
        **dict.fromkeys(["command", "junit", "t::a", "G::on", r"in::x\ny"], "passed"),
        **dict.fromkeys(["t::a#2", "t::b", "command#2"], "failed"),
        **dict.fromkeys(["t::c", "G::DISABLED_off"], "not-run"),
    }


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "bad XML"),
        ("<html/>", "found <html>"),
        ("<testsuites/>", "found no test"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><testsuite/>', "DOCTYPE"),
        ('<testsuite errors="1"><testcase name="a"/></testsuite>', "states errors=1"),
        ('<testsuite><error message="set-up"/><testcase name="a"/></testsuite>', "outside any"),
        ("<testsuite><testcase><testcase/></testcase></testsuite>", "nested"),
        ("<testsuite><testcase><skipped/></testcase></testsuite>", "all 1 test(s) were skipped"),
        pytest.param("<testsuite>" * 400_001, "more than 400000 tags", id="too-many-tags"),
    ],
)
def test_a_report_that_proves_nothing_does_not_pass(content, problem):
    result = judged(content)["junit"]
    assert problem in result.message
    assert result.outcome is Outcome.FAILED or result.cause is Cause.UNAVAILABLE


@pytest.mark.parametrize(
    ("status", "outcome", "cause"),
    [
        ("timeout", Outcome.TIMED_OUT, None),
        ("Timed Out", Outcome.TIMED_OUT, None),
        ("crashed", Outcome.FAILED, Cause.EXCEPTION),
        ("notrun", Outcome.NOT_RUN, Cause.SKIPPED),
        ("xfail", Outcome.NOT_RUN, Cause.SKIPPED),
        ("postponed", Outcome.NOT_RUN, Cause.UNAVAILABLE),
    ],
)
def test_a_status_without_an_element_is_no_pass(status, outcome, cause):
    result = judged(f'<testsuite><testcase name="a" status="{status}"/></testsuite>')["a"]
    assert (result.outcome, result.cause) == (outcome, cause)


def test_a_test_that_passed_only_when_it_was_tried_again_has_failed():
    content = '<testsuite><testcase name="a"><flakyFailure message="3"/></testcase></testsuite>'
    assert judged(content)["a"].outcome is Outcome.FAILED


@pytest.mark.parametrize(
    "content",
    [
        '<testsuite tests="500"><testcase name="a"/></testsuite>',
        '<testsuites tests="2"><testsuite tests="1"><testcase name="a"/></testsuite></testsuites>',
        '<testsuite tests="1" skipped="9"><testcase name="a"/></testsuite>',
    ],
)
def test_a_report_that_counts_more_than_it_holds_is_incomplete(content):
    result = judged(content)["junit"]
    assert (result.outcome, result.message[:17]) == (Outcome.NOT_RUN, "incomplete report")


def test_a_doctype_in_a_tests_output_is_only_text():
    output = "<system-out><![CDATA[<!DOCTYPE html><html>]]></system-out>"
    results = judged(
        f'<!-- <!DOCTYPE --><testsuite><testcase name="a">{output}</testcase></testsuite>'
    )
    assert {result.outcome for result in results.values()} == {Outcome.PASSED}


def stated(**properties):
    honest = judge_metric(metric(**TRACKS), logged("1 2 3"))
    return dataclasses.replace(honest, properties={**honest.properties, **properties})


@pytest.mark.parametrize(
    ("result", "objection"),
    [
        (stated(), None),
        (stated(curve="[1, 2, 4]"), "the value at step 3 is 4"),
        (stated(curve="[1, NaN, 3]"), "finite"),
        (stated(curve='["1", "2", "3"]'), "no curve"),
        (stated(within="5.0"), "not the matrix's"),
        (PASS, "no curve"),
        (Result.not_run(Cause.SKIPPED, ""), "has no result"),
        (None, "has no result"),
    ],
)
def test_a_reviewer_derives_a_metrics_pass_again(result, objection):
    ours = Feature(command=["true"], metrics={"r": metric(**TRACKS)})
    theirs = OwnFeature(definition=ours.meaning, digest=definition_digest(ours))
    results = {"f/command": PASS, **({"f/metric:r": result} if result else {})}
    found = list(own_objections("f", ours, theirs, results))
    assert [objection in each for each in found] == ([True] if objection else [])
