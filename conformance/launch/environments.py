"""The interpreters that nox sessions use. Standard library only: nox may be installed alone."""

from __future__ import annotations

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

# Fails at once in an interpreter that lacks a dependency, and otherwise lists the matrix.
_LIST = """\
import importlib.util, sys
assert all(map(importlib.util.find_spec, ["jinja2", "junitparser", "pytest", "rich"]))
from conformance.cli import main
sys.exit(main(["list", "--json"]))
"""


def environment(checkout: Path, name: str, *requirements: str, extra: str | None = None) -> str:
    """Return the python of `.nox/NAME`, which holds the checkout and the requirements.

    Sessions share it, and pip runs only for something new, so that a second run needs no network.
    """
    project = f"{checkout}[{extra}]" if extra else str(checkout)
    recipe = repr((project, requirements, (checkout / "pyproject.toml").read_bytes()))
    return install(checkout / ".nox" / name, [*requirements, "-e", project], recipe)


def install(folder: Path, arguments: Sequence[str], recipe: str = "") -> str:
    """Return the python of a virtual environment in which pip has run with these arguments."""
    python, recipe = folder / "bin" / "python", recipe or repr(arguments)
    stamp = folder / f"installed-{hashlib.sha256(recipe.encode()).hexdigest()[:16]}"
    if not python.exists():
        # virtualenv comes with nox, and works where Debian leaves ensurepip out.
        _call(sys.executable, "-m", "virtualenv", "-q", "--clear", "--no-periodic-update", folder)
    if not stamp.exists():
        print(f"nox > Installing into .nox/{folder.name}; this happens once", file=sys.stderr)
        _call(python, "-m", "pip", "install", "--quiet", *arguments)
        stamp.touch()
    return str(python)


def _call(*command: str | Path) -> None:
    # Standard output may be that of `nox --list --json`.
    if subprocess.run(command, stdout=sys.stderr).returncode:
        raise SystemExit(f"`{' '.join(map(str, command))}` failed")


def find_host(checkout: Path) -> tuple[str, dict[str, Any]]:
    """Return a python that can run the harness, and its `conformance list --json`."""
    command = shutil.which("conformance")
    candidates = [
        sys.executable,
        shutil.which("python"),
        shutil.which("python3"),
        command and shutil.which("python", path=Path(command).resolve().parent),
        shutil.which("python", path=checkout / ".nox" / "reference" / "bin"),
    ]
    for python in dict.fromkeys(filter(None, candidates)):
        if listing := _listing(python, checkout):
            return python, listing
    if not Path(__file__).is_relative_to(checkout / "conformance"):
        raise SystemExit("rl-conformance lacks a dependency here; install it again beside nox.")
    python = environment(checkout, "host")
    if listing := _listing(python, checkout):
        return python, listing
    raise SystemExit(f"`{python} -m conformance list` fails; remove .nox/host and try again.")


def _listing(python: str, checkout: Path) -> dict[str, Any] | None:
    done = subprocess.run([python, "-c", _LIST], cwd=checkout, capture_output=True, text=True)
    if done.returncode == 2:
        print(done.stderr, end="", file=sys.stderr)
        raise SystemExit(2)
    return json.loads(done.stdout) if done.returncode == 0 else None
