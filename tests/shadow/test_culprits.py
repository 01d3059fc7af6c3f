"""The search for the wrong operator behind a failed check."""

import dataclasses
from types import SimpleNamespace

import pytest
from lab import Lab

from conformance.protocol.jobs import ChecksJob
from conformance.protocol.results import Cause, Outcome, Result
from conformance.shadow.culprits import worth_tracing

WRONG = Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER, message="too large", seconds=1)
# silu fails a model's pass. rsqrt is wrong too, but by too little for that. The seed's defect fails
# a check that calls both, and has nothing to do with them.
DEFECTS = """
    import pytest
    from conformance.sim.faults import numerics_kernels as faults

    patch = pytest.MonkeyPatch()
    faults._amend(patch, "rsqrt", lambda right, *_: right * 1.0002)
    faults._amend(patch, "silu", lambda right, *_: right * 1.5)
    faults.sampler_ignores_the_seed(patch)
"""


def chosen(results, waivers=()):
    return worth_tracing(SimpleNamespace(selection=ChecksJob(waivers=list(waivers))), results)


def test_only_the_quickest_unexpected_wrong_answer_of_each_kin_runs_again():
    results = {
        "numerics/test_a[n=1-dtype=bfloat16]": dataclasses.replace(WRONG, seconds=2),
        "numerics/test_a[n=2-dtype=bfloat16]": WRONG,
        "numerics/test_a[n=1-dtype=float32]": WRONG,
        "numerics/test_raises": dataclasses.replace(WRONG, cause=Cause.EXCEPTION),
        "numerics/test_waived": WRONG,
    }
    assert chosen(results, [(["numerics/test_waived"], "large")]) == list(results)[1:3]
    assert chosen({"operators/test_a[operator=silu]": WRONG}) == []


@pytest.mark.slow
def test_an_operator_is_blamed_only_for_the_failures_that_it_explains(tmp_path):
    lab = Lab(tmp_path)
    lab.simulated_vendor(source=DEFECTS)
    checks = "(test_forward_and_backward and stored=bfloat16) or test_a_seed_repeats"

    outcomes = lab.outcomes("numerics", k=checks, code=1)

    assert {kind for kind, _ in outcomes.values()} == {"failed/wrong-answer"}
    causes = lab.row("acme")["features"]["numerics"]["causes"]
    (silu,), (seed,) = ([x for x in causes if y in x["checks"][0]] for y in ("forward", "seed"))
    assert silu["message"] == "wrong answers from silu"
    assert silu["evidence"].endswith("The example passes if the host computes silu.")
    assert seed["evidence"] == ""
