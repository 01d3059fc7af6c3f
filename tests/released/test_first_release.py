"""What the first release wrote, and what it offered, still work.

The archive holds its output byte for byte, out of reach of any fixer: `table`, `list`, the flags
and sessions, its shipped matrix, and runs. `summing` is a real run of a gloo that returns the sum
for the mean. The other runs came from its recorder, with made-up results and devices.
"""

import importlib
import json
import re
import runpy
import shutil
import subprocess
from pathlib import Path

import nox.registry
import pytest
from evidence.desk import edit_junit, files_of
from lab import CHECKOUT
from released.stored import differences, stored

from conformance import cli

# Its waiver until 2999 counted then, and does not now.
CORRECTED = "acme-lasting"


@pytest.fixture
def command(unpack):
    call = unpack("first_release.tar.xz")
    # The one upgrade step that keeps its marks.
    Path("matrix.yaml").write_text(f"{Path('matrix.yaml').read_text()}\nedition: 1\n")
    return call


def platforms(command, folder="runs"):
    return json.loads(command("table", folder, "--format=json"))["platforms"]


def test_runs_keep_their_verdicts_and_the_table_its_keys(command):
    old, new = stored("table.json")["platforms"], platforms(command)
    assert {row["status"] for row in old.values()} == {"supported", "partial", "failed", "not-run"}
    del old[CORRECTED]
    for row in old.values():
        del row["notes"]
    assert differences(old, new) == []
    assert new["acme"]["edition"] == 1
    assert "its stack was replaced (driver 0.9)" in new["acme"]["notes"][0]


def test_by_default_its_supported_run_only_passed_its_edition(command):
    Path("matrix.yaml").write_text(Path("matrix.yaml").read_text().replace("edition: 1", ""))
    assert "⚠️ passed edition 1" in command("verify", "--require-supported", "runs/acme", code=1)


def test_a_waiver_without_an_end_stops_counting_in_its_own_cell_alone(command):
    cells = platforms(command)[CORRECTED]["features"]
    assert (cells["collective"]["status"], cells["offload"]["status"]) == ("failed", "supported")
    assert "more than a year after the run" in command("verify", f"runs/{CORRECTED}")


def test_runs_verify_and_are_published_unchanged(command):
    shutil.rmtree("runs/acme-absent")
    command("verify", "runs")
    command("verify", "--require-supported", "runs/acme")
    command("verify", "--require-supported", "runs/acme-old", code=1)
    command("publish", "runs", "--out=published")
    Path("published/.gitignore").unlink()
    assert files_of(Path("published")) == files_of(Path("runs"))


def test_diff_compares_its_runs(command):
    older, newer = sorted(
        Path("runs/acme").iterdir(), key=lambda x: stored(x / "run.json")["started"]
    )
    assert "never_drawn" in command("diff", older, newer)
    command("diff", newer, older, code=1)


def fix_whitespace(folder):
    """As pre-commit's trailing-whitespace and end-of-file-fixer do."""
    before = files_of(folder)
    for name, content in before.items():
        lines = b"\n".join(line.rstrip() for line in content.splitlines()).rstrip(b"\n")
        (folder / name).write_bytes(lines and lines + b"\n")
    return [name.name for name, content in files_of(folder).items() if content != before[name]]


@pytest.mark.parametrize("has_logs", [True, False])
def test_runs_survive_whitespace_fixers_and_a_changed_result_does_not(command, has_logs):
    before = platforms(command)
    assert "junit.xml" in fix_whitespace(Path("runs"))
    for logs in () if has_logs else Path("runs").glob("*/*/logs"):
        shutil.rmtree(logs)
    command("verify", "runs")
    assert platforms(command) == before
    (run,) = Path("runs/acme-old").iterdir()
    edit_junit(run, lambda x: re.sub(rb"(?s)<failure.*?</failure>", b"", x), reseal=False)
    command("verify", run, code=1)


def test_runs_survive_a_repository_that_ignores_logs(command):
    before = platforms(command)
    Path(".gitignore").write_text("*.log\nlogs\n")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "runs"], ["commit", "-m", "Runs"], ["clone", ".", "clone"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    assert not list(Path("clone").rglob("*.log"))
    assert "log(s) are missing" in command("verify", "clone/runs")
    assert (
        differences(
            {name: row["status"] for name, row in before.items()},
            {name: row["status"] for name, row in platforms(command, "clone/runs").items()},
        )
        == []
    )


@pytest.mark.parametrize(("matrix", "listed"), [("matrix", "list"), ("shipped", "shipped-list")])
def test_matrices_load_as_they_did(command, matrix, listed):
    old, new = (
        stored(f"{listed}.json"),
        json.loads(command("list", "--json", f"--matrix={matrix}.yaml")),
    )
    assert list(old["platforms"]) == list(new["platforms"])
    assert old.keys() <= new.keys()
    for name, entry in old["platforms"].items():
        ours = new["platforms"][name]
        assert set(entry.pop("features")) <= set(ours["features"])
        # These two describe the host.
        assert {"hardware", "missing"} <= ours.keys()
        assert (
            differences({**entry, "hardware": ours["hardware"], "missing": ours["missing"]}, ours)
            == []
        )


def test_commands_keep_their_flags(command, capsys):
    for name, flags in stored("flags.json").items():
        with pytest.raises(SystemExit):
            cli.main([name, "--help"])
        assert set(flags) <= set(re.findall(r"--?[\w-]+", capsys.readouterr().out)), name


def test_nox_keeps_its_sessions(command, monkeypatch):
    sessions = stored("sessions.json")
    monkeypatch.setattr(nox.registry, "_REGISTRY", {})
    monkeypatch.syspath_prepend(CHECKOUT)
    monkeypatch.chdir(CHECKOUT)
    runpy.run_path(str(CHECKOUT / "noxfile.py"))
    assert "conformance-npu-collective" in sessions
    assert sorted(set(sessions) - nox.registry.get().keys()) == []


@pytest.mark.parametrize(
    "path",
    [
        "runtime.check:check",
        "runtime.rank:Rank",
        "sim.faults.registry:fault",
        "suite.attention_mask.adapters:Adapter",
        "suite.attention_mask.adapters.flash:VARLEN",
        "suite.attention_mask.adapters.megatron:SOFTMAX",
        "suite.attention_mask.masks:__name__",
    ],
)
def test_documented_import_paths_work(path):
    module, _, name = path.partition(":")
    assert hasattr(importlib.import_module(f"conformance.{module}"), name)
