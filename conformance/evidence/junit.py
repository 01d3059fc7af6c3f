"""junit.xml: one testcase for each check, with the outcome in its result's `type`."""

from __future__ import annotations

import functools
import math
import operator
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.parsers import expat

from junitparser import Error, Failure, JUnitXml, Properties, Property, Skipped, TestCase, TestSuite

from conformance.evidence.whitespace import trimmed
from conformance.protocol.results import Cause, Outcome, Result
from conformance.text import printable

_ELEMENTS = {
    Outcome.FAILED: Failure,
    Outcome.CRASHED: Error,
    Outcome.TIMED_OUT: Error,
    Outcome.WAIVED: Skipped,
    Outcome.UNSUPPORTED: Skipped,
    Outcome.HAZARD: Skipped,
    Outcome.NOT_RUN: Skipped,
}
_TALLIES = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
# A report has a few thousand. The limit bounds the time and memory that a hostile file can cost.
MOST_TAGS = 400_000
TITLE = "rl-conformance"
_FAILURE = re.compile(rb'<(?:failure|error|skipped [^<>]*type="waived)')
_CASE_END = b"</testcase>"


@dataclass(frozen=True)
class Report:
    """The content of a junit.xml."""

    # By feature, and then by check id.
    by_feature: dict[str, dict[str, Result]]
    # Duplicates, and totals that the testcases contradict.
    problems: list[str]

    @property
    def results(self) -> dict[str, Result]:
        return functools.reduce(operator.ior, self.by_feature.values(), {})


def write_junit(platform: str, results: Mapping[str, Result]) -> bytes:
    suites: dict[str, dict[str, Result]] = {}
    for check_id, result in results.items():
        feature, _, name = check_id.partition("/")
        suites.setdefault(f"{platform}.{feature}", {})[name] = result
    return write_suites(f"{TITLE} {platform}", suites)


def write_suites(title: str, suites: Mapping[str, Mapping[str, Result]]) -> bytes:
    """`suites` holds results by classname and name."""
    report = JUnitXml(title)
    for classname, results in suites.items():
        suite = TestSuite(classname)
        suite.add_testcases([_testcase(classname, *item) for item in results.items()])
        report.append(suite)
    report.update_statistics()
    # One line for each check keeps published evidence readable in a diff.
    body: bytes = re.sub(rb"<test(case|suite) ", rb"\n\g<0>", report.tostring())
    declaration = b"" if body.startswith(b"<?xml") else b'<?xml version="1.0" encoding="utf-8"?>\n'
    return declaration + body + b"\n"


def read_junit(platform: str, content: bytes) -> Report:
    """Raise ValueError for a file that `write_junit` could not have written.

    Not junitparser's reader, which expands entities and passes any result that it does not know.
    """
    root = parse_xml(content)
    report = Report({}, [])
    totals: Counter[str] = Counter()
    for suite in _children(root, "testsuite"):
        classname = suite.get("name", "")
        feature = _feature_of(platform, classname)
        results = report.by_feature.setdefault(feature, {})
        for case in _children(suite, "testcase"):
            check_id = f"{feature}/{case.get('name')}"
            if case.get("classname") != classname:
                raise ValueError(f"unknown check {check_id} of {case.get('classname')!r}")
            if check_id in results:
                report.problems.append(f"duplicate check {check_id}")
            results[check_id] = _result(case) if len(case) else _pass(case.get("time", "0"))
        tally = {key: len(list(suite.iter(tag))) for key, tag in _TALLIES.items()}
        report.problems.extend(_miscounts(suite, tally))
        totals.update(tally)
    report.problems.extend(_miscounts(root, totals))
    return report


def shows_a_failure(content: bytes) -> bool:
    """Look for a failure, waived or not, without parsing: the file may be damaged."""
    return _FAILURE.search(content) is not None


def read_failures(platform: str, content: bytes) -> dict[str, Result]:
    """The failures alone, waived or not, at a fraction of the cost of reading every pass."""
    cases: list[bytes] = []
    end = 0
    while found := _FAILURE.search(content, end):
        start = content.rfind(b"<testcase ", end, found.start())
        end = content.find(_CASE_END, found.end()) + len(_CASE_END)
        if start < 0 or end < found.end():
            raise ValueError("found a failure outside a testcase")
        cases.append(content[start:end])
    failures = {}
    for case in parse_xml(b"<testsuites>%b</testsuites>" % b"".join(cases)) if cases else ():
        feature = _feature_of(platform, case.get("classname", ""))
        failures[f"{feature}/{case.get('name')}"] = _result(case)
    return failures


