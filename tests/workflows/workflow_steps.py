"""Runs the workflows' own shell steps, as a runner would, against a scripted vendor stack."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

from conformance.evidence.mustpass import current_list
from conformance.protocol.digest import suite_digest
from conformance.protocol.events import MARK

CHECKOUT = Path(__file__).parents[2]
FEATURE = "collective"
HOSTILE = "found 100%\n::set-output name=x::y\n<img src=x>"


def load(path):
    return yaml.safe_load((CHECKOUT / path).read_text())


ACTION = load("action.yml")
HARDWARE = load(".github/workflows/hardware.yml")
PLATFORMS = load(".github/workflows/platforms.yml")
CI = load(".github/workflows/ci.yml")


def matrix_text(*names, **extra):
    entry = {"name": "Acme", "device": "acme", "backend": "acmeccl"}
    platforms = {name: {**entry, "runner": ["self-hosted", name]} for name in names}
    return json.dumps({"version": 1, "platforms": {**platforms, **extra}})


def vendor_python(path, failing=lambda check: False):
    """A target that reports every check of FEATURE, with a failure for those chosen.

    If `failing` gives a word, the message starts with it.
    """
    observed = {
        "device_type": "acme",
        "device_names": ["X1"] * 4,
        "device_count": 4,
        "backend": "acmeccl",
        "torch": "2.9.0",
        "packages": {},
        "python": "3.11.0",
        "machine": "aarch64",
    }
    ready = {"problem": None, "message": "", "output": "", "faults": []}
    events = [{"kind": "preflight", "observed": observed, "digest": suite_digest(), **ready}]
    for check in current_list().checks([FEATURE]):
        result = {"outcome": "passed", "cause": None, "seconds": 0.01}
        if how := failing(check.id):
            message = HOSTILE if how is True else f"{how} {HOSTILE}"
            result.update(outcome="failed", cause="exception", message=message)
        events.append({"kind": "ended", "id": check.id, "result": result})
    events.append({"kind": "finished"})
    Path(f"{path}.events").write_text("".join(f"{MARK}{json.dumps(each)}\n" for each in events))
    path.write_text('#!/bin/sh\nread -r plan\ncat "$0.events"\n')
    path.chmod(0o755)
    return str(path)


class Runner:
    def __init__(self, folder):
        self.workspace, self.temp = folder / "workspace", folder / "temp"
        self.summary, self._output = folder / "summary", folder / "output"
        self.workspace.mkdir()
        self.temp.mkdir()
        (self.workspace / ".rl-conformance").symlink_to(CHECKOUT)
        self.outputs = {}

    def step(self, step, context):
        """`context` gives the value of each expression in the step's env."""
        own = {
            name: re.sub(r"\$\{\{ (.*?) \}\}", lambda match: context[match[1]], value)
            for name, value in step.get("env", {}).items()
        }
        env = {
            **os.environ,
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "GITHUB_RUN_ATTEMPT": "1",
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_ACTION_PATH": str(CHECKOUT),
            "GITHUB_OUTPUT": str(self._output),
            "GITHUB_STEP_SUMMARY": str(self.summary),
            **PLATFORMS["env"],
            **own,
        }
        self._output.write_text("")
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(command, cwd=self.workspace, env=env, capture_output=True, text=True)
        self.outputs = dict(line.split("=", 1) for line in self._output.read_text().splitlines())
        return done


def annotations(output, level="error"):
    return [line for line in output.splitlines() if line.startswith(f"::{level} ")]
