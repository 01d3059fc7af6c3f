"""Which of the shipped waivers hold for which platform and torch."""

import datetime
from pathlib import Path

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
VARIED = "operators/test_varied_calls[world=1-operator={}-dtype={}]"
GELU, DRAW = VARIED.format("gelu", "float32"), VARIED.format("exponential", "bfloat16")
REMAINDER, FOREACH = (
    VARIED.format("remainder", "int32"),
    VARIED.format("_foreach_addcmul", "float32"),
)
MISSED = "first wrong element at [0]: expected 0.8413 within 8e-05, actual"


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
        ("npu", "2.9.0", GELU, f"gelu(self=f32[8]): {MISSED} 0.8411", True),
        ("npu", "2.9.0", GELU, f"gelu(self=f32[8]): {MISSED} nan", False),
        ("npu", "2.9.0", GELU, f"gelu(self=f32[8], approximate='tanh'): {MISSED} 0.8411", False),
        ("npu", "2.9.0", REMAINDER, f"on large values: {MISSED} 3", True),
        ("npu", "2.9.0", REMAINDER, f"on negative values: {MISSED} 3", False),
        ("npu", "2.9.0", DRAW, "the draw, squared: the mean of 9000 is 0.86, required 1", True),
        ("npu", "2.9.0", DRAW, "the draw: the mean of 9000 is 0.5, required 1", False),
        ("npu", "2.9.0", FOREACH, "(self=[f32[32,0]]) on ties values: RuntimeError: no", True),
        ("npu", "2.9.0", FOREACH, "(self=[f32[32,10]]) on ties values: RuntimeError: no", False),
        ("npu", "2.9.0", FOREACH, "(self=[f32[3,2][0,1]]) on ties values: RuntimeError: no", False),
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


def test_a_vendors_own_waivers_name_only_should_checks():
    must = [check.id for check in current_list().checks(FEATURES) if check.level == "must"]
    own = [x for name in ("npu", "metax", "cuda") for x in MATRIX.platforms[name].waivers]
    assert list(filter(matches_any([x for waiver in own for x in waiver.checks]), must)) == []


def test_the_vendors_habits_have_no_waiver_that_is_not_shipped():
    def meanings(waivers):
        return [each.model_dump(exclude={"versions"}) for each in waivers]

    habits = load_matrix(Path(__file__).parents[1] / "stacks" / "habits.yaml")
    for name in ("ascend-habits", "metax-habits", "nvidia-habits"):
        shipped = meanings(MATRIX.waivers_for(habits.platforms[name].extends))
        assert [x for x in meanings(habits.waivers_for(name)) if x not in shipped] == []


def test_an_entrys_time_out_holds_unless_the_command_gives_one():
    assert make_plan(MATRIX, "xla-cpu", Request()).timeout == 900
    assert make_plan(MATRIX, "xla-cpu", Request(timeout=5)).timeout == 5
