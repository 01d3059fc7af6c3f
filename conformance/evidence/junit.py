"""junit.xml: one testcase for each check, with the outcome in its result's `type`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.parsers import expat

from junitparser import Error, Failure, JUnitXml, Properties, Property, Skipped, TestCase, TestSuite

from conformance.runtime.results import Cause, Outcome, Result

_ELEMENTS = {
    Outcome.FAILED: Failure,
    Outcome.CRASHED: Error,
    Outcome.TIMED_OUT: Error,
    Outcome.WAIVED: Skipped,
    Outcome.UNSUPPORTED: Skipped,
    Outcome.NOT_RUN: Skipped,
}
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
_ILLEGAL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Drop what would make XML unreadable, or would steer a terminal."""
    return _ILLEGAL.sub("\ufffd", _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))


def write_junit(platform: str, results: Mapping[str, Result]) -> bytes:
    cases: dict[str, list[TestCase]] = {}
    for check_id, result in results.items():
        feature, _, name = check_id.partition("/")
        classname = f"{platform}.{feature}"
        cases.setdefault(classname, []).append(_testcase(classname, name, result))

    report = JUnitXml(f"rl-conformance {platform}")
    for classname, members in cases.items():
        suite = TestSuite(classname)
        suite.add_testcases(members)
        report.append(suite)
    report.update_statistics()
    # One line for each check keeps published evidence readable in a diff.
    body: bytes = re.sub(rb"<test(case|suite) ", rb"\n\g<0>", report.tostring())
    declaration = b"" if body.startswith(b"<?xml") else b'<?xml version="1.0" encoding="utf-8"?>\n'
    return declaration + body + b"\n"


def read_junit(platform: str, content: bytes) -> dict[str, Result]:
    """Raise ValueError for a file that `write_junit` could not have written."""
    results: dict[str, Result] = {}
    for element in _parse(content).iter("testcase"):
        owner, _, feature = element.get("classname", "").rpartition(".")
        check_id = f"{feature}/{element.get('name')}"
        if owner != platform:
            raise ValueError(f"{check_id} belongs to platform {owner!r}, required {platform!r}")
        if check_id in results:
            raise ValueError(f"duplicate check {check_id}")
        results[check_id] = _result(element)
    return results


def _testcase(classname: str, name: str, result: Result) -> TestCase:
    case = TestCase(name, classname, round(result.seconds, 3))
    if result.properties:
        properties = Properties()
        for key, value in result.properties.items():
            properties.add_property(Property(printable(key), printable(value)))
        case.append(properties)
    if result.outcome is not Outcome.PASSED:
        kind = result.outcome.value + (f"/{result.cause.value}" if result.cause else "")
        element = _ELEMENTS[result.outcome](printable(result.message), kind)
        element.text = printable(result.details)
        case.append(element)
    return case


def _parse(content: bytes) -> ElementTree.Element:
    """Not junitparser's reader, which expands entities and takes any result it does not know."""

    def refuse(*_: object) -> None:
        raise ValueError("found a DOCTYPE, which a report never has")

    builder = ElementTree.TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        raise ValueError(f"bad XML: {error}") from None
    return builder.close()


def _result(case: ElementTree.Element) -> Result:
    seconds = float(case.get("time", 0))
    properties = {each.get("name", ""): each.get("value", "") for each in case.iter("property")}
    elements = [child for child in case if child.tag != "properties"]
    if not elements:
        return Result(outcome=Outcome.PASSED, seconds=seconds, properties=properties)

    element = elements[0]
    kind, _, cause = element.get("type", "").partition("/")
    outcome = Outcome(kind)
    if len(elements) > 1 or outcome not in _ELEMENTS or _ELEMENTS[outcome]._tag != element.tag:
        raise ValueError(f"{case.get('name')} has a <{element.tag}> that does not fit {kind!r}")
    return Result(
        outcome=outcome,
        cause=Cause(cause) if cause else None,
        message=element.get("message", ""),
        details=element.text or "",
        seconds=seconds,
        properties=properties,
    )
