"""`run` and `shadow` find real defects of FlagGems, and pass the releases that mend them."""

import json
import os
import re
from pathlib import Path

import pytest

JOB = Path(__file__).with_name("jobs") / "known_defects.py"
# By check, the call that is wrong in 4.2.0. The release that mends it may fail the same check on
# another defect, so the call is what counts.
DEFECTS = {
    "test_varied_calls[world=1-operator=sum-dtype=bfloat16]": r"\bsum\(self=\w+\[\S+\]\[",
    "test_varied_calls[world=1-operator=mean-dtype=float32]": r"\bmean\(self=\w+\[\S+\]\[",
    "test_other_arguments[world=1-operator=index]": r"indices=\[None,i64",
    "test_varied_gradients[world=1-operator=where]": r"where\.Scalar.* cuts autograd",
}


def use(lab, releases, release):
    """Put an older release before the one that is installed."""
    lab.env["PYTHONPATH"] += f"{os.pathsep}{Path(releases, release)}"


@pytest.mark.parametrize("release", ["4.2.0", "5.0.0"])
def test_a_run_names_the_call_only_in_the_release_that_is_wrong(lab, releases, release):
    use(lab, releases, release)
    chosen = " or ".join(DEFECTS)
    done = lab.run("run", "sim-flaggems", "--feature=operators", "-k", chosen)
    assert f"flag-gems {release}" in done.stderr
    cases = lab.cases("sim-flaggems")
    for check, call in DEFECTS.items():
        case = cases[f"operators/{check}"]
        assert case is None or case.get("type").startswith("failed/"), check
        is_named = case is not None and re.search(call, case.get("message")) is not None
        assert is_named == (release == "4.2.0"), check


@pytest.mark.parametrize(
    ("release", "wrong"),
    [
        ("4.2.0", {"sum", "mean", "index", "where"}),
        ("5.0.0", {"slice_backward"}),
        (None, set()),
    ],
)
def test_the_shadow_names_the_wrong_operators_and_no_others(lab, releases, release, wrong):
    if release:
        use(lab, releases, release)
    done = lab.run("shadow", "sim-flaggems", "--out=out", "--shrink-time=0.1", "--", "python", JOB)
    assert done.returncode == (1 if wrong else 0), done.stderr
    report = json.loads((lab.folder / "out/shadow.json").read_text())
    assert report["exit_code"] == 0
    assert {finding["operator"] for finding in report["wrong"]} == wrong
    assert {"sum", "mean", "index", "slice_backward"} - wrong <= set(report["calls"]["checked"])


def test_an_embedding_gradient_that_ignores_the_strides_of_its_indices(lab, releases):
    """It is a composite operator, which the newest release takes over."""
    done = lab.run("run", "sim-flaggems", "--feature=operators", "-k", "gradients and embedding")
    assert "FAILED operators/test_varied_gradients[world=1-operator=embedding]" in done.stderr
    job = lab.folder / "job.py"
    job.write_text(
        "import torch\n"
        "tokens = torch.arange(24).remainder(9).view(3, 8).to('sim')\n"
        "table = torch.ones(9, 16).to('sim').requires_grad_()\n"
        "torch.nn.functional.embedding(tokens[:, :-1], table).sum().backward()\n"
    )
    done = lab.run("shadow", "sim-flaggems", "--shrink-time=0.1", "--", "python", job)
    assert "first wrong call: embedding_backward" in done.stderr
