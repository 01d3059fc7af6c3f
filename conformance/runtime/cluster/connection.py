"""Starting or joining Ray without letting it contact anyone else."""

from __future__ import annotations

import contextlib
import logging
import os
import secrets
import shutil
import signal
import socket
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from conformance.protocol.digest import PACKAGE
from conformance.protocol.plan import TOOLBOX_VARIABLE
from conformance.runtime.check import load
from conformance.runtime.sites import SiteError

CONNECT_SECONDS = 10.0
SHIPPED_TOOLBOX = "conformance_toolbox"
# Only small messages pass through it. By default it would take a third of the host's memory.
OBJECT_STORE_BYTES = 100 << 20
QUIET = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Despite its name, this is what keeps Ray from opening a socket towards a public DNS server
    # to learn its own address, as it does even when it has been given one. Read at import.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


class ClusterError(SiteError):
    """The cluster cannot be used, which says nothing about the hardware."""


def import_ray() -> Any:
    os.environ.update(QUIET)
    try:
        ray = load("ray")
    except ImportError as error:
        raise ClusterError(f"cannot import Ray: {error}") from None
    # In case a vendor's package has imported it already.
    ray._private.ray_constants.ENABLE_RAY_CLUSTER = False
    return ray


def join(address: str) -> None:
    """Become a driver of the cluster at HOST:PORT. This machine must be one of its nodes."""
    host, _, port = address.rpartition(":")
    try:
        # Ray itself would retry for many minutes.
        socket.create_connection((host.strip("[]"), int(port)), CONNECT_SECONDS).close()
    except OSError as error:
        raise ClusterError(f"nothing answers at --ray-address: {error}") from None
    try:
        _init(address=address)
    except (ConnectionError, RuntimeError) as error:
        reason = error.__cause__ or error
        raise ClusterError(
            f"cannot join Ray, which must run on this machine too: {reason}"
        ) from None


def start_local(folder: Path, resources: dict[str, int]) -> None:
    """Start a Ray on the loopback address that ends with this process, with files in `folder`."""
    options = local_options(folder, resources)
    with without_api_server():
        try:
            _init(**options)
        except Exception as error:  # Ray's time-out on a busy host is a plain Exception.
            raise ClusterError(f"a local Ray did not start: {error}") from error


def local_options(folder: Path, resources: dict[str, int]) -> dict[str, Any]:
    """Return the arguments of `ray.init` for such a Ray, and set its variables."""
    folder.mkdir(exist_ok=True)
    # Ray runs any code that it is sent, and every user of this host can reach loopback.
    os.environ.setdefault("RAY_AUTH_MODE", "token")
    # A Ray that authenticates would otherwise leave a token in the user's home.
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    # At Ray's low priority, a busy machine would starve the actors into a time-out.
    os.environ.setdefault("RAY_worker_niceness", "0")
    # With any /dev/accel* or /dev/vfio/N, Ray would ask a metadata host which TPU that is.
    custom = {"TPU": 0, **resources}
    return {
        "address": "local",
        "num_gpus": custom.pop("GPU", None),
        "num_cpus": custom.pop("CPU", 1),
        "resources": custom,
        "include_dashboard": False,
        "object_store_memory": OBJECT_STORE_BYTES,
        "_node_ip_address": "127.0.0.1",
        # Ray puts sockets there, whose paths may have 107 bytes at most.
        "_temp_dir": f"/proc/{os.getpid()}/fd/{os.open(folder, os.O_RDONLY)}",
    }


@contextlib.contextmanager
def without_api_server() -> Iterator[None]:
    """With the dashboard and usage reports off, that server still asks cloud metadata hosts."""
    import_ray()
    with mock.patch("ray._private.node.Node.start_api_server"):
        yield


def _init(**options: Any) -> None:
    ray = import_ray()
    on_terminate = signal.getsignal(signal.SIGTERM)
    with tempfile.TemporaryDirectory(prefix="conformance-") as staging:
        ray.init(
            runtime_env={"py_modules": _stage(Path(staging))},
            logging_level=logging.ERROR,
            log_to_driver=False,
            **options,
        )
    signal.signal(signal.SIGTERM, on_terminate)


def _stage(folder: Path) -> list[str]:
    """Copy what Ray is to ship to other nodes: it does not follow links."""
    sources: dict[str, str | Path] = {PACKAGE.name: PACKAGE}
    if toolbox := os.environ.get(TOOLBOX_VARIABLE):
        sources[SHIPPED_TOOLBOX] = toolbox
    litter = shutil.ignore_patterns("__pycache__")
    return [
        str(shutil.copytree(source, folder / name, ignore=litter))
        for name, source in sources.items()
    ]
