"""The feature `ray` where Ray takes the devices for NVIDIA's, and sets that variable."""

import pytest

RAY = ("--feature", "ray")
MASKED = "ray/test_actor_sees_only_its_device"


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
    done = lone_lab.run("run", "acme", *RAY)
    assert done.returncode == 0, done.stdout + done.stderr
    others = {name: result for name, result in lone_lab.cases("acme").items() if result is not None}
    ((name, result),) = others.items()
    assert (name.startswith(MASKED), result.tag) == (True, "skipped")
    assert "set CUDA_VISIBLE_DEVICES, and this stack obeys ACME_VISIBLE" in result.get("message")
    assert lone_lab.row("acme")["features"]["ray"]["status"] == "partial"


def test_a_stack_that_obeys_rays_variable_too_passes(lone_lab):
    unknown_gpu(lone_lab, "ACME_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES")
    done = lone_lab.run("run", "acme", *RAY, "--require-supported")
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_local_ray_is_started_for_tpus(lone_lab):
    lone_lab.vendor(ray_resource="TPU")
    assert lone_lab.run("run", "acme", *RAY).returncode == 0
    assert "pass --ray-address" in lone_lab.evidence("acme")
    assert lone_lab.machine.unroutable() == 0
