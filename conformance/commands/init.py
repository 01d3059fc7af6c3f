"""conformance init"""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path

from conformance.adoption.repository import Repository
from conformance.adoption.workflow import ACTIONLINT, CALLER, COPY, Origin, workflows
from conformance.ci.jobs import platform_names
from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import PUBLISHED
from conformance.evidence.table import build_table
from conformance.matrix import Matrix, load_matrix
from conformance.matrix.loading import shipped_path
from conformance.render.markdown import render_brief
from conformance.render.readme import BRIEF, END, START, Readme

MATRIX = """\
# Shipped platforms, with their images and waivers. `conformance list` shows them.
version: 1
include: {include}
"""
NOXFILE = """\
from conformance.sessions import add_sessions

add_sessions()
"""
# These need no hardware, so that anyone can try the sessions.
ALWAYS = ("cpu", "sim")
IGNORED = (".nox/", "/__pycache__/", "reports/local/", "reports/shadow/")
LINTER_SETTINGS = (".github/actionlint.yaml", ".github/actionlint.yml")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "the repository; default: the current folder"
    add("folder", nargs="?", type=Path, default=Path(), metavar="DIR", help=about)
    about = "the platforms to include, such as npu,metax; default: all shipped ones"
    add("--platforms", default="", metavar="LIST", help=about)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    shipped = load_matrix(shipped_path())
    chosen = [] if options.platforms == "all" else platform_names(shipped, options.platforms)
    names = list(dict.fromkeys([*chosen, *ALWAYS])) if chosen else list(shipped.platforms)
    repository, origin = Repository.at(options.folder), Origin.find()
    if repository.has("matrix.yaml"):
        shipped = load_matrix(repository.top / "matrix.yaml", check_paths=False)
        names = list(shipped.platforms)

    include = f"[{', '.join(names)}]" if chosen else "all"
    repository.create("matrix.yaml", MATRIX.format(include=include))
    repository.create("noxfile.py", NOXFILE)
    _add_workflows(repository, origin)
    _add_table(repository, render_brief(build_table(shipped, [], names)))
    _add_ignore_rules(repository)

    advice = list(_advice(repository, origin, [name for name in chosen if name not in names]))
    changes = [f"{'added to' if repository.has(x) else 'wrote'} {x}" for x in repository.additions]
    repository.write()
    print(*(changes or ["nothing to change"]), *(f"to do: {line}" for line in advice), sep="\n")
    return ExitCode.OK


def _add_workflows(repository: Repository, origin: Origin) -> None:
    for path, text in ({} if repository.has(CALLER) else workflows(origin)).items():
        repository.create(path, text)
    if COPY in repository.additions and not any(map(repository.has, LINTER_SETTINGS)):
        repository.create(LINTER_SETTINGS[0], ACTIONLINT)


def _add_table(repository: Repository, table: str) -> None:
    found = sorted(x.name for x in repository.top.iterdir() if x.stem.lower() == "readme")
    # Beside a README.rst, a new README.md would take its place on GitHub.
    other = "HARDWARE.md" if found else "README.md"
    name = next((each for each in found if each.lower().endswith(".md")), other)
    with contextlib.suppress(UsageError):
        Readme.read(repository.top / name)
        return
    if not {START.encode(), END.encode()} & set(repository.read(name).splitlines()):
        repository.append(name, f"## Hardware support\n\n{START}\n\n{BRIEF}\n\n{table}\n{END}\n")


def _add_ignore_rules(repository: Repository) -> None:
    rules = [rule for rule in IGNORED if not repository.ignores(f"{rule.lstrip('/')}file")]
    if repository.ignores(f"{PUBLISHED}/npu/run/run.json"):
        # git does not look into an ignored folder, so `reports` must be opened first.
        opened = ["!/reports/", "/reports/*"] if repository.ignores("reports/file") else []
        rules += [*opened, f"!/{PUBLISHED}/", f"!/{PUBLISHED}/**"]
    present = repository.read(".gitignore").split()
    if rules := [rule for rule in rules if rule.encode() not in present]:
        repository.append(".gitignore", "".join(f"{x}\n" for x in ["# rl-conformance", *rules]))


def _advice(repository: Repository, origin: Origin, left_out: list[str]) -> Iterator[str]:
    if left_out:
        yield f"matrix.yaml is kept as it is; add {', '.join(left_out)} to its `include`"
    if repository.has("noxfile.py") and b"add_sessions" not in repository.read("noxfile.py"):
        lines = "".join(f"\n  {line}" for line in NOXFILE.splitlines() if line)
        yield f"noxfile.py is kept as it is; add these lines to it:{lines}"
    if repository.has(CALLER) and f"uses: ./{COPY}".encode() not in repository.read(CALLER):
        yield f"{CALLER} is kept as it is; rename it and run this again to get the workflow"
    if CALLER in repository.additions:
        yield "try it with `nox -s conformance-sim -- --tier smoke`, and commit these files"
        yield "once a runner is up, set the repository variable CONFORMANCE_PLATFORMS, as npu"
        if not origin.repository:
            ref = "" if origin.commit else ", and CONFORMANCE_HARNESS_REF to a commit of it"
            yield f"set CONFORMANCE_HARNESS to this harness's OWNER/NAME on GitHub{ref}"
