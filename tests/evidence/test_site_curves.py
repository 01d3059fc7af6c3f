"""The curves of a command's metrics on the site, whatever a run's folder holds."""

import dataclasses
import json
import re
from xml.etree import ElementTree

import pytest
from evidence.desk import CHECKS, FAIL, PASS

from conformance.protocol.checks import Check

METRIC = Check("grpo", "reward", "must", 1, "", "")


def figure(desk, result=PASS, **properties):
    desk.today(CHECKS)
    desk.matrix(top={"features": {"grpo": {"command": ["true"]}}})
    results = {METRIC.id: dataclasses.replace(result, properties=properties)}
    desk.make(results, features=["grpo"], collected=[METRIC])
    done = desk("table", "--format", "html")
    assert done.code == 0, done.err
    (found,) = re.findall(r'(?s)<figure class="curve">.*?</figure>', done.out)
    return ElementTree.fromstring(found)


def places(path):
    return [tuple(map(float, x.split())) for x in re.split("[ML]", path.get("d"))[1:]]


def lines(found):
    return found.findall("div/svg/g/path[1]")


@pytest.mark.parametrize("result", [PASS, FAIL])
def test_a_curve_is_drawn_with_its_baseline_and_the_bound(desk, result):
    found = figure(desk, result, curve="[1, 2, 5]", baseline="[1, 2, 3]", within="1")
    run, baseline, bound = map(places, lines(found))
    height = {float(x.text): float(x.get("y")) for x in found.findall("div/svg/text[@dy]")}
    assert [y for _, y in run] == [height[x] for x in (1, 2, 5)]
    assert [y for _, y in baseline] == [height[x] for x in (1, 2, 3)]
    assert [y for _, y in bound] == [height[x] for x in (2, 3, 4, 0, 1, 2)]
    assert [x.tail for x in found.findall(".//li/svg")] == ["this run", "baseline", "baseline ± 1"]
    assert found.findtext("figcaption/small") == result.outcome.value


def test_a_line_breaks_at_a_value_that_is_not_finite(desk):
    found = figure(desk, curve="[1, 2, null, 3, NaN]")
    assert lines(found)[0].get("d").count("M") == 2
    assert found.find("div/svg/g/path[@class='marker']").get("d").count("M") == 1
    assert "2 of them cannot be drawn" in "".join(found.itertext())


def test_a_long_curve_is_thinned_and_keeps_its_spike(desk):
    found = figure(desk, curve=json.dumps([0] * 5001 + [100] + [0] * 5000))
    drawn = places(lines(found)[0])
    assert len(drawn) <= 500
    assert len({y for _, y in drawn}) == 2


JUNK = ["", "{", "[]", "7", '"x"', '{"a": 1}', '["1", true, [2], null]', "[1e999, NaN]"]
JUNK += ["[1e308, -1e308]", f"[{'9' * 400}]", f"[{'9' * 5000}]", "[" * 5000, "</svg><script>"]


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: f"{junk:.10}-{len(junk)}")
def test_junk_is_named_and_not_drawn(desk, junk):
    assert "The curve holds no number" in figure(desk, curve=junk).findtext("p")
    found = figure(desk, curve="[1, 2]", baseline=junk, within="1")
    assert len(lines(found)) == 1
    assert "The baseline holds no number" in "".join(found.itertext())


@pytest.mark.parametrize("within", ["-1", "NaN", "1e999", "[1]", "true", "near"])
def test_a_bound_that_is_no_distance_is_not_drawn(desk, within):
    assert len(lines(figure(desk, curve="[1, 2]", baseline="[1, 2]", within=within))) == 2


@pytest.mark.parametrize(
    "curve", [[0], [3, 3], [-7, -7.000000001], [5e-324, 1e-323], [-1e100, 1e100], [0.1, 0.3, 0.7]]
)
def test_a_curve_stays_in_its_frame(desk, curve):
    found = figure(desk, curve=json.dumps(curve), baseline=json.dumps(curve * 2), within="0")
    drawn = [place for line in lines(found) for place in places(line)]
    assert len(drawn) == 3 * len(curve)
    assert all(50 <= x <= 312 and 24 <= y <= 172 for x, y in drawn)
