"""`conformance scan`, as a user types it."""

import json
import shlex
import time
from pathlib import Path

import pytest
import yaml
from lab import CHECKOUT, Lab

from conformance.cli import main

USE = "torch.cuda.synchronize()\n"


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["scan", *words]), *capsys.readouterr())


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def paths(cli, *words):
    return [each["path"] for each in json.loads(cli(*words, "--format=json")[1])["findings"]]


def test_a_finding_names_its_place_and_its_replacement_and_nothing_is_run(cli):
    write({"a.py": f"open('ran', 'w')\n{USE}", "b.py": "x = 1\n"})
    code, out, err = cli(".")
    advice = "use torch.accelerator.synchronize"
    assert (code, out) == (1, f"a.py:2:1: torch.cuda.synchronize: {advice} [device-module]\n")
    assert err == "1 finding(s) in 2 file(s)\n"
    assert not Path("ran").exists()
    assert cli("b.py")[:2] == (0, "")


def test_a_guarded_use_fails_only_on_request(cli):
    write({"a.py": f"if is_cuda_available:\n  {USE}"})
    assert (cli(".")[0], cli(".", "--guarded")[0]) == (0, 1)


def test_files_are_read_as_python_reads_them_and_a_bad_one_stops_nothing(cli):
    good = {
        "bom.py": f"# 中\r\n{USE}".encode("utf-8-sig"),
        "gbk.py": f"# coding: gbk\n'中文'\n{USE}".encode("gbk"),
        "mac.py": f"'\\d'\r{USE}",
    }
    bad = {
        "latin.py": "\n\n'é'".encode("latin-1"),
        "utf16.py": USE.encode("utf-16"),
        "codec.py": "# coding: nothing\n",
        "null.py": "\0",
        "old.py": "\nprint 'x'",
        "deep.py": "x = " + "cuda + " * 5000 + "1",
    }
    write(good | bad)
    code, out, _ = cli(".", "--format=json")
    rules = {each["path"]: each["rule"] for each in json.loads(out)["findings"]}
    assert rules == dict.fromkeys(good, "device-module") | dict.fromkeys(bad, "unreadable")
    assert code == 1
    assert "old.py:2:1: not scanned: Python 3." in cli("old.py")[1]


def test_ignored_files_and_environments_are_left_out(cli):
    files = ("a.py", "build/a.py", "src/gen_a.py", "src/gen_kept.py", "src/build/a.py", "own.py")
    write(dict.fromkeys((*files, "env/lib/a.py"), USE) | {"env/pyvenv.cfg": ""})
    write({".gitignore": "\ufeff/build/\r\ngen_*\r\n!\r\n", "src/.gitignore": "!gen_kept.py"})
    write({".git/info/exclude": "own.py"})
    Path("src/loop").symlink_to("..")
    assert paths(cli, ".") == ["a.py", "src/build/a.py", "src/gen_kept.py"]
    assert paths(cli, "src", "src/build") == ["src/build/a.py", "src/gen_kept.py"]
    assert paths(cli, ".", "--exclude=src/") == ["a.py"]
    assert paths(cli, "build/a.py") == ["build/a.py"]
    assert cli("a.py", "--exclude=a.py")[0] == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("docs", "found no Python file in docs"),
        ("docs/a.md", "found no Python file"),
        ("a.py nowhere", "nowhere: no such file"),
        ("a.py --update", "--update works only with --baseline"),
        ("a.py --python=python", "--python works only with --platform"),
        ("a.py --platform=npuu", "did you mean 'npu'"),
        ("a.py --baseline=none.json", "--update writes a new baseline"),
        ("a.py --baseline=docs/a.md --update", "docs/a.md is no baseline"),
        ("a.py --baseline=new.json", "format: Input should be 1"),
    ],
)
def test_bad_usage(cli, words, message):
    write({"a.py": USE, "docs/a.md": USE, "new.json": '{"format": 2, "uses": []}'})
    code, _, err = cli(*words.split())
    assert (code, message in err) == (2, True), err
    assert Path("docs/a.md").read_text() == USE