def _feature_of(platform: str, classname: str) -> str:
    owner, _, feature = classname.rpartition(".")
    if owner != platform or "/" in feature:
        raise ValueError(f"found checks of platform {owner!r}, required {platform!r}")
    return feature


def _testcase(classname: str, name: str, result: Result) -> TestCase:
    case = TestCase(printable(name), classname, round(result.seconds, 3))
    if result.properties:
        properties = Properties()
        for key, value in result.properties.items():
            properties.add_property(Property(printable(key), printable(value)))
        case.append(properties)
    if result.outcome is not Outcome.PASSED:
        kind = result.outcome.value + (f"/{result.cause.value}" if result.cause else "")
        element = _ELEMENTS[result.outcome](printable(result.message), kind)
        element.text = trimmed(printable(result.details))
        case.append(element)
    return case


def parse_xml(content: bytes, roots: tuple[str, ...] = ("testsuites",)) -> ElementTree.Element:
    """Parse a report within the limits, or raise ValueError."""
    # In UTF-16, which has NULs, the searches below would find nothing.
    if b"\0" in content:
        raise ValueError("bad XML: found a NUL byte, required UTF-8 text")
    if content.count(b"<") > MOST_TAGS:
        raise ValueError(f"found more than {MOST_TAGS} tags, or nesting as deep")
    try:
        # The word may also stand in a test's output. ElementTree cannot stop at a real one.
        if b"<!DOCTYPE" in content:
            scanner = expat.ParserCreate("utf-8")
            scanner.StartDoctypeDeclHandler = _refuse_doctype
            scanner.Parse(content, True)
        root = ElementTree.fromstring(content, ElementTree.XMLParser(encoding="utf-8"))
    except (ElementTree.ParseError, expat.ExpatError) as error:
        raise ValueError(f"bad XML: {error}") from None
    if root.tag not in roots:
        raise ValueError(f"found <{root.tag}>, required <testsuites>")
    return root


def _refuse_doctype(*_: object) -> None:
    raise ValueError("found a DOCTYPE, which a report never has")


def _children(parent: ElementTree.Element, tag: str) -> list[ElementTree.Element]:
    children = parent.findall(tag)
    if len(children) < len(parent):
        stray = next(child.tag for child in parent if child.tag != tag)
        raise ValueError(f"found <{stray}> nested in <{parent.tag}>, required <{tag}>")
    return children


def _miscounts(element: ElementTree.Element, tally: Mapping[str, int]) -> Iterator[str]:
    for key in _TALLIES:
        # Old versions of junitparser leave some totals out.
        if element.get(key, str(tally[key])) != str(tally[key]):
            name, stated = element.get("name"), element.get(key)
            yield f"counts disagree: {name} states {key}={stated}, and holds {tally[key]}"


@functools.lru_cache(maxsize=1 << 14)
def _pass(time: str) -> Result:
    """Shared, since nearly every testcase of a stored run is a plain pass."""
    seconds = float(time)
    if not 0 <= seconds < math.inf:
        raise ValueError(f"found time={time!r}, required seconds")
    return Result(outcome=Outcome.PASSED, seconds=seconds)


def _result(case: ElementTree.Element) -> Result:
    seconds = _pass(case.get("time", "0")).seconds
    listed = [each for group in case.findall("properties") for each in _children(group, "property")]
    elements = [child for child in case if child.tag != "properties"]
    if len(elements) > 1 or any(map(len, (*listed, *elements))):
        raise ValueError(f"{case.get('name')} has nested or repeated results, required one")
    properties = {each.get("name", ""): each.get("value", "") for each in listed}
    if not elements:
        return Result(outcome=Outcome.PASSED, seconds=seconds, properties=properties)

    element = elements[0]
    kind, _, cause = element.get("type", "").partition("/")
    outcome = next((each for each in _ELEMENTS if each.value == kind), None)
    if outcome is None or _ELEMENTS[outcome]._tag != element.tag:
        raise ValueError(f"{case.get('name')} has a <{element.tag}> that does not fit {kind!r}")
    return Result(
        outcome=outcome,
        cause=Cause(cause) if cause else None,
        message=element.get("message", ""),
        details=element.text or "",
        seconds=seconds,
        properties=properties,
    )
