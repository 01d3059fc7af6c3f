"""The feature `ray` where Ray takes the devices for NVIDIA's, and sets that variable."""

import pytest

RAY = ("--feature", "ray")
MASKED = "ray/test_actor_sees_only_its_device[world=1]"
SELECTS = "ray/test_actor_selects_its_device_under_noset[world=1]"
TRAINER = "ray/test_trainer_actor_syncs_a_rollout_actor[world=1]"


def unknown_gpu(lab, *variables):
    """The simulator under the resource GPU, in a runtime that obeys the first variable set."""
    source = f"""
        import os
        for name in reversed({variables!r}):
            if name in os.environ:
                os.environ["SIM_VISIBLE_DEVICES"] = os.environ[name]
        import conformance.sim.torch_sim
    """
    entry = {"visible_devices": variables[0], "mask_variables": variables, "ray_resource": "GPU"}
    lab.vendor(source, device="sim", backend="simccl", **entry)


@pytest.mark.parametrize("mask", [None, "1,2"])
def test_actors_that_ray_does_not_mask_take_a_device_each(lone_lab, mask):
    unknown_gpu(lone_lab, "ACME_VISIBLE_DEVICES")
    if mask:
        lone_lab.env.update(SIM_DEVICE_COUNT="3", ACME_VISIBLE_DEVICES=mask)
    done = lone_lab.run("run", "acme", *RAY, "-k", "sees_only or selects or trainer")
    assert done.returncode == 0, done.stdout + done.stderr
    cases = lone_lab.cases("acme")
    assert (cases[SELECTS], cases[TRAINER]) == (None, None)
    result = cases[MASKED]
    assert result.tag == "skipped"
    assert "set CUDA_VISIBLE_DEVICES, and this stack obeys ACME_VISIBLE" in result.get("message")


def test_a_stack_that_obeys_rays_variable_too_passes(lone_lab):
    unknown_gpu(lone_lab, "ACME_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES")
    done = lone_lab.run("run", "acme", *RAY, "-k", "sees_only or selects")
    assert done.returncode == 0, done.stdout + done.stderr
    cases = lone_lab.cases("acme")
    assert (cases[MASKED], cases[SELECTS]) == (None, None)


def test_no_local_ray_is_started_for_tpus(lone_lab):
    lone_lab.vendor(ray_resource="TPU")
    assert lone_lab.run("run", "acme", *RAY).returncode == 0
    assert "pass --ray-address" in lone_lab.evidence("acme")
    assert lone_lab.machine.unroutable() == 0
