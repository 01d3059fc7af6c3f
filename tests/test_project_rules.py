"""What keeps the host free of torch, the target free of the host, and derived files current."""

import ast
import functools
import graphlib
import re
import subprocess
import sys

import pytest
from lab import CHECKOUT

from conformance import __version__
from conformance.evidence.files import file_digest
from conformance.features import NEWEST_EDITION

PACKAGE = CHECKOUT / "conformance"
# Integrations import their framework inside a check; this is about what loads with a module.
TARGET_MAY_IMPORT = (
    "torch",
    "pytest",
    "conformance.protocol",
    "conformance.runtime",
    "conformance.oracles",
    "conformance.suite",
    "conformance.features",
    "conformance.errors",
)


# Both sides have these, which import only the standard library.
SHARED = ("protocol", "features", "errors", "text", "__version__")
HOST = (
    "curves",
    "matrix",
    "evidence",
    "render",
    "launch",
    "ci",
    "scan",
    "adoption",
    "bench.points",
)
KERNEL_RECORDS = ("formula", "kernel", "libraries", "signatures")
# What each part of the package may import besides.
LAYERS = {
    **dict.fromkeys(("protocol", "features", "errors", "text"), ()),
    "curves": (),
    "matrix": ("curves",),
    "evidence": ("curves", "matrix", "bench.points"),
    "render": ("curves", "matrix", "evidence", "bench.points"),
    "launch": ("matrix", "evidence", "render.progress", "render.marks"),
    "ci": ("matrix", "evidence", "render"),
    "scan": ("matrix", "evidence.files", "evidence.redaction", "render.marks", "ci.github"),
    "commands": HOST,
    "adoption": ("scan.files",),
    "sessions": ("launch.environments",),
    "cli": ("matrix", "commands"),
    "runtime": tuple(f"oracles.{x}" for x in ("host_kernels", *KERNEL_RECORDS)),
    "oracles": (),
    "suite": ("runtime", "oracles"),
    "bench": ("runtime", "oracles", "suite"),
    "reproduce": ("runtime", "oracles", "suite"),
    "shadow": ("runtime", "oracles", "suite", "reproduce"),
    "target": (
        "runtime",
        "bench.driver",
        "reproduce.driver",
        "shadow.culprits",
        "shadow.driver",
        "shadow.saved_calls",
    ),
    "api": ("runtime", "oracles"),
    "sim": ("oracles", "suite.attention_mask", "suite.frameworks.access", "suite.operators.corpus"),
    "tracing": ("oracles", "suite.operators.corpus"),
    # These run both sides in one process.
    "generate_reference": ("cli", "matrix"),
    "generate": ("matrix", "evidence", "runtime", "oracles", "generate_reference"),
    "debugger": ("matrix", "launch", "runtime"),
    "debugging": ("debugger", "runtime"),
    "__init__": (),
    "__main__": ("cli",),
}
# Paths in strings that the module never loads.
ONLY_NAMED = {
    # The host starts the target in another process.
    ("conformance.launch.interpreter", "conformance.target"),
    # A frame of the simulator is not the check's own.
    ("conformance.runtime.replies", "conformance.sim"),
    # An error names the module that could not be built.
    ("conformance.sim.build", "conformance.sim.torch_sim"),
}


def imports_of(path):
    return imports_in(ast.parse(path.read_text()).body)


def imports_in(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", ["protocol", "runtime", "oracles", "suite", "bench", "target"])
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


@functools.cache
def modules():
    """Return the syntax tree of each of the package's modules, by name."""
    paths = {path.relative_to(CHECKOUT).with_suffix(""): path for path in PACKAGE.rglob("*.py")}
    return {
        ".".join(name.parts).removesuffix(".__init__"): ast.parse(path.read_text())
        for name, path in paths.items()
    }


def part_of(module):
    return module.split(".")[1] if "." in module else "__init__"


def names_used_by(module):
    """Return what a module imports, even inside a function, or names by its path in a string."""
    nodes = list(ast.walk(modules()[module]))
    texts = [x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)]
    paths = [x.replace(":", ".") for x in texts if re.fullmatch(r"conformance[\w.]+(:[\w.]+)?", x)]
    # A path that ends in a dot is a prefix to compare with.
    loaded = [x for x in paths if not x.endswith(".") and (module, x) not in ONLY_NAMED]
    return {x for x in (*imports_in(nodes), *loaded) if x.startswith("conformance.")}


