"""`selftest --blind`, whose figure is worth only as much as its faults are real."""

import collections
import json
import re
import subprocess
import sys

import pytest
from lab import CHECKOUT, Lab

from conformance.cli import main

# With an effect that changes nothing, whatever still fails is the injection's own doing.
HARMLESS = """
import dataclasses
from conformance.sim.blind import faults, injection

def harmless(name):
    return dataclasses.replace(faults.draw_fault(name), effect="factor", amount=1)

injection.draw_fault = harmless
"""


def score(lab, *arguments):
    done = lab.run("selftest", "acme", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_a_fault_is_caught_by_its_effect_and_not_by_its_injection(tmp_path):
    lab = Lab(tmp_path)
    lab.simulated_vendor(faults="conformance.sim.faults.registry")
    assert "2 of 2 blind faults caught (100.0%) with seed 4;" in score(lab, "--blind=2", "--seed=4")
    lab.simulated_vendor(source=HARMLESS, faults="conformance.sim.faults.registry")
    out = score(lab, "--blind=2", "--seed=4")
    assert "0 of 2 blind" in out
    assert len(re.findall(r"SURVIVED blind-4-\d: .*; none of [1-9]\d* case", out)) == 2


def test_the_draw_has_every_effect_and_kind_of_condition():
    code = (
        "import json; from conformance.sim.blind.faults import draw_fault as draw\n"
        "print(json.dumps([str(draw(f'blind-0-{n}')) for n in range(200)]))"
    )
    drawn = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT))
    words = ("unwritten", "strides", "term(s)", "factor", " to ", "modulo", "is torch.", "operand")
    assert [word for word in words if sum(word in each for each in drawn) < 3] == []
    assert len(collections.Counter(each.split()[0] for each in drawn)) > 70


@pytest.mark.parametrize(
    "arguments",
    [["--blind=0"], ["--blind=99999"], ["--seed=1"], ["--blind=2", "--feature=device"]],
)
def test_bad_options_are_refused_at_once(arguments, capsys, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    try:
        code = main(["selftest", *arguments])
    except SystemExit as ending:
        code = ending.code
    assert (code, "--blind" in capsys.readouterr().err) == (2, True)
