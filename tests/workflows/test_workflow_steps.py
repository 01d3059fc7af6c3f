"""The shell steps of the action and the hardware workflow, run as they are written."""

import json
import shutil

from workflow_steps import (
    ACTION,
    FEATURE,
    HARDWARE,
    PLATFORMS,
    Runner,
    annotations,
    matrix_text,
    vendor_python,
)


def shell_steps(job):
    return [step for step in job["steps"] if "run" in step]


def plan(runner, platforms, shards="1"):
    context = {"inputs.platforms": platforms, "inputs.only": "", "inputs.shards": shards}
    return runner.step(shell_steps(PLATFORMS["jobs"]["plan"])[-1], context)


def test_from_a_runner_to_the_site(tmp_path):
    runner = Runner(tmp_path)
    (runner.workspace / "matrix.yaml").write_text(matrix_text("acme", "mute", "off"))
    done = plan(runner, "acme, mute")
    assert done.returncode == 0, done.stderr
    assert runner.outputs.keys() == PLATFORMS["jobs"]["plan"]["outputs"].keys()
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
    report, merge = shell_steps(PLATFORMS["jobs"]["report"])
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


def test_shards_run_in_a_jobs_container_and_each_must_report(tmp_path):
    runner = Runner(tmp_path)
    stack = {"python": vendor_python(tmp_path / "python"), "container": {"image": "lab/acme:9"}}
    entry = {"name": "A", "device": "acme", "backend": "acmeccl", "runner": ["pool"]}
    entry |= {"job_container": {"options": "--shm-size 16g"}, "stacks": {"new": stack}}
    (runner.workspace / "matrix.yaml").write_text(matrix_text(acme=entry))
    plan(runner, "acme", shards="2")
    jobs = json.loads(runner.outputs["matrix"])["include"]
    assert jobs[0]["container"] == {"image": "lab/acme:9", "options": "--shm-size 16g"}
    assert jobs[0]["pool"] != jobs[1]["pool"]

    run = shell_steps(PLATFORMS["jobs"]["hardware"])[-1]
    for job, missing in zip(jobs, (["acme new 2/2"], []), strict=True):
        context = {f"matrix.{key}": value for key, value in job.items()}
        context |= {
            run["env"]["TIER"][4:-3]: "standard",
            "inputs.arguments": f"--feature {FEATURE}",
        }
        done = runner.step(run, context)
        assert done.returncode == 0, done.stderr
        shutil.copytree(
            runner.workspace / "conformance-runs", runner.temp / "runs", dirs_exist_ok=True
        )
        report = shell_steps(PLATFORMS["jobs"]["report"])[0]
        done = runner.step(report, {"needs.plan.outputs.platforms": "acme"})
        titles = [line.split("=")[1].split("%")[0] for line in annotations(done.stdout)]
        assert (done.returncode, titles) == (3 if missing else 0, missing), done.stdout
