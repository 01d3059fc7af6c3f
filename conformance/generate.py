"""Writes the files that are derived from the source: `python -m conformance.generate`."""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.evidence import mustpass
from conformance.evidence.mustpass import SUITE_VERSION, TODAY, MustPassList
from conformance.features import FEATURES
from conformance.generate_reference import reference_text
from conformance.matrix.model import Matrix
from conformance.oracles.formulas import FORMULAS
from conformance.oracles.libraries import LIBRARIES
from conformance.protocol.checks import Check
from conformance.protocol.digest import PACKAGE
from conformance.protocol.kernels import CATALOGUE, Catalogue
from conformance.protocol.selection import matches_any
from conformance.runtime.pytest_session import collect

CHECKOUT = PACKAGE.parent


def collect_checks() -> list[Check]:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        cases, is_whole = collect(FEATURES)
    if not is_whole:
        raise SystemExit(f"{output.getvalue()}the suite does not load")
    ids = [case.id for case in cases]
    if len(set(ids)) < len(ids):
        raise SystemExit(f"two checks are named {next(x for x in ids if ids.count(x) > 1)}")
    return [case.describe() for case in cases]


def schema_text() -> str:
    """The JSON Schema that lets editors complete and check a matrix."""
    schema = Matrix.model_json_schema()
    # The model describes a matrix after `include` and `extends`; a file need not repeat them.
    schema["required"] = ["version"]
    schema["anyOf"] = [{"required": ["platforms"]}, {"required": ["include"]}]
    complete = [
        {"required": schema["$defs"]["Platform"].pop("required")},
        {"required": ["extends"]},
    ]
    schema["if"] = {"required": ["include"]}
    schema["else"] = {"properties": {"platforms": {"additionalProperties": {"anyOf": complete}}}}
    schema["$defs"]["Identity"].pop("required")
    schema["patternProperties"] = {"^x-": {"description": "A place for anchors."}}
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema"
    return json.dumps(schema, indent=2, sort_keys=True) + "\n"


def catalogue_text() -> str:
    """The names of the formulas and libraries, for the host."""
    untried = sorted(name for name, each in LIBRARIES.items() if not each.tried)
    names = Catalogue(formulas=sorted(FORMULAS), libraries=sorted(LIBRARIES), untried=untried)
    return json.dumps(dataclasses.asdict(names), indent=1) + "\n"


def unexplained_changes(suite: MustPassList, same_meaning: Sequence[str] = ()) -> Iterator[str]:
    """The functions whose code has changed, with no new revision and no word on their meaning."""
    declared_same = matches_any(same_meaning)
    for function, (revision, fingerprint) in suite.versions.items():
        history = suite.history.get(function, {})
        newest, known = max(history.values(), default=0), history.get(fingerprint)
        if revision < newest:
            yield f"{function} has revision {revision}, required at least {newest}"
        elif revision == newest != known and not declared_same(function):
            yield f"{function} has changed, and still has revision {newest}"


def list_files(suite: MustPassList) -> dict[Path, str | None]:
    """The text of each file of today's list. None removes the file of a retired function."""
    folder = mustpass.LISTS / TODAY
    files: dict[Path, str | None] = dict.fromkeys(folder.glob("*/*.json"))
    for function, entry in suite.entries().items():
        files[folder / f"{function}.json"] = json.dumps(entry, indent=1) + "\n"
    return files


def main(check: bool, same_meaning: Sequence[str] = (), freeze: bool = False) -> None:
    stored = mustpass.list_for(TODAY)
    suite = MustPassList.of(SUITE_VERSION, "", collect_checks(), stored.history if stored else None)
    if changes := list(unexplained_changes(suite, same_meaning)):
        advice = (
            "If a check now accepts or refuses something else, raise `revision` in its @check,\n"
            "or in the record of the operator, the kernel or the formula.\n"
            "If not, run `nox -s generate -- --same-meaning 'FEATURE/FUNCTION'`; * is a wildcard."
        )
        raise SystemExit("\n".join([*changes, advice]))
    files = {**list_files(suite), CHECKOUT / "matrix.schema.json": schema_text()}
    files[CHECKOUT / "docs" / "reference.md"] = reference_text()
    files[CATALOGUE] = catalogue_text()
    if freeze:
        if (frozen := mustpass.LISTS / f"{SUITE_VERSION}.json").exists():
            raise SystemExit(f"edition {SUITE_VERSION} is frozen already")
        files[frozen] = suite.to_json()
    for path, text in files.items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            raise SystemExit(f"{path} is out of date; run `nox -s generate`")
        if text is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    about = "these functions have changed, and mean what they meant"
    parser.add_argument("--same-meaning", nargs="+", default=[], metavar="PATTERN", help=about)
    parser.add_argument("--freeze", action="store_true", help="freeze the newest edition")
    main(**vars(parser.parse_args()))
