"""One of the matrix's own features in one run, and the environment that its code gets."""

from __future__ import annotations

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from conformance.features import Definition
from conformance.protocol.events import Emit
from conformance.protocol.plan import Plan

STARTUP = Path(__file__).with_name("startup")
# Names the file of a feature that has `calls`, for the checks that replay it.
CALLS_VARIABLE = "CONFORMANCE_CALLS"
# With these, a caller could leave tests or assertions out, and the evidence would not show it.
_DROPPED = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTHONOPTIMIZE")


@dataclass(frozen=True, kw_only=True)
class Job:
    name: str
    definition: Definition
    # With the feature's own time limit, and the devices of this node.
    plan: Plan
    emit: Emit

    @property
    def variables(self) -> dict[str, str]:
        """What tells the user's code where it runs."""
        calls = self.definition.calls
        return {
            **({CALLS_VARIABLE: str(Path(self.definition.root, calls))} if calls else {}),
            "CONFORMANCE_PLATFORM": self.plan.platform,
            "CONFORMANCE_DEVICE": self.plan.device,
            "CONFORMANCE_BACKEND": self.plan.backend or "",
            "CONFORMANCE_DEVICES": ",".join(map(str, self.plan.devices or ())),
        }

    def environment(self) -> dict[str, str]:
        """The whole environment of its tests or its command."""
        inherited = {name: value for name, value in os.environ.items() if name not in _DROPPED}
        own = self.definition.env
        found = {**inherited, **own, **self.variables}
        found["CONFORMANCE_IMPORTS"] = ",".join(self.plan.imports)
        paths = [str(STARTUP), own.get("PYTHONPATH"), inherited.get("PYTHONPATH")]
        found["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        # `python` and `torchrun` must be the vendor's, even if its environment is not active.
        python, path = Path(sys.executable), found.get("PATH", os.defpath)
        if shutil.which(python.name, path=path) != str(python):
            found["PATH"] = f"{python.parent}{os.pathsep}{path}"
        return found
