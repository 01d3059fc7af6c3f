"""Which of the shipped waivers hold for which platform and torch."""

import datetime

import pytest

from conformance.evidence.mustpass import current_list
from conformance.features import FEATURES
from conformance.launch.planning import Request, make_plan
from conformance.matrix import load_matrix
from conformance.matrix.waivers import in_force, waiver_for
from conformance.protocol.selection import matches_any

MATRIX = load_matrix()
EVENT = "device/test_event_records_on_a_generic_stream[world=1]"
MASK = (
    "attention-mask/test_sdpa_mask_of_another_dtype"
    "[world=1-pattern=causal-length=65-dtype=bfloat16-mask=inf-mask_dtype=float32]"
)
POLLING = "collective/test_polling[world=2-collective=batch_isend_irecv]"
WRONG = "sdpa: output: first wrong element at [0, 0, 1, 0]"


@pytest.mark.parametrize(
    ("platform", "torch", "check", "message", "waived"),
    [
        ("mlu", "2.9.1", EVENT, "rank 0 died of SIGSEGV", True),
        ("supa", "2.9.1", EVENT, "rank 0 died of SIGSEGV", True),
        ("mlu", "2.12.0", EVENT, "rank 0 died of SIGSEGV", False),
        ("cuda", "2.11.0", MASK, WRONG, True),
        ("cuda", "2.11.0", MASK, "rank 0 did not finish within 300 s", False),
        ("rocm", "2.11.0", MASK, WRONG, False),
        ("cpu", "2.13.0", POLLING, "", True),
        ("flagos", "2.13.0", POLLING, "", False),
    ],
)
def test_a_defect_is_waived_where_its_code_runs(platform, torch, check, message, waived):
    day = datetime.date(2026, 1, 1)
    valid = [each for each in MATRIX.waivers_for(platform) if in_force(each, {"torch": torch}, day)]
    assert (waiver_for(check, valid, message) is not None) == waived


def test_every_shipped_pattern_matches_a_check():
    ids = [check.id for check in current_list().checks(FEATURES)]
    waivers = [*MATRIX.waivers, *(w for each in MATRIX.platforms.values() for w in each.waivers)]
    patterns = [pattern for waiver in waivers for pattern in waiver.checks]
    assert [each for each in patterns if not any(map(matches_any([each]), ids))] == []


def test_an_entrys_time_out_holds_unless_the_command_gives_one():
    assert make_plan(MATRIX, "xla-cpu", Request()).timeout == 900
    assert make_plan(MATRIX, "xla-cpu", Request(timeout=5)).timeout == 5
