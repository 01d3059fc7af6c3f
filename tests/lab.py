"""A user's folder, in which tests type real commands."""

import json
import os
import secrets
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

CHECKOUT = Path(__file__).parent.parent


class Lab:
    patience = 240

    def __init__(self, folder):
        self.folder = folder
        self.before_exec = None
        # Every process that a command starts inherits this, and so can be found afterwards.
        self.marker = secrets.token_hex(8)
        self.env = {
            **{key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")},
            "PYTHONPATH": f".{os.pathsep}{CHECKOUT}",
            "PYTHONIOENCODING": "utf-8",
            "CONFORMANCE_LEASES": str(folder / "leases"),
            "LAB": self.marker,
        }

    def vendor(self, source="", **entry):
        """A vendor, acme, whose package runs `source` and whose device is the host."""
        (self.folder / "torch_acme.py").write_text(textwrap.dedent(source))
        acme = {"name": "Acme", "device": "cpu", "backend": "gloo", "imports": ["torch_acme"]}
        matrix = {"version": 1, "platforms": {"acme": {**acme, **entry}}}
        (self.folder / "matrix.yaml").write_text(json.dumps(matrix))

    def simulated_vendor(self, profile="default", source="", **entry):
        """The same vendor on the simulator, with these habits."""
        sim = {"device": "sim", "backend": "simccl", "role": "simulated"}
        env = {"SIM_PROFILE": profile, **entry.pop("env", {})}
        source = f"import torch\nimport conformance.sim.torch_sim\n{textwrap.dedent(source)}"
        self.vendor(
            source, **{**sim, "visible_devices": "SIM_VISIBLE_DEVICES", "env": env, **entry}
        )

    def outcomes(self, *features, k, code=0):
        """Run acme, and give the type and message of each check that was not filtered out."""
        done = self.run("run", "acme", *(f"--feature={each}" for each in features), "-k", k)
        assert done.returncode == code, done.stderr
        found = {
            check.partition("/")[2]: ("passed", "")
            if x is None
            else (x.get("type"), x.get("message"))
            for check, x in self.cases("acme").items()
        }
        return {name: each for name, each in found.items() if each[0] != "not-run/filtered"}

    def start(self, *arguments, module="conformance"):
        return subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=self.before_exec,
        )

    def run(self, *arguments, module="conformance"):
        with self.start(*arguments, module=module) as process:
            out, err = process.communicate(timeout=self.patience)
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    def only_run(self, platform):
        (folder,) = (self.folder / "reports/local" / platform).iterdir()
        return folder

    def record(self, platform):
        return json.loads((self.only_run(platform) / "run.json").read_text())

    def cases(self, platform):
        """By check id, each testcase's result element, or None for a pass."""
        cases = {}
        for case in ElementTree.parse(self.only_run(platform) / "junit.xml").iter("testcase"):
            check_id = f"{case.get('classname').removeprefix(f'{platform}.')}/{case.get('name')}"
            assert check_id not in cases
            cases[check_id] = next((each for each in case if each.tag != "properties"), None)
        return cases

    def row(self, platform):
        return json.loads(self.run("table", "--format", "json").stdout)["platforms"][platform]


def kinds(outcomes):
    """How many of `Lab.outcomes` ended in each way."""
    return Counter(kind for kind, _ in outcomes.values())
