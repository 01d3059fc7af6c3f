import datetime

import pytest

from conformance.evidence.mustpass import current_list
from conformance.matrix import Waiver, load_matrix
from conformance.matrix.waivers import in_force, waiver_for
from conformance.protocol.selection import matches_any

DAY = datetime.date(2030, 1, 31)


def waiver(**fields):
    return Waiver(**{"checks": ["collective/test_a[world=2-*"], "reason": "why", **fields})


@pytest.mark.parametrize(
    ("bound", "versions", "holds"),
    [
        ({"torch": "<2.9"}, {"torch": "2.8.0+metax3.7.2.0"}, True),
        ({"torch": "<2.9"}, {"torch": "2.9.0a0+git1234"}, False),
        ({"torch": "<2.9"}, {"torch": "2.13.0"}, False),
        ({"torch": "2.10"}, {"torch": "2.10.1"}, True),
        ({"torch": "2.10"}, {"torch": "2.1.0"}, False),
        ({"driver": ">=25.3,<25.5"}, {"driver": "25.3.rc1.2"}, True),
        ({"torch-npu": "==2.9.0.post2"}, {"torch_npu": "2.9.0.post2"}, True),
        ({"torch_npu": "<3"}, {"torch": "2.9.0"}, False),
        ({"torch_npu": "<3"}, {"torch_npu": "unknown"}, False),
        ({"torch": "<3", "driver": "<25"}, {"torch": "2.9.0", "driver": "25.2.1"}, False),
    ],
)
def test_version_bounds(bound, versions, holds):
    assert in_force(waiver(versions=bound), versions, DAY) is holds


def test_a_waiver_holds_through_its_last_day():
    expiring = waiver(expires="2030-01-31")
    assert in_force(expiring, {}, DAY)
    assert not in_force(expiring, {}, DAY + datetime.timedelta(days=1))


def test_brackets_in_a_pattern_are_literal():
    waivers = [waiver(expires=DAY)]
    assert waiver_for("collective/test_a[world=2-op=AVG]", waivers)
    assert not waiver_for("collective/test_a[world=4-op=AVG]", waivers)
    assert not waiver_for("collective/test_aw", waivers)


def test_every_pattern_of_our_waivers_matches_a_check():
    matrix, suite = load_matrix(), current_list()
    ids = [check.id for check in suite.checks(suite.features())]
    patterns = {p for name in matrix.platforms for w in matrix.waivers_for(name) for p in w.checks}
    assert [each for each in patterns if not any(map(matches_any([each]), ids))] == []
