"""docker/layer.py notices any change to the vendor's torch."""

import json
import runpy
import shutil
import sys
from pathlib import Path

import pytest

LAYER = runpy.run_path(str(Path(__file__).parents[2] / "docker" / "layer.py"))


def put(folder, name, version, files=""):
    (folder / name).mkdir(parents=True, exist_ok=True)
    (folder / name / "__init__.py").write_text("raise ImportError('there is no driver')")
    (folder / f"{name}.dist-info").mkdir(exist_ok=True)
    (folder / f"{name}.dist-info/METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    (folder / f"{name}.dist-info/RECORD").write_text(files)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda site, layer: put(site, "torch", "2.8.0"), "found 2.8.0 .* required 2.8.0\\+metax"),
        (lambda site, layer: put(site, "torch", "2.8.0+metax", "other.so,,"), "torch: found"),
        (lambda site, layer: put(layer, "torch", "2.8.0+metax"), "import torch: found .*/lib/"),
        (lambda site, layer: shutil.rmtree(site / "torch_npu.dist-info"), "torch_npu: found None"),
    ],
)
def test_a_change_fails_the_build(tmp_path, monkeypatch, change, message):
    site = tmp_path / "site"
    put(site, "torch", "2.8.0+metax")
    put(site, "torch_npu", "2.8.0")
    put(tmp_path / "lib", "pytest", "9")
    (tmp_path / "torch.json").write_text(json.dumps(LAYER["describe_torch"]([str(site)])))
    monkeypatch.setattr(sys, "path", [str(site)])
    LAYER["verify"](tmp_path)

    change(site, tmp_path / "lib")
    sys.path_importer_cache.pop(str(tmp_path / "lib"), None)
    with pytest.raises(SystemExit, match=message):
        LAYER["verify"](tmp_path)


def test_a_base_without_torch_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(tmp_path)])
    with pytest.raises(SystemExit, match="has no torch"):
        LAYER["install"](tmp_path, tmp_path)
