"""Which image a host gets."""

import json

import pytest

from conformance.launch.recipe import choose_image
from conformance.matrix import load_matrix

BY_MODEL = {
    "image": "acme/default",
    "other_images": {"A2": "acme/a2", "A3": "acme/a3"},
    "image_when": {"A2": "910B2", "A3": "Ascend910"},
}


@pytest.fixture
def image_of(host):
    def image_of(parent, child):
        signals = {"devices": "/dev/davinci[0-9]*", "command": ["npu-smi"]}
        acme = {"name": "Acme", "device": "npu", "host": signals, "container": parent}
        platforms = {
            "acme": acme,
            "child": {"extends": "acme", "container": child},
            "grandchild": {"extends": "child"},
        }
        path = host.folder / "matrix.yaml"
        path.write_text(json.dumps({"version": 1, "platforms": platforms}))
        matrix = load_matrix(path)
        (image,) = {choose_image(matrix.platform(name)) for name in ("child", "grandchild")}
        return image

    host.ascend()
    return image_of


@pytest.mark.parametrize(
    ("model", "tag"),
    [
        ("910B2", "-910b-"),
        ("910B4-1", "-910b-"),
        ("Ascend910", "-a3-"),
        ("| Ascend950PR", "-950-"),
    ],
)
def test_the_ascend_model_chooses_the_image(host, model, tag):
    host.npu_smi(model)
    assert any(tag in word for word in host.command("npu"))
    assert host.cli("image", "npu") == 0
    assert tag in host.out


def test_a_host_without_an_ascend_prints_the_default_image(host):
    assert host.cli("image", "npu") == 0
    assert "-910b-" in host.out


@pytest.mark.parametrize(
    ("tool", "words"),
    [
        ("echo '| 1       310P3                 | OK |'", "none for the model that `npu-smi info`"),
        ("echo '| 0     910B    | OK |'", "lists: | 0 910B |"),
        ("echo '| 0     910ProB | OK |'", "lists: | 0 910ProB |"),
        ("echo 'dcmi module initialize failed. ret is -8005'; exit 187", "the model is unknown"),
        ("echo 'dcmi module initialize failed. ret is -8005'", "the model is unknown"),
        (None, "the model is unknown, since `npu-smi info` is not on PATH"),
    ],
)
def test_an_unknown_ascend_gets_no_image(host, tool, words):
    host.ascend()
    host.engine("docker")
    if tool:
        host.script("npu-smi", tool)
    else:
        (host.bin / "npu-smi").unlink()
    assert host.cli("image", "npu") == 3
    assert (host.out, words in host.err) == ("", True)
    assert host.run("npu", "--container") == 3
    assert words in host.record("npu")["reason"]
    assert "--image" in host.record("npu")["reason"]
    assert host.run("npu", "--python=auto") == 3
    assert host.calls("run") == []
    assert any("-910b-" in word for word in host.command("npu", "--image", "Atlas A2"))


def test_without_the_key_an_unknown_model_gets_the_default(host, image_of):
    host.npu_smi("310P3")
    assert image_of(BY_MODEL, {}) == "acme/default"


@pytest.mark.parametrize("model", ["910B2", "Ascend910", "310P3"])
def test_an_entrys_own_image_outranks_those_that_it_inherits(host, image_of, model):
    host.npu_smi(model)
    assert image_of({**BY_MODEL, "known_models_only": True}, {"image": "lab/own"}) == "lab/own"


@pytest.mark.parametrize(
    ("child", "image"),
    [
        ({"shm_size": "2g"}, "acme/a3"),
        ({"image": "lab/own", "other_images": {"A3": "lab/a3"}}, "lab/a3"),
        ({"image": "lab/own", "other_images": {"A2": "lab/a2"}}, "lab/own"),
        ({"image": "lab/own", "image_when": {"A3": "Ascend"}}, "acme/a3"),
    ],
)
def test_an_entry_that_extends_another_may_still_choose_by_model(host, image_of, child, image):
    host.npu_smi("Ascend910")
    assert image_of(BY_MODEL, child) == image


@pytest.mark.parametrize(
    ("name", "repository"), [("musa", "/training-suite:"), ("iluvatar", "/iluvatarcorex-")]
)
def test_the_image_is_the_one_in_verls_guide(host, name, repository):
    assert host.cli("image", name) == 0
    assert repository in host.out
