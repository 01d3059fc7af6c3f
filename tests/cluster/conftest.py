import contextlib
import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from machines import Machine, MachineLab, wire

# These need root and Ray, which `nox -s ray` provides.
collect_ignore_glob = [] if os.environ.get("CONFORMANCE_TEST_CLUSTER") else ["test_*.py"]

# A vendor whose device is the host, and whose package does what a test has left in `orders`.
VENDOR = """
import os, pathlib
NODE = int(os.environ.get("NODE", 0))
__version__ = "1.0"
exec(pathlib.Path(__file__).with_name("orders").read_text())
"""


@dataclass
class Cluster:
    head: Machine
    worker: Machine
    site: Path

    @property
    def options(self):
        return ["--ray-address", f"{self.head.address}:6379", "--nodes", "2"]


@contextlib.contextmanager
def machine(name, **options):
    # Short, since Ray keeps sockets there. Each machine mounts its own files over it.
    with tempfile.TemporaryDirectory(dir="/tmp", prefix="") as private:
        made = Machine(name, private, **options)
        try:
            yield made
        finally:
            made.power_off()
            os.close(made.network)


@contextlib.contextmanager
def two_nodes(site):
    (site / "torch_acme.py").write_text(VENDOR)
    with machine("aldebaran") as head, machine("betelgeuse", has_harness=False) as worker:
        wire(head, worker)
        for number, node in enumerate((head, worker), start=1):
            variables = {"NODE": str(number), "SIM_DEVICE_COUNT": "2", "PYTHONPATH": str(site)}
            node.start_ray(head, json.dumps({"SIM": 2}), **variables)
        yield Cluster(head, worker, site)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with two_nodes(tmp_path_factory.mktemp("site")) as made:
        yield made
        assert (made.head.unroutable(), made.worker.unroutable()) == (0, 0)


@pytest.fixture
def doomed_cluster(tmp_path_factory):
    with two_nodes(tmp_path_factory.mktemp("site")) as made:
        yield made


@pytest.fixture
def lone_lab(tmp_path):
    with machine("canopus") as alone:
        yield MachineLab(tmp_path, alone)
