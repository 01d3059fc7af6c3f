"""Reading this host's files, and asking its tools."""

from __future__ import annotations

import contextlib
import glob
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from conformance.text import printable

# Another folder to take as `/` when looking for nodes. The preflight has the last word anyway.
ROOT_VARIABLE = "CONFORMANCE_HOST_ROOT"
COMMAND_SECONDS = 20


@dataclass(frozen=True, kw_only=True)
class Answer:
    installed: bool = True
    # Empty unless the tool succeeded.
    output: str = ""
    # Why there is no output, worded to follow the tool's name.
    trouble: str = ""


def host_path(absolute: str) -> Path:
    return Path(os.environ.get(ROOT_VARIABLE, "/")) / absolute.lstrip("/")


def host_glob(pattern: str) -> list[str]:
    """Matches in the order of their numbers."""
    names = glob.glob(pattern.lstrip("/"), root_dir=host_path("/"))  # noqa: PTH207
    return sorted((f"/{name}" for name in names), key=lambda node: (len(node), node))


def host_text(absolute: str) -> str:
    with contextlib.suppress(OSError):
        return host_path(absolute).read_text(errors="replace")
    return ""


def ask_tool(command: list[str]) -> Answer:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=COMMAND_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return Answer(trouble=f"gave no answer in {COMMAND_SECONDS} s")
    except OSError as error:
        # Not by the error's type: a folder on PATH that may not be searched gives EACCES.
        if not any(os.path.lexists(Path(each, command[0])) for each in os.get_exec_path()):
            return Answer(installed=False, trouble="is not on PATH")
        return Answer(trouble=f"could not be started ({error.strerror})")
    if done.returncode == 0:
        return Answer(output=done.stdout)
    lines = (done.stderr.strip() or done.stdout.strip()).splitlines()
    last = f" ({printable(lines[-1].strip())[:200]})" if lines else ""
    return Answer(trouble=f"failed with code {done.returncode}{last}")
