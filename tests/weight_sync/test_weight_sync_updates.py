"""How an update is applied: from a file, as an adapter, and under a running reader."""

import threading
from unittest import mock

import pytest
import torch

from conformance.oracles.assertions import assert_arrived, assert_close
from conformance.oracles.tolerances import weight_sync as tolerances
from conformance.suite.shared import buckets, lora_reference, model_versions
from conformance.suite.weight_sync import lora
from conformance.suite.weight_sync.test_asynchronous import Replica
from conformance.suite.weight_sync.test_disk import fetch, publish

pytestmark = pytest.mark.usefixtures("one_thread")

HOST = torch.device("cpu")


@pytest.mark.parametrize("via_host", [True, False])
def test_a_checkpoint_gives_its_newest_version_on_the_device_asked_for(tmp_path, via_host):
    path = tmp_path / "latest.pt"
    for version in (1.0, 2.0):
        weights = {"weight": torch.full((3,), version)}
        publish(path, weights.items(), via_host=via_host)
        assert_arrived(fetch(path, HOST, via_host=via_host), weights, HOST)
    assert fetch(path, torch.device("meta"), via_host=via_host)[0][1].is_meta


def test_a_merged_export_holds_the_newest_adapter_and_leaves_the_base():
    base, model = model_versions.weights(1), lora.wrap(model_versions.on_host(1))
    for seed in (1, 2):
        factors = lora_reference.adapter(base, seed=seed)
        lora.install(model, "policy", factors.items())
        exported = dict(buckets.keep(lora.export_merged(model, "policy")))
        exact = lora_reference.merge(base, factors)
        magnitudes = lora_reference.deltas({name: each.abs() for name, each in factors.items()})
        assert exported.keys() == base.keys()
        for name, magnitude in magnitudes.items():
            bound = tolerances.merged(exact[name], magnitude, torch.bfloat16)
            assert_close(exported[name], exact[name], bound, name)
    assert_arrived(model.state_dict().items(), lora_reference.wrapped_names(base), HOST)


@torch.no_grad()
def test_each_row_gets_its_own_tenants_adapter():
    base = model_versions.weights(1, torch.float32)
    model = lora.wrap(model_versions.on_host(1, torch.float32))
    adapters = {tenant: lora_reference.adapter(base, seed=len(tenant)) for tenant in ("a", "bb")}
    for tenant, factors in adapters.items():
        lora.install(model, tenant, factors.items())
    lora.select(model, [*adapters, None])
    logits = model(model_versions.prompts())
    for row, factors in enumerate([*adapters.values(), {}]):
        expected = model_versions.reference_logits(lora_reference.merge(base, factors))
        model_versions.assert_output(logits[row], expected[row], HOST, f"row {row}")


@pytest.fixture
def replica():
    return Replica(mock.Mock(), model_versions.on_host(0), 0)


def assert_holds(replica, version):
    assert replica.version == version
    assert_arrived(replica.model.state_dict().items(), model_versions.weights(version), HOST)


def test_nothing_of_a_version_is_served_until_all_of_it_has_arrived(replica):
    def arriving():
        for weight in model_versions.weights(1).items():
            yield weight
            assert_holds(replica, 0)

    replica.update(1, arriving())
    assert_holds(replica, 1)


def test_an_update_waits_for_a_reader(replica):
    updater = threading.Thread(target=replica.update, args=(1, model_versions.weights(1).items()))
    with replica.reading():
        updater.start()
        updater.join(0.2)
        assert_holds(replica, 0)
    updater.join()
    assert_holds(replica, 1)


def test_the_device_is_waited_for_before_the_lock_is_given_up(replica):
    locked = []
    replica.rank.synchronize = lambda: locked.append(replica.lock.locked())
    with replica.reading():
        replica.model(model_versions.prompts())
    replica.update(1, [])
    assert locked == [True, True]
