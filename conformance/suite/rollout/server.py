"""Starting the engine's process on the run's devices, and waiting until it serves."""

from __future__ import annotations

import atexit
import contextlib
import functools
import multiprocessing.util
import os
import shlex
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping

from conformance.features import UNKNOWN_VERSION
from conformance.protocol.serving import Serving, fill
from conformance.runtime.check import NotReady, Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.rollout.checkpoints import Checkpoint
from conformance.suite.rollout.client import LOOPBACK, Client, Rejected, Unreadable
from conformance.suite.shared.offline import OFFLINE
from conformance.suite.shared.visible_devices import in_force

# The engine numbers its own workers.
RANK_VARIABLES = ("RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE")
ANSWER_SECONDS = 30.0
STOP_SECONDS = 5.0


def device_mask(rank: Rank, count: int) -> dict[str, str]:
    """Return the variables that leave the engine only the first `count` devices of the run."""
    plan, devices = rank.plan, rank.plan.devices or []
    if plan.device == "cpu":
        return {}
    if count > len(devices):
        raise Unavailable(f"the engine needs {count} devices, found {len(devices)}")
    visible = rank.api.device_count()
    if plan.visible_devices_variable:
        variables, ids = in_force(plan.visible_devices_variable, plan.device, visible)
        return dict.fromkeys(variables, ",".join(ids[index] for index in devices[:count]))
    if devices != list(range(visible)):
        raise Unavailable("the entry has no `visible_devices` to keep the engine on its devices")
    return {}


def start(
    serving: Serving, checkpoint: Checkpoint, mask: Mapping[str, str]
) -> tuple[Client, Callable[[], None]]:
    """Start the engine. Once it has completed a prompt, return its client and what stops it."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    values = {"python": sys.executable, "model": checkpoint.folder, "context": checkpoint.context}
    values |= {"port": port, "dtype": serving.dtype, "devices": serving.devices}
    command = fill(serving.command, values)
    print(f"starting the engine: {shlex.join(command)}", flush=True)
    try:
        # It stays in the rank's process group, which ends with the rank, and shares its log.
        process = subprocess.Popen(command, env=_variables(serving, mask), stdin=subprocess.DEVNULL)
    except OSError as error:
        raise NotReady(f"cannot start the engine {command[0]}: {error.strerror}") from None
    stop = functools.partial(_stop, process)
    # A forked rank runs only the first kind of exit handler, and a spawned one may skip it.
    multiprocessing.util.Finalize(None, stop, exitpriority=0)
    atexit.register(stop)

    _wait_until_ready(process, Client(port), serving)
    client = Client(port, _served_name(Client(port)))
    try:
        client.sample(checkpoint.encode("One and one make"), 1)
    except (ConnectionError, Rejected, Unavailable, Unreadable) as error:
        raise NotReady(f"{serving.engine} started, and completes no prompt: {error}") from None
    return client, stop


def version_of(serving: Serving, client: Client) -> str:
    """Return the version that the engine states."""
    if serving.version:
        with contextlib.suppress(ConnectionError, Rejected, LookupError, TypeError):
            answer = client.call(serving.version["route"], timeout=ANSWER_SECONDS)
            return str(answer[serving.version["key"]])[:100]
    return UNKNOWN_VERSION


def _variables(serving: Serving, mask: Mapping[str, str]) -> dict[str, str]:
    variables = {name: x for name, x in os.environ.items() if name not in RANK_VARIABLES}
    # The mask is last, so that no entry can hand the engine a device of another run.
    variables |= {**OFFLINE, **serving.env, **mask}
    # Engines send requests to themselves too.
    direct = variables.get("no_proxy") or variables.get("NO_PROXY")
    direct = direct if direct == "*" else ",".join(filter(None, [direct, LOOPBACK, "localhost"]))
    return {**variables, "no_proxy": direct, "NO_PROXY": direct}


def _wait_until_ready(process: subprocess.Popen[bytes], client: Client, serving: Serving) -> None:
    deadline = time.monotonic() + serving.start_timeout
    while (code := process.poll()) is None:
        left = deadline - time.monotonic()
        try:
            client.call(serving.ready, timeout=min(max(left, 1), ANSWER_SECONDS))
            return
        except (ConnectionError, Rejected) as error:
            if time.monotonic() > deadline:
                raise NotReady(
                    f"{serving.engine} did not start within {serving.start_timeout:g} s "
                    f"(`rollout.start_timeout`)\n{error}"
                ) from None
        time.sleep(0.1)
    ending = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
    raise NotReady(f"{serving.engine} did not start: it {ending}")


def _served_name(client: Client) -> str | None:
    with contextlib.suppress(ConnectionError, Rejected, LookupError, TypeError):
        return str(client.call("/v1/models", timeout=ANSWER_SECONDS)["data"][0]["id"])
    return None


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Let the engine remove its shared memory before its process group is killed."""
    process.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(STOP_SECONDS)
