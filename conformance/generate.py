"""Writes the files that are derived from the source: `python -m conformance.generate`."""

from __future__ import annotations

import importlib
import os
import sys
from pathlib import Path

import pytest

from conformance.evidence.folder import find_runs, open_run
from conformance.evidence.mustpass import LISTS, SUITE_VERSION, Check, MustPassList
from conformance.features import FEATURES
from conformance.matrix.schema import schema_text
from conformance.protocol.digest import PACKAGE, suite_digest
from conformance.protocol.faults import Fault
from conformance.render.catalogue import render_catalogue
from conformance.runtime import collection
from conformance.sim.faults import registry

CHECKOUT = PACKAGE.parent


class _Collector:
    def __init__(self) -> None:
        self.checks: list[Check] = []

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.checks = [Check(**item.stash[collection.CASE].describe()) for item in session.items]


def collect_checks() -> list[Check]:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    features = [name for name in FEATURES if any(collection.folder_of(name).glob("test_*.py"))]
    collector = _Collector()
    arguments = [*collection.command_line(features), "--collect-only"]
    if pytest.main(arguments, plugins=[collection, collector]) != pytest.ExitCode.OK:
        raise SystemExit("the suite does not load")
    ids = [check.id for check in collector.checks]
    if len(set(ids)) < len(ids):
        raise SystemExit(f"two checks are named {next(x for x in ids if ids.count(x) > 1)}")
    return collector.checks


def _faults() -> list[Fault]:
    importlib.import_module("conformance.sim.torch_sim")
    return registry.catalogue()


def generated_files() -> dict[Path, str]:
    suite = MustPassList.of(SUITE_VERSION, suite_digest(), collect_checks())
    for folder in find_runs([CHECKOUT / "reports" / "published"]):
        used = open_run(folder).record.suite
        if used.version == suite.version and used.digest != suite.digest:
            raise SystemExit(
                f"suite {suite.version} has changed, but {folder} relies on its list: "
                "raise SUITE_VERSION in conformance/evidence/mustpass.py"
            )
    return {
        LISTS / f"{SUITE_VERSION}.json": suite.to_json(),
        CHECKOUT / "docs" / "checks.md": render_catalogue(suite, _faults()),
        CHECKOUT / "matrix.schema.json": schema_text(),
    }


def main(check: bool) -> None:
    for path, text in generated_files().items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            raise SystemExit(f"{path} is out of date; run `nox -s generate`")
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(check="--check" in sys.argv)
