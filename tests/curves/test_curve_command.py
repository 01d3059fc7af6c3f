"""The plugin's acceptance test, on a log that a vendor has, and in a run."""

import re
import shutil
from random import Random
from xml.etree import ElementTree

import pytest
from curves.rewards import PATTERN, noisy, verl_log
from features.project import Project
from lab import CHECKOUT

from conformance import cli

RANDOM = Random(3)
CHANCES = [0.75 - 0.5 * 0.95**step for step in range(130)]
REFERENCE, RUN = noisy(RANDOM, CHANCES), noisy(RANDOM, CHANCES)
EXPORT = "step,critic/rewards/mean\n" + "".join(f"{i},{x}\n" for i, x in enumerate(REFERENCE, 1))
HOSTILE = "<script>✅</script>"


@pytest.fixture
def curve(tmp_path, monkeypatch, capsys):
    shutil.copy(CHECKOUT / "examples/verl-plugin/matrix.yaml", tmp_path)
    (tmp_path / "reference.csv").write_text(EXPORT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "_stop_cleanly_on_signals", lambda: None)

    def call(*logs, options=("--plot=plot.html",)):
        names = [f"{index}.log" for index in range(len(logs))]
        for name, log in zip(names, logs, strict=True):
            (tmp_path / name).write_text(log, "utf-8")
        return cli.main(["curve", *names, *options]), "".join(capsys.readouterr())

    return call


def figure(page):
    return ElementTree.fromstring(re.search(r'(?s)<figure class="curve">.*?</figure>', page)[0])


@pytest.mark.parametrize(
    "logs",
    [[verl_log(RUN)], [EXPORT], [verl_log(RUN[:55]), verl_log(RUN[40:], 41)]],
    ids=["a log", "an export", "a resumed run"],
)
def test_a_sound_log_passes_and_earns_no_mark(curve, tmp_path, logs):
    code, output = curve(*logs)
    assert (code, output.splitlines()[0]) == (0, "reward: passed")
    page = (tmp_path / "plot.html").read_text("utf-8")
    assert all("earns no mark" in text and "✅" not in text for text in (output, page))
    assert not (tmp_path / "reports").exists()


@pytest.mark.parametrize(
    ("values", "problem"),
    [
        (RUN[:88] + [0] * 12, "collapsed at step 89"),
        (noisy(RANDOM, [0.25] * 30) + RUN, "had not started to rise by step 20"),
        (noisy(RANDOM, [0.25] * 100), "rose by"),
        ([0.85 * x for x in RUN], "left the baseline's band at step"),
        ([*RUN, "nan"], "the value at step 131 is nan"),
    ],
    ids=["collapse", "late", "flat", "lower", "nan"],
)
def test_each_of_the_plugins_rules_fails_a_log(curve, values, problem):
    code, output = curve(verl_log(values))
    assert code == 1
    assert re.match(f"reward: failed: (.*; )?{problem}", output)


def test_the_plot_gives_the_rule_the_band_and_the_step(curve, tmp_path):
    _, output = curve(verl_log([0.85 * x for x in RUN]))
    step = re.search(r"band at step (\d+)", output)[1]
    found = figure((tmp_path / "plot.html").read_text("utf-8"))
    names = ["this run", "baseline", "band", "this run, smoothed", f"broke the rule at step {step}"]
    assert [x.tail for x in found.findall(".//li/svg")] == names
    _, drawn, rule, message = (x.text for x in found.findall("p"))
    assert drawn == "Only those up to step 100 are drawn."
    assert found.find("div/svg/g/path").get("d").count("L") == 99
    assert rule in output
    assert message.removeprefix("Found: ") in output


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("nothing\n", "no line that matches"),
        (verl_log(RUN[:60]), "required those up to 100"),
        (f"critic/rewards/mean:{HOSTILE}", "required a number"),
        (f"step,{HOSTILE},b\n1,2,3", "found the series"),
    ],
)
def test_a_log_that_cannot_be_judged_is_bad_input_and_stays_text(curve, tmp_path, log, cause):
    code, output = curve(log)
    assert (code, len(output.splitlines())) == (2, 1)
    page = (tmp_path / "plot.html").read_text("utf-8")
    assert cause in output
    assert cause in "".join(figure(page).itertext())
    assert "<script" not in page
    assert "✅" not in page + output


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--plot=0.log", "ends in .html"),
        ("--plot=none/plot.html", "cannot write"),
        ("--metric=rewards", "did you mean 'reward'"),
        ("--feature=x", "unknown feature"),
    ],
)
def test_a_bad_option_is_named(curve, option, cause):
    code, output = curve(verl_log(RUN), options=[option])
    assert code == 2
    assert cause in output


@pytest.mark.slow
def test_a_run_is_held_to_an_export_and_verifies(tmp_path):
    logs = {"sound": verl_log(RUN), "falls": verl_log(RUN[:115] + [0] * 15), "unread": "r:1"}
    metrics = {"r": {"pattern": PATTERN, "rises_by": 0.1, "tracks": {"baseline": "reference.csv"}}}
    features = {name: {"command": ["cat", name], "metrics": metrics} for name in logs}
    project = Project(tmp_path, {**logs, "reference.csv": EXPORT}, features, role="reference")
    statuses = project.run_own().statuses()
    assert [statuses[name] for name in logs] == ["supported", "failed", "partial"]
    assert project.run("verify", project.report).returncode == 0
    assert "broke the rule at step" in project.run("table", "--format=html").stdout
    project.write({"reference.csv": f"{EXPORT}131,0.7\n"})
    assert "another definition" in project.run("verify", project.report).stdout