def module_with(name):
    return name if name in modules() else module_with(name.rpartition(".")[0])


def test_each_layer_imports_only_those_below_it():
    upward = {
        (module, name)
        for module in modules()
        for name in names_used_by(module)
        for allowed in [(part_of(module), *SHARED, *LAYERS[part_of(module)])]
        if not any(f"{name}.".startswith(f"conformance.{each}.") for each in allowed)
    }
    assert upward == set()


def test_no_modules_import_each_other():
    uses = {x: {module_with(name) for name in names_used_by(x)} - {x} for x in modules()}
    # Its error lists the modules of a cycle.
    graphlib.TopologicalSorter(uses).prepare()


def is_private(name):
    return re.fullmatch(r"_[A-Za-z]\w*", str(name)) is not None


def names_bound_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(getattr(node, "ctx", None), ast.Store):
            yield getattr(node, "id", None) or getattr(node, "attr", None)


def names_taken_in(tree):
    """Yield each name that is imported, read or patched, with the text of what it is taken from."""
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=owner, names=aliases):
                yield from ((owner, alias.name) for alias in aliases)
            case ast.Attribute(value=owner, attr=name) if is_private(name):
                yield ast.unparse(owner), name
            # As `getattr`, `patch.setattr` and `mock.patch.object` take them.
            case ast.Call(args=[ast.Name(id=owner), ast.Constant(value=name), *_]):
                yield owner, name


def test_no_part_uses_a_private_name_of_another():
    bound = {name: set(filter(is_private, names_bound_in(x))) for name, x in modules().items()}
    taken = set()
    for module, tree in modules().items():
        part = part_of(module)
        own = set().union(*(names for other, names in bound.items() if part_of(other) == part))
        theirs = set().union(*(bound[module_with(name)] for name in names_used_by(module))) - own
        imported = {name.rpartition(".")[2]: name for name in imports_in(ast.walk(tree))}
        for owner, name in names_taken_in(tree):
            origin = imported.get(owner, owner)
            if origin.startswith("conformance."):
                is_foreign = part_of(origin) != part and is_private(name)
            else:
                # An object's type is unknown here, so its attribute is told by who defines it.
                is_foreign = name in theirs
            if is_foreign:
                taken.add(f"{module}: {owner}.{name}")
    assert not taken, "\n".join(sorted(taken))


def test_no_command_changes_its_parsed_options():
    changes = []
    for module in (x for x in modules() if part_of(x) in ("cli", "commands")):
        nodes = list(ast.walk(modules()[module]))
        parameters = (x for x in nodes if isinstance(x, ast.arg) and x.annotation)
        names = {
            "options",
            *(x.arg for x in parameters if "Namespace" in ast.unparse(x.annotation)),
        }
        for node in nodes:
            match node:
                case ast.Attribute(value=ast.Name(id=name), ctx=ast.Store() | ast.Del()):
                    changes += [f"{module}:{node.lineno}"] if name in names else []
                case ast.Call(func=ast.Name(id="setattr" | "delattr")):
                    changes.append(f"{module}:{node.lineno}")
    assert changes == []


def test_a_container_starts_the_same_entry_point_as_an_interpreter():
    (module,) = re.findall(r" -m (\S+)", (PACKAGE / "launch" / "enter.sh").read_text())
    assert ("conformance.launch.interpreter", module) in ONLY_NAMED
    assert f"{module}.__main__" in modules()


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
        (3, "077fcf3d46ded3e0db4adc2e75f50f18c7f938ec9b9694db51e88bc9eac3eb3d"),
    ],
)
def test_a_frozen_list_is_untouched(edition, digest):
    content = (CHECKOUT / f"conformance/evidence/lists/{edition}.json").read_bytes()
    assert file_digest(content) == digest


def test_the_changelog_starts_with_this_version_and_its_edition():
    heading = re.search(r"^## .*", (CHECKOUT / "CHANGELOG.md").read_text("utf-8"), re.M)[0]
    assert heading == f"## {__version__} (edition {NEWEST_EDITION})"
