"""The digest of the target's source. It says which code ran, as a wheel has no git revision."""

from __future__ import annotations

import hashlib
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# The packages whose code decides what a check accepts.
CHECK_PACKAGES = ("conformance.suite.", "conformance.oracles.")


def suite_digest(package: Path = PACKAGE) -> str:
    folders = ("protocol", "runtime", "target", *(each.split(".")[1] for each in CHECK_PACKAGES))
    sources = {
        path.relative_to(package).as_posix(): path
        for folder in folders
        for path in (package / folder).rglob("*.py")
    }
    digest = hashlib.sha256()
    for name, path in sorted(sources.items()):
        # git on Windows may check the same source out with other line ends.
        content = path.read_bytes().replace(b"\r\n", b"\n")
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()
