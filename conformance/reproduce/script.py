"""Putting a case's code, the helpers that it names and a launcher together, and running that."""

from __future__ import annotations

import ast
import functools
import inspect
import math
import os
import re
import signal
import sys
import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from conformance.oracles import bias
from conformance.protocol.plan import Plan
from conformance.reproduce import script_helpers, script_main
from conformance.reproduce.source import Code
from conformance.runtime.messages import Shape
from conformance.runtime.own.process import Program

# A loaded machine may need this long for a sound call, whatever the run allowed.
FEWEST_SECONDS = 10
# The verdict is among the last pieces of a script's output.
_KEPT_PIECES = 1000
_OPENING = '''\
"""Reproduces a failure with torch alone. Run it with no arguments; it starts its own ranks.

It exits with 1 if the failure shows, with 0 if it does not, and with 3 if it cannot run.
"""
'''
_STANDARD = (
    *("faulthandler", "multiprocessing.connection", "os", "signal"),
    *("sys", "tempfile", "time", "traceback"),
)


@dataclass(frozen=True)
class Ending:
    """How a run of a script ended."""

    code: int
    output: str

    @property
    def verdict(self) -> str:
        """The line in which the script says so."""
        found = re.findall(r"^(?:FAILED \(|PASSED|CANNOT RUN).*", self.output, re.MULTILINE)
        return found[-1] if found else f"exit code {self.code}"


def script_text(code: Code, plan: Plan, shape: Shape, *, may_refuse: bool = False) -> str:
    """The whole script. If `code` has data, it expects that beside it, with the suffix `.pt`.

    With `may_refuse`, an exception means that the script cannot run, and is no failure.
    """
    seconds = math.ceil(plan.startup_timeout), math.ceil(max(plan.timeout, FEWEST_SECONDS))
    limits = f"seconds={seconds}, may_refuse={may_refuse}"
    parts = [
        "\n".join([_OPENING, *(f"import {name}" for name in _STANDARD)]),
        code.text,
        *_named_in(code.text, _definitions(bias) | _definitions(script_helpers)),
        _set_up(code, plan, shape),
        "# The rest is the same in every script.\n"
        + "\n\n\n".join(_definitions(script_main).values()),
        'if __name__ == "__main__":\n'
        f"    sys.exit(main(set_up, case, ranks={shape.world_size}, {limits}))",
    ]
    return "\n\n\n".join(parts) + "\n"


def run_script(path: Path, variables: Mapping[str, str], seconds: float) -> Ending:
    """Run a script as its reader will, in a new interpreter."""
    output: deque[str] = deque(maxlen=_KEPT_PIECES)
    command, env = [sys.executable, str(path)], {**os.environ, **variables}
    deadline = time.monotonic() + seconds
    with Program(command, cwd=Path.cwd(), env=env, output=output.append) as program:
        while program.read() and time.monotonic() < deadline:
            pass
    return Ending(-signal.SIGKILL if program.code is None else program.code, "".join(output))


def _set_up(code: Code, plan: Plan, shape: Shape) -> str:
    names = ["torch", *(["dist"] if shape.group else []), *code.modules]
    lines = [f"global {', '.join([*names, *(['data'] if code.data else [])])}", "import torch"]
    lines += ["import torch.distributed as dist"] if shape.group else []
    lines += [f"import {path}" for path in plan.imports if path not in code.modules]
    lines += [
        f"import {x}" if x == as_ else f"import {x} as {as_}" for as_, x in code.modules.items()
    ]
    lines += ["", "torch.set_default_device(None)"]
    if code.data:
        lines.append('data = torch.load(os.path.splitext(__file__)[0] + ".pt", weights_only=True)')
    if plan.device == "cpu":
        lines.append('device = torch.device("cpu")')
    else:
        devices = shape.order(plan.devices or [0])
        indices = [devices[rank % len(devices)] for rank in range(shape.world_size)]
        lines.append(f"device = torch.device({plan.device!r}, {indices}[rank])")
        lines += [f"{code.set_device}(device.index)"] if code.set_device else []
        lines.append("torch.ones(1).to(device).cpu()")
    if shape.group:
        lines += [
            'os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")',
            'store = dist.FileStore(os.path.join(folder, "store"), -1)',
            f"dist.init_process_group({plan.backend!r}, store=store, rank=rank, "
            f"world_size={shape.world_size})",
            f"if dist.group.WORLD.size() != {shape.world_size}:",
            '    raise RuntimeError("the backend takes its ranks from a launcher")',
        ]
    lines.append(f"return device, {'store' if shape.group else None}")
    return "\n".join(["def set_up(rank, folder):", *(x and f"    {x}" for x in lines)])


@functools.cache
def _definitions(module: ModuleType) -> dict[str, str]:
    """By name, the module's top-level definitions, without the annotations of their headers."""
    source, found = inspect.getsource(module), {}
    for node in ast.parse(source).body:
        text = ast.get_source_segment(source, node) or ""
        if isinstance(node, ast.Assign):
            found[ast.unparse(node.targets[0])] = text
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found[node.name] = without_annotations(text)
    return found


def without_annotations(definition: str) -> str:
    """Rewrite each function header of one line, and each annotated assignment."""
    lines = definition.split("\n")
    for node in ast.walk(ast.parse(definition)):
        if isinstance(node, ast.FunctionDef) and lines[node.lineno - 1].endswith(":"):
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            header = f"def {node.name}({ast.unparse(node.args)}):"
            lines[node.lineno - 1] = " " * node.col_offset + header
        elif isinstance(node, ast.AnnAssign):
            annotation = f": {ast.unparse(node.annotation)}"
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(annotation, "", 1)
    return "\n".join(lines)


def _named_in(text: str, definitions: Mapping[str, str]) -> list[str]:
    """The definitions that the text uses, directly or through each other."""
    used: dict[str, str] = {}
    pending = [text]
    while pending:
        names = {x.id for x in ast.walk(ast.parse(pending.pop())) if isinstance(x, ast.Name)}
        for name in names & definitions.keys() - used.keys():
            used[name] = definitions[name]
            pending.append(used[name])
    return [each for name, each in definitions.items() if name in used]
