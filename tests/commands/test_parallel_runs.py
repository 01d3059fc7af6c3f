import json
import threading

import pytest
from lab import Lab
from processes import carrying, eventually

from conformance.launch.leases import FOLDER_VARIABLE, leased
from conformance.matrix import load_matrix

NPU = load_matrix().platform("npu")

# Notes which devices and ports each broadcast had. Once, it kills the worker that runs it.
WATCHED = """
    import json, os, pathlib, signal, torch, torch.distributed as dist
    import conformance.sim.torch_sim
    here, real = pathlib.Path(__file__).parent, dist.broadcast

    def broadcast(tensor, *args, **kwargs):
        seen = list(map(os.getenv, ("SIM_VISIBLE_DEVICES", "PORTS")))
        with (here / "seen").open("a") as file:
            file.write(json.dumps([*seen, torch.sim.device_count(), dist.get_world_size()]) + "\\n")
        if seen[0] and tensor.dtype is torch.bool and dist.get_rank() == 0:
            os.kill(os.getppid(), signal.SIGKILL)
        work = real(tensor, *args, **kwargs)
        if tensor.dtype is torch.int32:
            tensor.zero_()
        return work

    dist.broadcast = broadcast
"""


@pytest.mark.slow
def test_workers_have_their_own_devices_and_a_dead_one_loses_nothing(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(
        WATCHED,
        device="sim",
        backend="simccl",
        role="simulated",
        visible_devices="SIM_VISIBLE_DEVICES",
        env={"SIM_DEVICE_COUNT": "8"},
        ports={"PORTS": "{first}-{last}"},
    )
    keyword = "test_broadcast[world=2 or test_broadcast[world=all-dtype=uint8]"
    done = lab.run("run", "acme", "--feature", "collective", "-k", keyword, "--workers", "2")

    assert done.returncode == 1, done.stderr
    assert lab.record("acme")["state"] == "finished"
    counts = lab.record("acme")["counts"]
    assert (counts["passed"], counts["failed"]) == (7, 1)
    assert lab.cases("acme")["collective/test_broadcast[world=2-dtype=int32]"].tag == "failure"
    assert {tuple(json.loads(line)) for line in (tmp_path / "seen").read_text().splitlines()} == {
        ("0,1", "61000-61063", 2, 2),
        ("2,3", "61128-61191", 2, 2),
        # What the dead worker left, and the check that needs every device.
        (None, None, 8, 2),
        (None, None, 8, 8),
    }
    assert not carrying(lab.marker)


@pytest.mark.parametrize(
    ("held", "wanted", "mask", "waits"),
    [
        (None, None, None, True),
        (None, [3], None, True),
        ([3], None, None, True),
        ([0, 1], [1, 2], None, True),
        ([0, 1], [2, 3], None, False),
        ([0, 1], None, "1,2", True),
        ([0, 1], None, "2,3", False),
        ([0, 1], None, "GPU-44d2411e", True),
    ],
)
def test_a_run_waits_only_for_devices_that_another_holds(
    tmp_path, monkeypatch, capsys, held, wanted, mask, waits
):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "leases"))
    monkeypatch.delenv(NPU.visible_devices, raising=False)
    entered, said = threading.Event(), []

    def second_run():
        with leased(NPU, wanted):
            entered.set()

    def has_settled():
        said.append(capsys.readouterr().err)
        return entered.is_set() or "waiting for" in "".join(said)

    with leased(NPU, held):
        if mask:
            monkeypatch.setenv(NPU.visible_devices, mask)
        threading.Thread(target=second_run, daemon=True).start()
        assert eventually(has_settled)
        assert entered.is_set() is not waits
    assert entered.wait(10)
