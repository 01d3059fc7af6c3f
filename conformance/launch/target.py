"""The host's end of the target process: send it a plan, read its events, and end it."""

from __future__ import annotations

import _thread
import contextlib
import os
import select
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from conformance.errors import EnvironmentFault
from conformance.launch.leases import leased
from conformance.launch.output import split_output
from conformance.matrix import Platform
from conformance.protocol.digest import PACKAGE
from conformance.protocol.events import Event, Finished, Log
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import Shadowing

STOP_SECONDS = 5
# Beyond the target's own deadlines, which should always fire first.
SLACK_SECONDS = 60
LAST_WORDS_LIMIT = 16_000
MAX_EARLY_PIECES = 2_000

SUPERVISOR = [sys.executable, "-I", "-S", str(PACKAGE.absolute() / "runtime" / "supervisor.py")]


@dataclass(frozen=True, kw_only=True)
class Command:
    arguments: list[str]
    # Added to the caller's environment.
    variables: dict[str, str]
    cwd: Path
    # With its paths and its devices as the target sees them.
    plan: Plan
    image: str | None = None
    image_digest: str | None = None
    # Its orphans stay on this host, where a container's would end with the container.
    supervised: bool = False


class Launcher(Protocol):
    """A place where the target side can run."""

    @property
    def description(self) -> str: ...

    def prepare(
        self, platform: Platform, devices: list[int] | None, plan: Plan, *, dry_run: bool = False
    ) -> AbstractContextManager[Command]: ...


@dataclass(frozen=True, kw_only=True)
class Target:
    """A target that is running."""

    command: Command
    # Its other output comes as the log "session".
    events: Iterator[Event]
    # Lets it start its job after the preflight.
    go_on: Callable[[], None]


@contextlib.contextmanager
def launch(
    launcher: Launcher, platform: Platform, plan: Plan, devices: list[int] | None = None
) -> Iterator[Target]:
    """Start the target. Leaving the block ends it and everything that it started."""
    with leased(platform, devices), launcher.prepare(platform, devices, plan) as command:
        process = _start(command)
        try:
            _send(process, command.plan.to_json())
            events = _events(process, plan)
            # A shadowed job's last findings are still on the target's side.
            is_shadow = isinstance(plan.job, Shadowing)
            with _winding_down(process) if is_shadow else contextlib.nullcontext():
                yield Target(command=command, events=events, go_on=lambda: _send(process, "go"))
        finally:
            _stop(process, supervised=command.supervised)


@contextlib.contextmanager
def _winding_down(process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Pass a first interrupt on to the target, and raise it when that has said all that it had."""
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    taken = [each for each in numbers if signal.getsignal(each) is signal.default_int_handler]
    patience = threading.Timer(STOP_SECONDS, _thread.interrupt_main, taken[:1])

    def handle(handler: Callable[..., object]) -> None:
        for number in taken:
            signal.signal(number, handler)

    def interrupted(*_: object) -> None:
        handle(signal.default_int_handler)
        process.terminate()
        patience.start()

    handle(interrupted)
    try:
        yield
    finally:
        handle(signal.default_int_handler)
        patience.cancel()
        if patience.ident is not None:
            raise KeyboardInterrupt


def _start(command: Command) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            [*(SUPERVISOR if command.supervised else []), *command.arguments],
            env={**os.environ, **command.variables},
            cwd=command.cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Ctrl-C reaches only this process, which then ends the target in good order.
            start_new_session=True,
        )
    except OSError as error:
        raise EnvironmentFault(f"cannot start {command.arguments[0]}: {error.strerror}") from None


def _send(process: subprocess.Popen[bytes], line: str) -> None:
    assert process.stdin
    # A target that has died is noticed where its events are read.
    with contextlib.suppress(BrokenPipeError):
        process.stdin.write(f"{line}\n".encode())
        process.stdin.flush()


def _events(process: subprocess.Popen[bytes], plan: Plan) -> Iterator[Event]:
    longest = max([plan.timeout, *(x.timeout or 0 for x in plan.own_features.values())])
    longest += plan.setup_timeout if plan.rollout else 0
    patience = 2 * plan.startup_timeout + plan.startup_retry + longest + SLACK_SECONDS
    last_text = ""
    for each in _first_event_first(split_output(_chunks(process, patience))):
        if isinstance(each, str):
            last_text = (last_text + each)[-LAST_WORDS_LIMIT:]
            yield Log("session", each)
        elif isinstance(each, Finished):
            return
        else:
            yield each
    code = process.wait()
    ending = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
    # A line that the limit has cut may start in the middle of a secret.
    lines = last_text.split("\n")[len(last_text) == LAST_WORDS_LIMIT :]
    last_words = [line for line in lines if line][-10:]
    raise EnvironmentFault("\n".join([f"the target process {ending}", *last_words]))


def _first_event_first(output: Iterator[Event | str]) -> Iterator[Event | str]:
    """Hold text back until the first event, which tells the secrets that it may hold."""
    early: deque[str] = deque(maxlen=MAX_EARLY_PIECES)
    for each in output:
        if not isinstance(each, str):
            yield each
            break
        early.append(each)
    yield from early
    yield from output


def _chunks(process: subprocess.Popen[bytes], patience: float) -> Iterator[bytes]:
    assert process.stdout
    silence = 0.0
    while True:
        if select.select([process.stdout], [], [], 1)[0]:
            if not (chunk := os.read(process.stdout.fileno(), 1 << 16)):
                return
            silence = 0.0
            yield chunk
        elif process.poll() is not None:
            # Something that it started may still hold the pipe.
            return
        elif (silence := silence + 1) > patience:
            raise EnvironmentFault(f"the target process said nothing for {patience:g} s")
        else:
            # A stopped pytest or worker would hold the devices, and no deadline of its own fires.
            os.killpg(process.pid, signal.SIGCONT)


def _stop(process: subprocess.Popen[bytes], *, supervised: bool = False) -> None:
    assert process.stdin
    assert process.stdout
    try:
        # Asked first, so that it waits for its ranks to be gone before it goes.
        process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(STOP_SECONDS)
    finally:
        if supervised and process.poll() is None:
            # After a second interrupt. Only the supervisor can find the orphans.
            process.send_signal(signal.SIGALRM)
            with contextlib.suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
                process.wait(1)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        with contextlib.suppress(BrokenPipeError):
            process.stdin.close()
        process.stdout.close()
        process.wait()
