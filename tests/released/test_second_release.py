"""What the second release wrote still opens.

The archive holds its output byte for byte: a table, a shadow's report, saved calls, a scan baseline
and two runs. That of `sim` is a real run of two own features. That of `acme` has made-up results.
"""

import dataclasses
import json
from pathlib import Path

import pytest
from evidence.desk import files_of
from released.stored import differences, stored

from conformance.protocol.records import from_data
from conformance.protocol.shadow import Report
from conformance.shadow.saved_calls import read_calls


@pytest.fixture
def command(unpack):
    return unpack("second_release.tar.xz")


def test_by_default_its_supported_run_only_passed_its_edition(command):
    assert "⚠️ passed edition 2" in command("verify", "--require-supported", "runs/acme", code=1)


def test_the_upgrade_steps_give_back_its_whole_table(command):
    matrix = Path("matrix.yaml").read_text()
    matrix = matrix.replace("{pytest:", "{expected_skips: [{message: two hosts}], pytest:")
    Path("matrix.yaml").write_text(f"{matrix}edition: 2\n")
    old, new = stored("table.json"), json.loads(command("table", "runs", "--format=json"))
    assert old["platforms"]["acme"]["status"] == "supported"
    for name, platform in old["platforms"].items():
        # These gave the oldest edition that counted, and now give that of their run.
        for row in (platform, *platform["rows"]):
            del row["features"]["ours"]["edition"], row["features"]["job"]["edition"]
        assert differences(platform.pop("rows")[0], new["platforms"][name]["rows"][0]) == []
    assert differences(old, new) == []


def test_its_runs_are_published_unchanged(command):
    command("publish", "runs", "--out=published")
    Path("published/.gitignore").unlink()
    assert files_of(Path("published")) == files_of(Path("runs"))


def test_its_baseline_and_its_calls_are_read(command):
    command("scan", "src", code=1)
    command("scan", "src", "--baseline=baseline.json")
    assert read_calls(Path("job.calls").absolute()).keys() >= {"mm", "log"}


def test_a_shadows_report_keeps_its_keys(command):
    old = stored("shadow/shadow.json")
    old = {
        key: x
        for key, x in old.items()
        if key not in ("format", "platform", "stack", "reproducers")
    }
    new = dataclasses.asdict(from_data(Report, old))
    assert (
        differences(old.pop("not_finite")[0], new["not_finite"][0]) == differences(old, new) == []
    )
