"""Install the harness beside a vendor's stack, and fail if that stack is not as it was.

    layer.py install SOURCE PREFIX
    layer.py verify PREFIX

Everything goes under PREFIX, which only the `conformance` command puts on its path. torch is never
imported: a vendor's build may need a driver, and an image is built without one.
"""

from __future__ import annotations

import hashlib
import importlib.machinery
import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

_COMMAND = """\
#!{python}
import sys

# Not PYTHONPATH, which the ranks would inherit.
sys.path.insert(0, {library!r})
from conformance.cli import main

sys.exit(main())
"""


def describe_torch(path: list[str]) -> dict[str, str]:
    """Where `import torch` leads on this path, and what is installed of torch and its plugins."""
    spec = importlib.machinery.PathFinder.find_spec("torch", path)
    # An editable install is found by a hook, and shows among the distributions alone.
    facts = {"import torch": str(spec.origin)} if spec and spec.origin else {}
    for each in importlib.metadata.distributions(path=path):
        name = (each.name or "").lower()
        if name.startswith("torch"):
            files = hashlib.sha256((each.read_text("RECORD") or "").encode()).hexdigest()
            facts.setdefault(name, f"{each.version} with files {files[:12]}")
    return facts


def install(source: Path, prefix: Path) -> None:
    before = describe_torch(sys.path)
    if not {"import torch", "torch"} & before.keys():
        sys.exit(f"{sys.executable} has no torch; name the vendor's with --build-arg PYTHON=...")
    os.umask(0o022)
    wheels = source / "docker" / "wheels"
    offline = ["--no-index", f"--find-links={wheels}"] if any(wheels.glob("*.whl")) else []
    library = prefix / "lib"
    pip = [sys.executable, "-m", "pip", "install", "--no-cache-dir", f"--target={library}"]
    if subprocess.run([*pip, *offline, str(source)]).returncode:
        sys.exit("pip failed; with no network, fill docker/wheels first (docs/containers.md)")

    (prefix / "torch.json").write_text(json.dumps(before))
    shutil.copyfile(__file__, prefix / "layer.py")
    command = prefix / "conformance"
    command.write_text(_COMMAND.format(python=sys.executable, library=str(library)))
    command.chmod(0o755)
    verify(prefix)


def verify(prefix: Path) -> None:
    before = json.loads((prefix / "torch.json").read_text())
    after = describe_torch([str(prefix / "lib"), *sys.path])
    changes = [
        f"  {name}: found {after.get(name)}, required {before.get(name)}"
        for name in sorted({*before, *after})
        if after.get(name) != before.get(name)
    ]
    if changes:
        sys.exit("\n".join(["the vendor's torch has changed:", *changes]))


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"found Python {sys.version.split()[0]}, required 3.10 or newer")
    if sys.argv[1] == "install":
        install(Path(sys.argv[2]), Path(sys.argv[3]))
    else:
        verify(Path(sys.argv[2]))
