"""docker or podman: finding one that answers, and asking it about images."""

from __future__ import annotations

import collections
import contextlib
import functools
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from conformance.errors import EnvironmentFault
from conformance.launch.host import host_path
from conformance.text import printable

ENGINES = ("docker", "podman")
ANSWER_SECONDS = 60
_INSIDE_A_CONTAINER = ("/.dockerenv", "/run/.containerenv", "/run/secrets/kubernetes.io")


@dataclass(frozen=True)
class Engine:
    name: str

    @functools.cached_property
    def is_podman(self) -> bool:
        """Some distributions install podman under the name docker."""
        if self.name == "podman" or not shutil.which(self.name):
            return self.name == "podman"
        return "podman" in self._ask("--version").stdout.lower()

    @property
    def is_rootless_podman(self) -> bool:
        return self.is_podman and os.geteuid() != 0

    def complaint(self) -> str | None:
        """Why it cannot start containers, if it cannot. A client may be there without a daemon."""
        done = self._ask("version")
        return f"`{self.name} version` failed: {done.stderr.strip()}" if done.returncode else None

    def digest(self, reference: str) -> str | None:
        """Return an image's digest, or its id if it came from no registry, or None if absent."""
        done = self._ask("image", "inspect", reference)
        if done.returncode:
            return None
        try:
            facts = json.loads(done.stdout)[0]
            own = "sha256:" + facts["Id"].removeprefix("sha256:")
            # Without the repository, which may name a lab's own mirror.
            digests = sorted(each.rpartition("@")[2] for each in facts.get("RepoDigests") or [])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise EnvironmentFault(
                f"`{self.name} image inspect {reference}` printed {done.stdout[:200]!r}, "
                "required a JSON list of images"
            ) from None
        return str(digests[0] if digests else own)

    def pull(self, reference: str) -> str:
        """Show its progress, and return its last lines. It has no deadline: images are huge."""
        print(f"pulling {reference}", file=sys.stderr)
        last_lines: collections.deque[str] = collections.deque(maxlen=3)
        with subprocess.Popen(
            [self.name, "pull", reference],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as process:
            try:
                for line in process.stdout or ():
                    last_lines.append(printable(line.rstrip()))
                    print(f"  | {last_lines[-1]}", file=sys.stderr)
            except BaseException:
                process.kill()
                raise
        return "\n".join(last_lines)

    def removal(self, container: str) -> list[str]:
        return [self.name, "rm", "--force", "--volumes", container]

    def _ask(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [self.name, *arguments]
        try:
            return subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=ANSWER_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return subprocess.CompletedProcess(command, 1, "", str(error))


def find_engine(wanted: str | None, reference: str) -> Engine:
    """Of the engines that answer, the first that holds the image, or else the first."""
    installed = _installed(wanted)
    if not installed:
        inside = any(map(Path.exists, map(host_path, _INSIDE_A_CONTAINER)))
        raise EnvironmentFault(
            f"no container engine: found no {wanted or ' or '.join(ENGINES)} on PATH\n"
            + (
                "This is a container already: if it is the vendor's, run without --container."
                if inside
                else "Install one, or pass --python with an interpreter that has the right torch."
            )
        )
    complaints = {engine: engine.complaint() for engine in installed}
    working = [engine for engine in installed if not complaints[engine]]
    if not working:
        raise EnvironmentFault(
            "\n".join(filter(None, complaints.values()))
            + "\nStart the engine, and check that this user may use it (for docker, its group)."
        )
    return next((engine for engine in working if engine.digest(reference)), working[0])


def likely_engine(wanted: str | None, reference: str) -> Engine:
    """For a dry run, which needs none, and asks only where there is a choice."""
    installed = _installed(wanted)
    if len(installed) > 1:
        with contextlib.suppress(EnvironmentFault):
            return find_engine(wanted, reference)
    return installed[0] if installed else Engine(wanted or ENGINES[0])


def _installed(wanted: str | None) -> list[Engine]:
    return [Engine(name) for name in ([wanted] if wanted else ENGINES) if shutil.which(name)]
