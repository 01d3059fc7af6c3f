"""The shell steps of the action and the hardware workflow, run as they are written."""

import json
import shutil

from workflow_steps import (
    ACTION,
    FEATURE,
    HARDWARE,
    Runner,
    annotations,
    matrix_text,
    vendor_python,
)


def shell_steps(job):
    return [step for step in job["steps"] if "run" in step]


def test_from_a_runner_to_the_site(tmp_path):
    runner = Runner(tmp_path)
    (runner.workspace / "matrix.yaml").write_text(matrix_text("acme", "mute", "off"))
    (plan,) = shell_steps(HARDWARE["jobs"]["plan"])
    done = runner.step(plan, {"vars.CONFORMANCE_PLATFORMS": "acme, mute", "inputs.platforms": ""})
    assert done.returncode == 0, done.stderr
    assert runner.outputs.keys() == HARDWARE["jobs"]["plan"]["outputs"].keys()
    planned = runner.outputs
    job, _ = json.loads(planned["matrix"])["include"]

    context = {f"inputs.{name}": each.get("default") for name, each in ACTION["inputs"].items()}
    context["inputs.platform"] = job["platform"]
    context["inputs.python"] = vendor_python(tmp_path / "a python", lambda id_: "op=AVG" in id_)
    context["inputs.arguments"] = f"--feature {FEATURE} --timeout '9'"
    folder, run, annotate = shell_steps(ACTION["runs"])
    runner.step(folder, context)
    context["steps.folder.outputs.path"] = reports = runner.outputs["path"]
    done = runner.step(run, context)
    assert done.returncode == 1, done.stderr
    done = runner.step(annotate, context)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "op=AVG" in annotations(done.stdout)[0]
    assert "(off)" not in runner.summary.read_text()

    # A single artifact is unpacked without a folder of its own.
    shutil.copytree(reports, runner.temp / "runs")
    report, merge = shell_steps(HARDWARE["jobs"]["report"])
    done = runner.step(report, {"needs.plan.outputs.platforms": planned["platforms"]})
    assert done.returncode == 3, done.stdout + done.stderr
    assert annotations(done.stdout)[0].startswith("::error title=mute%3A no report::")
    assert runner.outputs == {"verified": "1", "site": "true"}
    subjects = HARDWARE["jobs"]["attest"]["steps"][-1]["with"]["subject-path"]
    assert len(list(runner.temp.glob(subjects))) == 1
    assert "mute" in (runner.temp / "site/index.html").read_text()
    assert runner.step(merge, {}).returncode == 0
    assert "<failure" in (runner.temp / "site/junit.xml").read_text()


def test_the_action_fails_where_the_hardware_is_absent(tmp_path):
    runner = Runner(tmp_path)
    entry = {"name": "A", "device": "a", "backend": "a", "host": {"control": ["/dev/no-such"]}}
    (runner.workspace / "my matrix.yaml").write_text(matrix_text(acme=entry))
    context = {
        "inputs.platform": "acme",
        "inputs.matrix": "my matrix.yaml",
        "inputs.stack": "",
        "inputs.python": "",
        "inputs.image": "localhost/acme",
        "inputs.arguments": f"--feature {FEATURE}",
        "steps.folder.outputs.path": str(tmp_path / "out"),
    }
    done = runner.step(shell_steps(ACTION["runs"])[1], context)
    assert done.returncode == 3, done.stderr
    assert "missing /dev/no-such" in done.stderr
