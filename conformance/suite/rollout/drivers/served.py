"""An engine that the matrix's own command serves over HTTP."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import secrets
import shlex
import socket
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from conformance.features import UNKNOWN_VERSION
from conformance.runtime.check import NotReady, Unavailable, Unsupported
from conformance.suite.rollout.drivers.client import Client, NoRoute, Rejected
from conformance.suite.rollout.drivers.driver import Driver, Part, Request, Sample, Started, Way
from conformance.suite.shared.engine_surroundings import LOOPBACK

ANSWER_SECONDS = 30.0
STOP_SECONDS = 5.0


class Served(Driver):
    _has_slept = _has_updated = False

    def start(self) -> Started:
        launch, serving = self.launch, self.launch.serving
        with socket.create_server((LOOPBACK, 0)) as probe:
            port = probe.getsockname()[1]
        path, key = launch.folder / "engine.sock", secrets.token_urlsafe()
        command = launch.own_arguments(port=port, socket=path)
        # Any user can read a command line, so the key goes only into variables.
        keyed = {name: key for name, value in serving.env.items() if value == "{key}"}
        print(f"starting the engine: {shlex.join(command)}", flush=True)
        try:
            self._process = subprocess.Popen(
                command, env={**os.environ, **keyed}, stdin=subprocess.DEVNULL
            )
        except OSError as error:
            raise NotReady(f"cannot start the engine {command[0]}: {error.strerror}") from None
        has_socket = any("{socket}" in word for word in serving.command)
        self._client = Client(path if has_socket else port, key)
        self._wait_until_ready()
        self._client = dataclasses.replace(self._client, model=self._served_name())
        return Started(version=self._version())

    def generate(self, requests: Sequence[Request]) -> list[Sample]:
        try:
            with ThreadPoolExecutor(len(requests)) as pool:
                return list(pool.map(self._client.sample, requests))
        except NoRoute as error:
            raise NotReady(str(error)) from None

    def sleep(self, level: int) -> None:
        try:
            self._client.send(self.launch.serving.sleep)
        except Rejected as error:
            if self._has_slept:
                raise
            raise Unsupported(str(error)) from None
        self._has_slept = True

    def wake(self, part: Part) -> None:
        if part == "weights":
            self._client.send(self.launch.serving.wake)

    def update(self, folder: Path, way: Way) -> None:
        try:
            self._client.send(self.launch.serving.update, {"weights": folder})
        except Rejected as error:
            if self._has_updated:
                raise
            raise Unavailable(f"no weight update: {error}") from None
        self._has_updated = True

    def clear_cache(self) -> None:
        """The matrix's requests for an update do that."""

    def stop(self) -> None:
        self._process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP_SECONDS)

    def _wait_until_ready(self) -> None:
        while (code := self._process.poll()) is None:
            try:
                self._client.call(self.launch.serving.ready, timeout=ANSWER_SECONDS)
                return
            except NoRoute as error:
                raise NotReady(f"{error} (`rollout.ready`)") from None
            except (ConnectionError, Rejected):
                time.sleep(0.1)
        ending = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        raise ChildProcessError(f"its command {ending}")

    def _served_name(self) -> str | None:
        with contextlib.suppress(ConnectionError, Rejected, LookupError, TypeError):
            return str(self._client.call("/v1/models", timeout=ANSWER_SECONDS)["data"][0]["id"])
        return None

    def _version(self) -> str:
        if stated := self.launch.serving.version:
            with contextlib.suppress(ConnectionError, Rejected, LookupError, TypeError):
                answer = self._client.call(stated["route"], timeout=ANSWER_SECONDS)
                return str(answer[stated["key"]])[:100]
        return UNKNOWN_VERSION
