"""The command lines. Ascend's and MetaX's are compared with the vendors' own recipes."""

import os

import pytest
from engine_fakes import ASCEND_NODES, values

ASCEND_MOUNTS = [
    "/usr/local/dcmi",
    "/usr/local/bin/npu-smi",
    "/usr/local/sbin/npu-smi",
    "/usr/local/Ascend/driver",
    "/etc/ascend_install.info",
]
ASCEND_CONTROL = ["/dev/davinci_manager", "/dev/hisi_hdc"]


def metax(host):
    """Two cards, behind the server's own graphics."""
    host.files("dev/mxcd")
    for number, vendor in enumerate(["0x1a03", "0x9999", "0x9999"]):
        render, card = f"renderD{128 + number}", f"card{number}"
        host.files(f"dev/dri/{render}", f"dev/dri/{card}")
        host.files(f"sys/class/drm/{render}/device/drm/{card}")
        host.files(f"sys/class/drm/{render}/device/vendor", text=vendor)


@pytest.mark.parametrize("engine", ["docker", "podman"])
def test_ascend_gets_its_recipe(host, engine):
    host.ascend()
    host.files(*(path.lstrip("/") for path in ASCEND_MOUNTS))
    command = host.command("npu", "--engine", engine)
    assert command[:5] == [engine, "run", "--rm", "--init", "--interactive"]
    assert values(command, "device") == [f"/dev/{name}" for name in ASCEND_NODES]
    *driver, harness = values(command, "volume")
    assert driver == [f"{path}:{path}:ro" for path in ASCEND_MOUNTS]
    assert harness.endswith(":ro")
    assert values(command, "ipc") == ["host"]
    assert values(command, "security-opt") == ["seccomp=unconfined"]
    assert "ASCEND_VISIBLE_DEVICES=0,1,2,3,4,5,6,7,8,9,10,11" in values(command, "env")
    assert not [word for word in command if word.startswith(("--priv", "--user", "--shm"))]
    inside = command[command.index("--entrypoint=bash") + 1 :]
    assert inside[0].startswith("quay.io/ascend/verl:")
    assert "-910b-" in inside[0]
    assert "/usr/local/Ascend/ascend-toolkit/set_env.sh" in inside
    assert "/usr/local/Ascend/nnal/atb/set_env.sh" in inside


def test_metax_gets_its_recipe(host, monkeypatch):
    metax(host)
    monkeypatch.setenv("MACA_PATH", "/on/the/host")
    command = host.command("metax")
    assert values(command, "device") == ["/dev/mxcd", "/dev/dri"]
    assert values(command, "group-add") == ["video"]
    assert values(command, "ipc") == values(command, "network") == ["host"]
    assert values(command, "ulimit") == ["memlock=-1"]
    assert values(command, "security-opt") == ["seccomp=unconfined", "apparmor=unconfined"]
    assert "MACA_PATH=/opt/maca" in values(command, "env")
    assert "--privileged" not in command


def test_a_chosen_metax_device_is_counted_among_the_vendors_nodes(host):
    metax(host)
    command = host.command("metax", "--devices", "1")
    assert values(command, "device") == ["/dev/mxcd", "/dev/dri/renderD130", "/dev/dri/card2"]


@pytest.mark.parametrize("by_variable", [False, True])
def test_only_chosen_nodes_are_passed_and_the_hosts_numbers_stay_out(
    host, monkeypatch, by_variable
):
    host.ascend()
    monkeypatch.setenv("ASCEND_RT_VISIBLE_DEVICES", "2,10" if by_variable else "2,5,10")
    command = host.command("npu", *([] if by_variable else ["--devices", "10,2"]))
    chosen = ["/dev/davinci2", "/dev/davinci10"]
    assert values(command, "device") == [*ASCEND_CONTROL, *chosen, "/dev/devmm_svm"]
    assert not any("RT_VISIBLE" in word for word in command)


def test_verl_is_told_the_number_of_a_card_that_the_container_has(host):
    host.npu_smi("910B2")
    host.files("dev/davinci_manager", "dev/hisi_hdc", "dev/davinci4", "dev/davinci6")
    assert "ASCEND_VISIBLE_DEVICES=6" in values(host.command("npu", "--devices=1"), "env")


def test_an_ascend_950_gets_its_nodes_and_its_topology_file(host):
    host.npu_smi("| Ascend950PR")
    host.files("dev/davinci_manager", "dev/hisi_hdc", "dev/davinci0", "etc/hccl_rootinfo.json")
    host.files("dev/ummu/tid", "dev/uburma/udma0")
    command = host.command("npu")
    own = ["/dev/davinci0", "/dev/ummu", "/dev/uburma"]
    assert values(command, "device") == [*ASCEND_CONTROL, *own]
    assert "/etc/hccl_rootinfo.json:/etc/hccl_rootinfo.json:ro" in values(command, "volume")


