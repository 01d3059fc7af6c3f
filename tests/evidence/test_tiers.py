"""What each tier runs, and what its results can prove."""

from evidence.desk import CHECKS, FAIL, PASS

from conformance.evidence.mustpass import current_list
from conformance.protocol.checks import Check
from conformance.protocol.subjects import parameters
from conformance.protocol.tiers import SMOKE_OMITS, SMOKE_SWEEPS, left_out

LARGEST = Check("collective", "test_largest", "should", 1, "", "", full=True)
CASES = [Check("device", f"test_sizes[n={n}]", "must", 1, "", "") for n in range(9)]


def test_smoke_has_a_small_sample_of_every_function():
    suite = current_list()
    checks = suite.checks(suite.by_feature)
    skipped = left_out(checks, "smoke")
    chosen = [check for check in checks if check.id not in skipped]
    functions = {x.function_id for x in checks if not x.full}
    assert functions - {x.function_id for x in chosen} == set(SMOKE_OMITS)
    assert len(chosen) < len(checks) / 4
    assert left_out(checks, "standard").keys() == {check.id for check in checks if check.full}
    assert not left_out(checks, "full")


def test_smoke_sends_every_operator_and_each_gradient():
    suite = current_list()
    checks = suite.checks(suite.by_feature)
    skipped = left_out(checks, "smoke")

    def operators(cases):
        recorded = (x for x in cases if x.id.startswith("operators/test_recorded_"))
        return {parameters(x.id)["operator"] for x in recorded}

    assert SMOKE_SWEEPS.keys() <= suite.by_function.keys()
    assert operators(x for x in checks if x.id not in skipped) == operators(checks)
    assert {"silu", "_log_softmax", "mm"} <= operators(checks)
    assert not any(x.id in skipped for x in suite.by_function["operators/test_gradients"])


def test_smoke_takes_the_dtype_that_models_use():
    levels = {"add": {"float16": "must", "bfloat16": "must"}, "log": {"float32": "must"}}
    checks = [
        Check("operators", f"test_recorded_calls[operator={name}-dtype={x}]", level, 1, "", "")
        for name, dtypes in levels.items()
        for x, level in {"bfloat16": "should", **dtypes}.items()
    ]
    assert {x.name for x in checks if x.id not in left_out(checks, "smoke")} == {
        "test_recorded_calls[operator=add-dtype=bfloat16]",
        "test_recorded_calls[operator=log-dtype=float32]",
    }


def test_smoke_is_never_supported_and_standard_needs_nothing_of_full(desk):
    desk.today([*CHECKS, *CASES, LARGEST])
    smoke = desk.make(tier="smoke")
    assert (desk("verify", smoke).code, desk.row()["status"]) == (0, "partial")
    desk.make()
    assert desk.row()["status"] == "supported"


def test_a_failure_in_the_full_tier_stands(desk):
    desk.today([*CHECKS, LARGEST])
    desk.make({LARGEST.id: FAIL}, tier="full")
    desk.make({LARGEST.id: PASS})
    assert desk.cell()["failures"] == [LARGEST.id]


def test_choosing_a_check_of_another_tier_says_which(desk):
    desk.today([*CHECKS, LARGEST])
    done = desk("run", "acme", "-k", "test_largest")
    assert (done.code, "add --tier full" in done.err) == (2, True)
