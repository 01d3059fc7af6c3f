"""Stacks that lack a member, a backend or a second device, and cards that the row counts."""

import json

import pytest
from lab import Lab, kinds

pytestmark = pytest.mark.slow

# Nothing but tensors: no `torch.sim`, and nothing behind `torch.accelerator`.
BARE = """
    import types
    from conformance.sim.api import device_count as count, synchronize

    torch.sim = types.ModuleType("torch.sim")
    torch.accelerator.current_accelerator = lambda *_, **__: None

    def sync(*, wait):
        assert wait
        synchronize()
"""
NO_STREAMS = """
    def unimplemented(*_):
        raise NotImplementedError

    del torch.sim.Stream
    torch.Stream = unimplemented
"""


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


def doctor(lab, code=0):
    done = lab.run("doctor", "acme", "--json")
    assert done.returncode == code, done.stdout
    return json.loads(done.stdout)["platforms"]["acme"]


def test_a_stack_that_only_makes_tensors_is_ready_whatever_the_host_signals_say(lab):
    lab.simulated_vendor(source=BARE, backend=None, host={"control": ["/dev/no-such-node"]})
    found = doctor(lab)
    assert (found["status"], found["observed"]["device_count"]) == ("ready", 1)
    assert found["missing_members"]["device_count"] == "only one device is used"
    assert "`host` does not describe" in " ".join(found["advice"])


def test_a_vendors_package_without_a_card_is_still_absent(lab):
    lab.vendor("raise OSError('no libacme.so')", device="acme", host={"control": ["/dev/no-node"]})
    assert doctor(lab)["status"] == "absent"


def test_members_come_from_the_entry_and_doctor_says_so(lab):
    members = {"device_count": "torch_acme:count", "synchronize": "torch_acme:sync(wait=True)"}
    lab.simulated_vendor(source=BARE, backend=None, members=members)
    done = lab.run("doctor", "acme")
    assert done.returncode == 0, done.stdout
    assert "4 x sim" in done.stdout
    assert "found:   in torch_acme: device_count, synchronize" in done.stdout
    assert "missing: get_rng_state, set_rng_state: the checks of the random state" in done.stdout


def test_a_misspelt_member_is_broken_and_not_absent(lab):
    lab.simulated_vendor(members={"synchronize": "torch_akme:sync"})
    assert "members.synchronize names torch_akme:sync" in doctor(lab, code=3)["missing"][0]


def test_a_missing_member_is_not_run_in_every_feature(lab):
    lab.simulated_vendor(source=NO_STREAMS)
    found = lab.outcomes(
        *("device", "collective", "offload", "weight-sync"),
        k="stream_context or order_with_kernels or saved_views or readers_kernels",
    )
    assert found.pop("test_saved_views_survive[world=1-transfer=pageable]") == ("passed", "")
    assert found.pop("test_saved_views_survive[world=1-transfer=pinned]") == ("passed", "")
    assert kinds(found) == {"not-run/missing-member": 5}


def test_with_one_device_and_no_backend_all_runs_that_needs_no_second_rank(lab):
    lab.simulated_vendor(backend=None, env={"SIM_DEVICE_COUNT": "1"})
    lab.run("run", "acme", "--feature=numerics", "--feature=weight-sync", "--feature=collective")
    cells = lab.row("acme")["features"]
    assert cells["collective"]["status"] == "not-run"
    assert cells["collective"]["reasons"] == ["the entry names no backend"]
    assert cells["numerics"]["counts"] == {"passed": 39, "not-run": 2}
    assert cells["numerics"]["reasons"] == ["2 check(s) need a backend"]
    assert cells["weight-sync"]["counts"]["passed"] == 15
    assert cells["weight-sync"]["status"] == "partial"
    assert lab.run("verify", "reports/local").returncode == 0


def test_ranks_that_do_not_join_are_an_environment_fault_in_doctor_and_run(lab):
    source = """
        import torch.distributed as dist
        init = dist.init_process_group
        dist.init_process_group = lambda *_, **__: init(
            "gloo", store=dist.HashStore(), rank=0, world_size=1
        )
    """
    lab.vendor(source, role="reference")
    assert "did not join one group" in doctor(lab, code=3)["missing"][0]
    found = lab.outcomes("collective", k="test_all_reduce[world=2-op=SUM", code=3)
    assert set(kinds(found)) == {"not-run/aborted"}
    assert "launcher" in lab.record("acme")["reason"]


def test_the_third_of_four_cards_must_compute(lab):
    source = """
        from conformance.sim import kernels
        run = kernels.run_kernel

        def wrong(op, args, kwargs):
            result = run(op, args, kwargs)
            affected = "silu" in op.name() and torch.sim.current_device() == 2
            return result.mul_(2) if affected else result

        kernels.run_kernel = wrong
    """
    lab.simulated_vendor(source=source)
    found = lab.outcomes("device", k="operator=silu", code=1)
    failed = {name: message for name, (kind, message) in found.items() if kind != "passed"}
    assert {name.partition("[")[0] for name in failed} == {"test_core_operator_on_every_device"}
    assert all("on sim:2" in message for message in failed.values())


def test_the_fifth_of_six_cards_must_communicate(lab):
    source = """
        from conformance.sim.ccl import collectives
        swap = collectives.swap

        def dead(call, *tensors):
            arrived = swap(call, *tensors)
            return {n: x.zero_() if call.physical_device == 4 else x for n, x in arrived.items()}

        collectives.swap = dead
    """
    lab.simulated_vendor(source=source, env={"SIM_DEVICE_COUNT": "6"})
    found = lab.outcomes("collective", k="test_last_devices or test_broadcast[world=all", code=1)
    assert kinds(found) == {"passed": 7, "failed/wrong-answer": 1, "not-run/unavailable": 5}
    assert "sum on sim:4" in found["test_last_devices[world=last-collective=broadcast]"][1]
