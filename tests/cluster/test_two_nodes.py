"""`--nodes 2`, where the second machine has neither the harness nor the first one's files."""

import os
import signal

import pytest
from machines import MachineLab, child_of
from processes import eventually

from conformance.evidence.mustpass import current_list

BROADCAST = ("--feature", "collective", "-k", "test_broadcast[world=2-dtype=float32]")
CHECK = "collective/test_broadcast[world=2-dtype=float32]"
PRIVATE = ("192.0.2.", "aldebaran", "betelgeuse")
ON_BROADCAST = """
import signal, socket, time, torch.distributed
def broadcast(*args, **kwargs):
    print("this is", socket.gethostname(), "at 192.0.2.2", flush=True)
    pathlib.Path(__file__).with_name("reached").touch()
    {}
if NODE == 2:
    torch.distributed.broadcast = broadcast
"""


@pytest.fixture
def lab(cluster, tmp_path):
    return MachineLab(tmp_path, cluster.head)


def as_acme(lab, cluster, orders, *arguments):
    """The command for a hardware vendor, whose ranks are spawned and run `orders` at import."""
    lab.vendor()
    (cluster.site / "orders").write_text(orders)
    (cluster.site / "reached").unlink(missing_ok=True)
    (lab.folder / "torch_acme.py").unlink()
    return ("run", "acme", "--devices", "0", *cluster.options, *arguments)


def assert_anonymous(lab, platform):
    assert [name for name in PRIVATE if name in lab.evidence(platform)] == []


def test_gloo_works_across_the_network(lab, cluster):
    chosen = ("--feature=collective", "--feature=weight-sync", "--tier=smoke")
    done = lab.run("run", "cpu", *chosen, "--devices", "0,1", *cluster.options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert lab.record("cpu")["observed"]["nodes"] == 2
    assert lab.record("cpu")["counts"]["passed"] > 80
    assert_anonymous(lab, "cpu")


def test_the_core_checks_pass_across_the_network(lab, cluster):
    platform, features = "sim-strict", ["collective", "weight-sync", "numerics"]
    chosen = [word for feature in features for word in ("--feature", feature)]
    before = cluster.worker.bytes_received()
    done = lab.run("run", platform, *chosen, "--devices", "0,1", *cluster.options)
    assert done.returncode == 0, done.stdout + done.stderr
    cells = lab.row(platform)["features"]
    assert [cells[feature]["status"] for feature in features] == ["supported"] * 3
    observed = lab.record(platform)["observed"]
    assert (observed["device_count"], observed["nodes"]) == (4, 2)
    assert "on 2 nodes" in lab.run("table", "--format", "markdown").stdout
    assert cluster.worker.bytes_received() - before > 100 << 20
    assert "one_node" not in lab.evidence(platform)
    assert_anonymous(lab, platform)
    assert lab.run("verify", lab.only_run(platform)).returncode == 0


def test_a_defect_of_the_network_shows_only_with_several_nodes(lab, cluster):
    fault = ("run", "sim", "--fault", "network-drops-the-end-of-a-message")
    check = ("--feature", "weight-sync", "-k", "test_sync_replaces_weights_in_place")
    assert lab.run(*fault, *check).returncode == 0
    assert lab.run(*fault, *check, *cluster.options).returncode == 1


def test_the_ray_feature_gets_the_devices_that_the_run_held(lab, cluster):
    chosen = ("--feature", "ray", "-k", "test_resource_counts or test_trainer_actor")
    done = lab.run("run", "sim", *chosen, *cluster.options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert lab.record("sim")["counts"]["passed"] == 2


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ("__version__ = f'1.{NODE}'", "torch_acme is 1.1 on node 1 and 1.2 on node 2"),
        ("if NODE == 2: raise ModuleNotFoundError('gone', name='torch_acme')", "node 2: gone"),
    ],
)
def test_nodes_that_differ_are_reported(lab, cluster, orders, reason):
    done = lab.run(*as_acme(lab, cluster, orders, "--feature", "collective"))
    assert done.returncode == 3
    assert reason in lab.record("acme")["reason"]
    assert lab.row("acme")["features"]["collective"]["status"] == "error"


def test_too_few_nodes_are_reported(lab, cluster):
    assert lab.run("run", "sim", *cluster.options, "--nodes", "3").returncode == 3
    assert "found 2 node(s) with 2 SIM, required 3" in lab.record("sim")["reason"]


@pytest.mark.parametrize(
    ("misdeed", "message"),
    [
        ("os.kill(os.getpid(), signal.SIGSEGV)", "rank 1 was killed by SIGSEGV"),
        ("time.sleep(600)", "rank 1 did not finish within 10 s"),
    ],
)
def test_a_distant_rank_is_reported_with_its_stack(lab, cluster, misdeed, message):
    command = as_acme(lab, cluster, ON_BROADCAST.format(misdeed), *BROADCAST, "--timeout", "10")
    assert lab.run(*command).returncode == 1
    assert message in lab.cases("acme")[CHECK].get("message")
    assert "in broadcast" in lab.evidence("acme")
    assert "this is <name> at <address>" in lab.evidence("acme")
    assert_anonymous(lab, "acme")


def test_a_killed_command_leaves_no_rank_on_any_node(lab, cluster):
    def ranks():
        return [node.running("multiprocessing.spawn") for node in (cluster.head, cluster.worker)]

    command = as_acme(lab, cluster, ON_BROADCAST.format("time.sleep(600)"), *BROADCAST)
    with lab.start(*command) as process:
        assert eventually((cluster.site / "reached").exists, 120)
        assert ranks() == [1, 1]
        os.kill(child_of(process.pid), signal.SIGKILL)
    assert eventually(lambda: ranks() == [0, 0])


def test_a_lost_node_fails_the_running_check_and_the_report_is_complete(doomed_cluster, tmp_path):
    cluster, lab = doomed_cluster, MachineLab(tmp_path, doomed_cluster.head)
    orders = ON_BROADCAST.format("time.sleep(600)")
    chosen = ("--feature", "collective", "-k", "test_broadcast[world=2-dtype=")
    with lab.start(*as_acme(lab, cluster, orders, *chosen)) as process:
        assert eventually((cluster.site / "reached").exists, 120)
        cluster.worker.power_off()
        process.communicate(timeout=200)
    assert process.returncode == 1
    (error,) = [each for each in lab.cases("acme").values() if each.tag != "skipped"]
    assert (error.tag, error.get("message")) == ("error", "rank 1 was lost with node 2")
    assert "node 2 is lost" in lab.record("acme")["reason"]
    assert lab.row("acme")["features"]["collective"]["status"] == "failed"
    assert lab.cases("acme").keys() == {x.id for x in current_list().checks(["collective"])}
    verified = lab.run("verify", lab.only_run("acme"))
    assert verified.returncode == 0
    assert "unfinished (error), and counts for the checks that it ran" in verified.stdout
    assert_anonymous(lab, "acme")
