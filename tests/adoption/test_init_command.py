"""`conformance init`, and the repository that it leaves."""

import importlib.metadata
import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from lab import CHECKOUT, Lab

from conformance.adoption.workflow import CALLER, COPY, REUSABLE
from conformance.cli import main

COMMIT = "1234567890" * 4


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "--quiet"], check=True)
    return lambda *words: (main(list(words)), *capsys.readouterr())


def files():
    return {
        str(x): x.read_bytes() for x in Path().rglob("*") if x.is_file() and x.parts[0] != ".git"
    }


def is_ignored(path):
    return subprocess.run(["git", "check-ignore", "--quiet", path]).returncode == 0


def test_a_second_run_changes_nothing_and_the_table_is_current(cli):
    assert cli("init", "--platforms=npu, metax")[0] == 0
    first = files()
    assert yaml.safe_load(first["matrix.yaml"])["include"] == ["npu", "metax", "cpu", "sim"]
    assert len(first["noxfile.py"].splitlines()) == 3
    assert cli("init")[:2] == (0, "nothing to change\n")
    assert files() == first
    assert cli("table", "--update=README.md", "--check")[0] == 0


def test_nox_has_the_platforms_and_none_of_our_own_sessions(cli, tmp_path):
    cli("init")
    lab = Lab(tmp_path)
    listed = json.loads(lab.run("--list", "--json", module="nox").stdout)
    assert all(each["session"].startswith("conformance") for each in listed)
    lab.env["CONFORMANCE_HOST_ROOT"] = str(tmp_path)
    done = lab.run("-s", "conformance-npu", module="nox")
    assert (done.returncode, "skipped: no hardware" in done.stderr) == (0, True), done.stderr
    assert not list(tmp_path.glob(".nox/*/bin"))


def test_what_is_there_stays_byte_for_byte(cli):
    own = {
        "matrix.yaml": b"version: 1\ninclude: [mlu]\n",
        "noxfile.py": b"import nox\n",
        CALLER: b"name: mine\n",
        "Readme.md": "# 插件\r\n\r\nText".encode("gbk"),
        ".gitignore": b"reports\r\n*.json\r\n.nox",
    }
    Path(CALLER).parent.mkdir(parents=True)
    for name, content in own.items():
        Path(name).write_bytes(content)
    code, out, _ = cli("init", "--platforms=npu")
    after = files()
    assert (code, after.keys()) == (0, own.keys())
    assert all(after[name].startswith(content) for name, content in own.items())
    assert [name for name in own if after[name] != own[name]] == ["Readme.md", ".gitignore"]
    assert b"\n" not in after["Readme.md"].replace(b"\r\n", b"")
    assert all(x in out for x in ("add npu to its `include`", "add_sessions()", "rename it"))
    assert not is_ignored("reports/published/sim/x/run.json")
    assert all(map(is_ignored, ("reports/local/sim/x", "reports/theirs", ".nox/x", "a.json")))
    assert cli("table", "--update=Readme.md", "--check")[0] == 0
    cli("init")
    assert files() == after


def test_a_readme_in_another_format_keeps_its_place(cli):
    Path("README.rst").write_text("Title\n")
    cli("init")
    assert {"HARDWARE.md", "README.md"} & files().keys() == {"HARDWARE.md"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--platforms=ascend"], "Valid: cpu, sim"),
        (["nowhere"], "no such folder"),
        (["src"], "not the top of its repository; run it in"),
        (["/"], "run `git init`"),
        ([], "README.md: found UTF-16"),
    ],
)
def test_bad_usage_writes_nothing(cli, words, message):
    Path("src").mkdir()
    Path("README.md").write_text("# Title\n", "utf-16")
    code, _, err = cli("init", *words)
    assert (code, message in err, list(files())) == (2, True, ["README.md"]), err


@pytest.mark.parametrize(
    ("url", "harness"),
    [
        ("https://github.com/acme/harness.git", "acme/harness"),
        ("ssh://git@github.com/acme/harness", "acme/harness"),
        ("file:///srv/harness", "${{ vars.CONFORMANCE_HARNESS }}"),
    ],
)
def test_the_workflow_is_our_own_copy_and_pins_the_installed_commit(cli, monkeypatch, url, harness):
    record = json.dumps({"url": url, "vcs_info": {"commit_id": COMMIT}})
    installed = SimpleNamespace(read_text=lambda _: record)
    monkeypatch.setattr(importlib.metadata, "distributions", lambda name: [installed])
    cli("init")
    job = yaml.safe_load(Path(CALLER).read_text())["jobs"]["platforms"]
    assert (job["with"]["harness"], job["with"]["harness-ref"]) == (harness, COMMIT)
    # A workflow of another owner would get none of this repository's runners.
    assert job["uses"] == f"./{COPY}"
    assert Path(COPY).read_bytes() == (CHECKOUT / REUSABLE).read_bytes()
    # YAML reads the key `on` as true.
    inputs = yaml.safe_load((CHECKOUT / REUSABLE).read_text())[True]["workflow_call"]["inputs"]
    assert job["with"].keys() == {name for name, each in inputs.items() if each.get("required")}
