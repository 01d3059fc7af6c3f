"""What --ray-address and --nodes refuse and conceal, as far as that needs no Ray."""

import pytest
from lab import Lab

from conformance.evidence.redaction import Redactor
from conformance.protocol.digest import suite_digest
from conformance.protocol.events import Preflight
from conformance.runtime.cluster.keeper import Inspection
from conformance.runtime.cluster.survey import combine

ADDRESS = ("--ray-address", "127.0.0.1:1")


def node(driver="2.33.0.6", names=("X1", "X1"), **packages):
    observed = {"device_names": list(names), "device_count": len(names), "torch": "2.5.1"}
    observed.update(packages=packages, torch_build={})
    preflight = Preflight(devices=list(range(len(names))), observed=observed)
    return Inspection(preflight=preflight, driver=driver, digest=suite_digest())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--nodes", "2"], "needs --ray-address"),
        ([*ADDRESS, "--nodes", "0"], "required a number from 1"),
        ([*ADDRESS, "--nodes", "2", "--workers", "2"], "cannot be combined"),
        (["--ray-address", "auto"], "required HOST:PORT"),
    ],
)
def test_mistakes_are_refused(tmp_path, options, complaint):
    done = Lab(tmp_path).run("run", "cpu", "--dry-run", *options)
    assert done.returncode == 2
    assert complaint in done.stderr


def test_equal_nodes_take_turns_whatever_frameworks_they_have():
    combined = combine([node(verl="0.9.1"), node(), node()])
    assert (combined.problem, combined.devices) == (None, [0, 0, 0, 1, 1, 1])
    assert (combined.observed["device_count"], combined.observed["nodes"]) == (6, 3)


@pytest.mark.parametrize(
    ("other", "difference"),
    [
        (node(driver="2.33.0.7"), "the driver is 2.33.0.6 on node 1 and 2.33.0.7 on node 2"),
        (node(names=("X1", "X2")), "the device model is X1 on node 1 and X1, X2 on node 2"),
        (node(names=("X1",)), "the device count is 2 on node 1 and 1 on node 2"),
        (node(torch_acme="1"), "torch_acme is absent on node 1 and 1 on node 2"),
    ],
)
def test_a_difference_is_named_and_survives_concealment(other, difference):
    combined = combine([node(), other])
    assert combined.problem == "cluster"
    assert difference in Redactor(names=["head"])(combined.message)


def test_names_and_addresses_are_concealed_in_results():
    redact = Redactor(keep=["npu"])
    redact.learn_names(["vega.lab.example", "2001:db8::2", "npu"])
    message = "npu: vega, [2001:db8::2]:9, [192.0.2.7]:9"
    assert redact(message) == "npu: <name>, [<address>]:9, [<address>]:9"