def test_a_baseline_of_thousands_of_edited_uses_is_matched_at_once(cli):
    def source(name):
        return "import torch\n" + "".join(f"{name}{x} = {USE}" for x in range(5000))

    write({"a.py": source("old")})
    cli("a.py", "--baseline=known.json", "--update")
    write({"a.py": source("new") + USE})
    start = time.process_time()
    code, out, _ = cli("a.py", "--baseline=known.json", "--format=json")
    assert (code, len(json.loads(out)["findings"])) == (1, 1)
    assert time.process_time() - start < 5


def test_with_a_baseline_only_new_uses_fail(cli, monkeypatch):
    write({"src/a.py": f"def f():\n  {USE}def g():\n  x.cuda()\n", "src/b.py": USE})
    assert cli("src", "--baseline=known.json", "--update")[0] == 0
    stored = Path("known.json").read_text()
    assert cli("src/a.py", "--baseline=known.json", "--update")[0] == 0
    assert Path("known.json").read_text() == stored

    # Moved, renamed and edited, from another folder, and as Windows saves the baseline.
    write({"src/a.py": f"\n\ndef renamed():\n  {USE}def g():\n  y = x.cuda()\n"})
    write({"known.json": stored.replace("\n", "\r\n").encode("utf-8-sig")})
    monkeypatch.chdir("src")
    assert cli(".", "--baseline=../known.json")[0] == 0

    write({"a.py": f"def new():\n  {USE}def f():\n  {USE}", "c.py": USE})
    code, out, err = cli(".", "--baseline=../known.json")
    assert (code, [line[:6] for line in out.splitlines()]) == (1, ["a.py:2", "c.py:1"])
    assert "1 use(s) of the baseline are gone" in err


def test_annotations_and_sarif_take_paths_from_the_top_of_the_repository(cli, monkeypatch):
    write({".git/HEAD": "", "src/a, b%\n::error::.py": f" \n{USE * 12}"})
    monkeypatch.chdir("src")
    lines = cli(".", "--format=github")[1].splitlines()
    assert lines[0].startswith("::error file=src/a%2C b%25%0A%3A%3Aerror%3A%3A.py,line=2,col=1,")
    assert (len(lines), "title=3 more" in lines[-1]) == (10, True)
    assert not any(line.startswith("::") for line in cli(".")[1].splitlines())

    (run,) = json.loads(cli(".", "--format=sarif")[1])["runs"]
    result = run["results"][0]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "src/a%2C%20b%25%0A%3A%3Aerror%3A%3A.py"},
        "region": {"startLine": 2, "startColumn": 1},
    }


def test_the_hook_runs_the_scan(cli):
    write({"a.py": USE})
    (hook,) = yaml.safe_load((CHECKOUT / ".pre-commit-hooks.yaml").read_text())
    assert main([*shlex.split(hook["entry"])[1:], "a.py"]) == 1


@pytest.mark.slow
def test_a_platform_is_asked_for_what_the_code_takes(tmp_path):
    lab = Lab(tmp_path)
    lab.simulated_vendor(source="del torch.sim.reset_max_memory_allocated")
    source = ("reset_max_memory_allocated", "empty_cache", "random.get_rng_state_all", "memory.no")
    (tmp_path / "a.py").write_text("".join(f"get_torch_device().{x}()\n" for x in source))
    done = lab.run("scan", "a.py", "--platform=acme")
    assert done.returncode == 1, done.stderr
    assert "acme lacks: memory.no, reset_max_memory_allocated\n" in done.stderr

    lab.simulated_vendor(source="raise OSError('no driver')")
    done = lab.run("scan", "a.py", "--platform=acme")
    assert (done.returncode, "no driver" in done.stderr) == (3, True), done.stderr
