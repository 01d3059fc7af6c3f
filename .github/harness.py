"""Run this checkout's `conformance` on a runner, and leave the runner's Python as it is.

That Python may be the vendor's. Dependencies that it lacks go into the job's temporary folder,
and only this process sees them. CONFORMANCE_ARGUMENTS is split as by a shell, never run by one.
"""

import importlib.metadata
import importlib.util
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).absolute().parent.parent
MODULES = ("junitparser", "packaging", "pytest", "rich", "yaml", "exceptiongroup", "tomli")


def has_dependencies() -> bool:
    if not all(map(importlib.util.find_spec, (*MODULES, "jinja2", "pydantic"))):
        return False
    oldest = {"jinja2": 3, "junitparser": 3, "pydantic": 2, "pytest": 7, "rich": 12}
    return all(int(importlib.metadata.version(x).split(".")[0]) >= n for x, n in oldest.items())


def install_dependencies() -> Path:
    temporary = os.environ.get("RUNNER_TEMP") or tempfile.mkdtemp()
    folder = Path(temporary, f"rl-conformance-py3.{sys.version_info[1]}")
    if not (folder / "installed").exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade"]
        # Standard output may be a command's data.
        done = subprocess.run([*pip, f"--target={folder}", str(CHECKOUT)], stdout=sys.stderr)
        if done.returncode:
            print(
                "error: pip could not install the harness; see docs/containers.md", file=sys.stderr
            )
            sys.exit(3)
        (folder / "installed").touch()
    return folder


def main() -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        found = sys.version.split()[0]
        print(f"error: found Python {found}, required 3.10; set CONFORMANCE_HOST_PYTHON")
        return 3
    if not has_dependencies():
        sys.path.insert(0, str(install_dependencies()))
    sys.path.insert(0, str(CHECKOUT))
    from conformance import cli

    return cli.main([*sys.argv[1:], *shlex.split(os.environ.pop("CONFORMANCE_ARGUMENTS", ""))])


if __name__ == "__main__":
    sys.exit(main())