def test_a_dry_run_without_the_hardware_shows_the_whole_recipe(host):
    command = host.command("npu")
    assert {*ASCEND_CONTROL, "/dev/devmm_svm", "/dev/davinci0"} <= {*values(command, "device")}


def test_an_iluvatar_device_is_chosen_by_index_and_not_by_node(host):
    host.files("dev/itrctl", "dev/iluvatar0", "dev/iluvatar1")
    command = host.command("iluvatar", "--devices=1")
    assert values(command, "device") == ["/dev/itrctl", "/dev/iluvatar0", "/dev/iluvatar1"]
    assert "CUDA_VISIBLE_DEVICES=1" in values(command, "env")


def test_a_control_node_is_not_passed_again_inside_its_folder(host):
    assert values(host.command("tpu", "--image=lab/tpu"), "device") == ["/dev/vfio"]


def test_metaxs_own_variable_outranks_cudas(host, monkeypatch):
    metax(host)
    monkeypatch.setenv("MACA_VISIBLE_DEVICES", "1")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    assert "/dev/dri/renderD130" in values(host.command("metax"), "device")


@pytest.mark.parametrize("key", ["privileged", "all_devices"])
def test_a_container_that_sees_everything_chooses_by_variable(host, key):
    host.files("dev/acme0", "dev/acme1")
    entry = {"host": {"devices": "/dev/acme[0-9]*"}, "visible_devices": "ACME"}
    matrix = host.matrix(**entry, container={"image": "x", key: True})
    command = host.command("acme", *matrix, "--devices", "1")
    assert "ACME=1" in values(command, "env")
    assert ("--privileged" in command) == (key == "privileged")


@pytest.mark.parametrize(
    ("engine", "devices", "required"),
    [
        ("docker", [], ["--gpus=all"]),
        ("docker", ["--devices=1,3"], ['--gpus="device=1,3"']),
        ("podman", ["--devices=1,3"], ["--device=nvidia.com/gpu=1", "--device=nvidia.com/gpu=3"]),
    ],
)
def test_nvidia_devices_come_from_its_toolkit(host, engine, devices, required):
    command = host.command("cuda", "--engine", engine, *devices)
    assert [word for word in command if word.startswith(("--gpus", "--device"))] == required


def test_podman_under_dockers_name_is_recognised(host):
    host.engine("docker", version="podman version 4.9")
    assert values(host.command("cuda"), "device") == ["nvidia.com/gpu=all"]


def test_an_image_can_be_named_by_model_or_by_the_runner(host, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_IMAGE", "lab/npu:1")
    assert "lab/npu:1" in host.command("npu")
    assert any("-a3-" in word for word in host.command("npu", "--image", "Atlas A3"))


def test_the_group_that_owns_a_closed_node_is_added_by_its_id(host, monkeypatch):
    host.ascend()
    node = host.root / "dev/davinci1"
    node.chmod(0o660)
    assert values(host.command("npu"), "group-add") == [str(node.stat().st_gid)]
    assert values(host.command("npu", "--devices=0"), "group-add") == []
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert values(host.command("npu", "--engine=podman"), "group-add") == ["keep-groups"]


def test_a_mount_that_the_host_lacks_is_left_out(host):
    host.ascend()
    assert len(values(host.command("npu"), "volume")) == 1


def test_selinux_is_asked_to_stand_aside_only_where_it_enforces(host):
    assert values(host.command("cpu"), "security-opt") == []
    host.files("sys/fs/selinux/enforce", text="1")
    assert values(host.command("cpu"), "security-opt") == ["label=disable"]


def test_a_value_stays_one_argument(host):
    awkward = "a b; $(c) 'd' --privileged"
    recipe = {"image": "x", "env": {"NOTE": awkward}, "groups": ["--privileged"], "shm_size": "2g"}
    command = host.command("acme", *host.matrix(container=recipe), "--python", "/in/side")
    assert f"--env=NOTE={awkward}" in command
    assert "--privileged" not in command
    assert values(command, "shm-size") == ["2g"]
    assert command[-1] == "/in/side"


@pytest.mark.parametrize("recipe", [{"image": "--privileged"}, {"mounts": ["/a:/b"]}])
def test_a_value_that_an_engine_would_misread_is_refused(host, recipe):
    assert host.run("acme", *host.matrix(container=recipe), "--container") == 2
    assert "required" in host.err


@pytest.mark.parametrize("option", ["--image=-v", "--engine=podman"])
def test_bad_usage(host, option):
    assert host.run("cpu", option) == 2
