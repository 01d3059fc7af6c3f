"""A user's repository with features of its own, and a vendor whose device is the host."""

import json
import textwrap
from pathlib import Path

from lab import Lab

from conformance.evidence.folder import open_run


class Project(Lab):
    def __init__(self, folder, files, features, **entry):
        super().__init__(folder)
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.vendor("import torch\ntorch.acme_is_loaded = True", **entry)
        self.write(files)
        self.define(features=features)

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(textwrap.dedent(text).lstrip("\n"))

    def define(self, **keys):
        path = self.folder / "matrix.yaml"
        self.matrix = {**json.loads(path.read_text()), **keys}
        path.write_text(json.dumps(self.matrix))

    def run_own(self, *arguments, out="reports/local", features=None):
        """Run its features. Keep how the command ended, and by check id the results."""
        names = self.matrix["features"] if features is None else features
        chosen = [f"--feature={name}" for name in names]
        self.done = self.run("run", "acme", *chosen, "--out", out, *arguments)
        (self.report,) = Path(self.folder, out, "acme").iterdir()
        self.results = open_run(self.report).results
        return self

    def of(self, feature):
        """By name, how each check of a feature ended."""
        return {
            key.partition("/")[2]: "/".join(x.value for x in (each.outcome, each.cause) if x)
            for key, each in self.results.items()
            if key.startswith(f"{feature}/")
        }

    def statuses(self):
        return {name: cell["status"] for name, cell in self.row("acme")["features"].items()}
