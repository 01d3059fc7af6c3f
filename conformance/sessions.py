"""The nox sessions of a matrix. It needs only nox and the standard library."""

from __future__ import annotations

import argparse
import importlib.metadata
import json
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nox

from conformance.launch.environments import find_host, install

__all__ = ["add_sessions"]

_TORCH_RELEASE = "2.13."
# torch's object collectives need numpy.
TORCH = (f"torch=={_TORCH_RELEASE}0", "numpy")
TRANSFORMERS = "transformers==5.27.1"
# From a session, a platform and whether the user named it, to an interpreter with its stack.
PythonFor = Callable[[nox.Session, str, bool], "str | None"]


def add_sessions(*, python_for: PythonFor | None = None) -> Sessions:
    """Define `conformance`, and a session for each platform, feature and stack of matrix.yaml.

    Call it in a noxfile. It changes none of nox's options, so other sessions stay as they are.
    """
    # nox has moved to the noxfile's folder.
    host, listing = find_host(Path.cwd())
    sessions = Sessions(host, listing["platforms"], python_for)

    def everything_present(session: nox.Session) -> None:
        """Check every platform whose hardware is present, then print the table."""
        sessions.run_present(session)

    nox.session(name="conformance", venv_backend="none")(everything_present)
    for name, platform in sessions.platforms.items():
        for feature in (None, *platform["features"]):
            sessions.add(name, feature=feature)
        for stack in platform["stacks"]:
            sessions.add(name, stack=stack)
    return sessions


@dataclass(frozen=True)
class Sessions:
    """The interpreter that runs the harness, and the platforms that it lists."""

    host: str
    platforms: dict[str, Any]
    python_for: PythonFor | None

    def conformance(self, session: nox.Session, *arguments: str) -> None:
        env = {"CONFORMANCE_PARENT": str(os.getpid())}
        session.run(self.host, "-m", "conformance", *arguments, env=env)

    def add(self, name: str, *, feature: str | None = None, stack: str | None = None) -> None:
        platform = self.platforms[name]

        def check(session: nox.Session) -> None:
            self._run(session, name, *(["--feature", feature] if feature else []), stack=stack)
            # The stack of a given --python may have devices that the listing could not see.
            if platform["hardware"] == "absent" and _was_skipped(session, name):
                session.skip(f"no hardware: missing {', '.join(platform['missing'])}")

        where = f"{platform['name']} with {stack}" if stack else platform["name"]
        check.__doc__ = f"Check {feature or 'every feature'} on {where}."
        title = "-".join(filter(None, ["conformance", name, feature or stack]))
        tags = [feature] if feature else []
        nox.session(name=title, tags=tags, default=False, venv_backend="none")(check)

    def run_present(self, session: nox.Session) -> None:
        failed = []
        for name, platform in self.platforms.items():
            if platform["hardware"] == "absent":
                session.log(f"{name}: skipped, no hardware")
                continue
            try:
                self._run(session, name)
            except nox.command.CommandFailed:
                failed.append(name)
        self.conformance(session, "table", *([_reports(session)] if _has(session, "--out") else []))
        if failed:
            session.error(f"failed: {', '.join(failed)}")

    def _run(
        self, session: nox.Session, name: str, *arguments: str, stack: str | None = None
    ) -> None:
        """Run a platform: on one stack, or else on each that it has."""
        is_chosen = stack or _has(session, "--python", "--image", "--stack")
        failures = []
        for each in [stack] if is_chosen else self.platforms[name]["stacks"] or [None]:
            try:
                place = self._place(session, name, each)
                self.conformance(session, "run", name, *arguments, *place, *session.posargs)
            except nox.command.CommandFailed as failure:
                failures.append(failure)
        if failures:
            raise failures[0]

    def _place(self, session: nox.Session, name: str, stack: str | None) -> list[str]:
        """The options that say where a platform runs."""
        platform = self.platforms[name]
        # Bare `nox` and `nox -t` name no platform, and so pull no image and install no other stack.
        is_named = f"conformance-{name}" in " ".join([*sys.argv[1:], os.getenv("NOXSESSION", "")])
        options = [f"--stack={stack}"] if stack else []
        if _has(session, "--python", "--container", "--image"):
            pass
        elif platform["role"] == "hardware" or (
            stack and platform["stacks"][stack]["names_a_place"]
        ):
            options += ["--python", "auto"]
        elif python := (self.python_for or self._with_torch)(session, name, is_named):
            # A failure's rerun command goes into the evidence, where it should suit any clone.
            options += ["--python", os.path.relpath(python)]
        return options if is_named else [*options, "--no-pull"]

    def _with_torch(self, session: nox.Session, name: str, is_named: bool) -> str | None:
        """Nothing if the harness's own interpreter will do. The simulator needs one release."""
        wanted = _TORCH_RELEASE if self.platforms[name]["role"] == "simulated" else ""
        found = (
            importlib.metadata.distributions(name="torch") if self.host == sys.executable else ()
        )
        if any(each.version.startswith(wanted) for each in found):
            return None
        return install(Path(".nox/conformance-torch").absolute(), [*TORCH, TRANSFORMERS])


def _has(session: nox.Session, *options: str) -> bool:
    return any(word.startswith(options) for word in session.posargs)


def _reports(session: nox.Session) -> str:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--out", default="reports/local")
    return str(parser.parse_known_args(session.posargs)[0].out)


def _was_skipped(session: nox.Session, name: str) -> bool:
    records = Path(_reports(session), name).glob("*/run.json")
    newest = max(records, key=lambda path: path.stat().st_mtime_ns, default=None)
    return newest is None or json.loads(newest.read_bytes())["state"] == "skipped"
