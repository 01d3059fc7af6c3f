"""What keeps the host free of torch, the target free of the host, and derived files current."""

import ast
import re
import subprocess
import sys

import pytest
from lab import CHECKOUT

from conformance import __version__
from conformance.evidence.files import file_digest
from conformance.features import NEWEST_EDITION

# Integrations import their framework inside a check; this is about what loads with a module.
TARGET_MAY_IMPORT = (
    "torch",
    "pytest",
    "conformance.protocol",
    "conformance.runtime",
    "conformance.oracles",
    "conformance.suite",
    "conformance.features",
)


# Both sides have these, which import only the standard library.
SHARED = ("protocol", "features", "errors", "text", "__version__")
HOST = ("matrix", "evidence", "render", "launch", "ci", "scan", "adoption", "bench.points")
# What each part of the package may import besides.
LAYERS = {
    **dict.fromkeys(("protocol", "features", "errors", "text"), ()),
    "matrix": (),
    "evidence": ("matrix", "bench.points"),
    "render": ("matrix", "evidence", "bench.points"),
    "launch": ("matrix", "evidence", "render.progress"),
    "ci": ("matrix", "evidence", "render"),
    "scan": ("matrix", "evidence.files", "evidence.redaction", "render.marks", "ci.github"),
    "commands": HOST,
    "adoption": ("scan.files",),
    "sessions": ("launch.environments",),
    "cli": ("matrix", "commands"),
    "runtime": (),
    "oracles": (),
    "suite": ("runtime", "oracles"),
    "bench": ("runtime", "oracles", "suite"),
    "reproduce": ("runtime", "oracles", "suite"),
    "shadow": ("runtime", "oracles", "suite", "reproduce"),
    "api": ("runtime", "oracles"),
    "sim": ("oracles", "suite.attention_mask", "suite.frameworks.access", "suite.operators.corpus"),
    "tracing": ("oracles", "suite.operators.corpus"),
    # These run both sides in one process.
    "generate": ("matrix", "evidence", "runtime"),
    "debugger": ("matrix", "launch", "runtime"),
    "debugging": ("debugger", "runtime"),
    "__init__": (),
    "__main__": ("cli",),
}


def imports_of(path):
    return imports_in(ast.parse(path.read_text()).body)


def imports_in(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", ["protocol", "runtime", "oracles", "suite", "bench"])
def test_the_target_side_imports_only_torch_pytest_and_the_standard_library(folder):
    allowed_here = (*TARGET_MAY_IMPORT, f"conformance.{folder}")
    strangers = [
        (path.name, name)
        for path in (CHECKOUT / "conformance" / folder).rglob("*.py")
        for name in imports_of(path)
        if name.partition(".")[0] not in sys.stdlib_module_names
        and not any(f"{name}.".startswith(f"{allowed}.") for allowed in allowed_here)
    ]
    assert strangers == []


def test_each_layer_imports_only_those_below_it():
    package, found = CHECKOUT / "conformance", []
    for path in package.rglob("*.py"):
        owner = path.relative_to(package).parts[0].removesuffix(".py")
        nodes = ast.walk(ast.parse(path.read_text()))
        for name in (x for x in imports_in(nodes) if x.startswith("conformance.")):
            allowed = (owner, *SHARED, *LAYERS[owner])
            if not any(f"{name}.".startswith(f"conformance.{each}.") for each in allowed):
                found.append((str(path.relative_to(package)), name))
    assert found == []


def test_the_oracles_import_only_torch():
    paths = (CHECKOUT / "conformance" / "oracles").rglob("*.py")
    names = {x for path in paths for x in imports_in(ast.walk(ast.parse(path.read_text())))}
    others = {x for x in names if not x.startswith("conformance.oracles.")}
    assert {x.partition(".")[0] for x in others} - sys.stdlib_module_names == {"torch"}


def test_no_command_imports_torch():
    code = (
        "import importlib, sys, conformance.cli as cli\n"
        "for name, _ in cli.COMMANDS.values():\n"
        "    importlib.import_module('conformance.commands.' + name)\n"
        "print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT) == b"False\n"


def test_generated_files_are_current():
    command = [sys.executable, "-m", "conformance.generate", "--check"]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_checks_reach_the_device_through_the_device_layer():
    sources = (CHECKOUT / "conformance" / "suite").rglob("*.py")
    direct = re.compile(r"rank\.module\.|device_module\(|torch\.(cuda|npu|xpu)\.\w+\(")
    assert [path.name for path in sources if direct.search(path.read_text())] == []


@pytest.mark.parametrize(
    ("edition", "digest"),
    [
        (1, "72302ff6e679963915e56ac826db7be5a28a0226b5d28785e65b07770c339f46"),
        (2, "403cec7dee42751ff8f7841aac48734145ef6e7ad2fb1952b95880ca93a014f4"),
    ],
)
def test_a_frozen_list_is_untouched(edition, digest):
    content = (CHECKOUT / f"conformance/evidence/lists/{edition}.json").read_bytes()
    assert file_digest(content) == digest


def test_the_changelog_starts_with_this_version_and_its_edition():
    heading = re.search(r"^## .*", (CHECKOUT / "CHANGELOG.md").read_text("utf-8"), re.M)[0]
    assert heading == f"## {__version__} (edition {NEWEST_EDITION})"
