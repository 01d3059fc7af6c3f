"""What keeps the features apart, and the faults on the vendor's side."""

import ast
import re

from lab import CHECKOUT

from conformance.features import FEATURES

SUITE = CHECKOUT / "conformance" / "suite"
FOLDERS = {feature.replace("-", "_") for feature in FEATURES}
FRAMEWORKS = {"frameworks", "verl", "twinkle", "roll", "relax", "megatron", "models"}
# The means to state an attention problem and put it to a kernel, which other features need too.
PUBLIC = tuple(
    f"attention_mask.{x}." for x in ("masks", "adapters", "problems", "attempts", "comparisons")
)


def names_used(path):
    """The dotted names that a module imports anywhere, or has in a string for `load`."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value.replace(":", ".")


def used_from_suite(path):
    names = (f"{name}.".partition("conformance.suite.") for name in names_used(path))
    return [rest for before, found, rest in names if found and not before]


def test_no_feature_uses_the_helpers_of_another():
    strangers = []
    for path in SUITE.rglob("*.py"):
        owner = path.relative_to(SUITE).parts[0]
        closed = (FOLDERS if owner in FRAMEWORKS else FOLDERS | FRAMEWORKS) - {owner}
        strangers += [
            (owner, path.name, name)
            for name in used_from_suite(path)
            if name.partition(".")[0] in closed and not name.startswith(PUBLIC)
        ]
    assert strangers == []


def test_no_fault_patches_the_suite():
    """A framework's handle only leads to the framework's code."""
    paths = list((CHECKOUT / "conformance" / "sim" / "faults").glob("*.py"))
    handle = re.compile(r"frameworks\.access\.[A-Z]+\.")
    assert paths
    for path in paths:
        assert [name for name in used_from_suite(path) if not handle.fullmatch(name)] == [], path
        assert "conformance.sim.standins.adapters" not in " ".join(names_used(path)), path
        assert not re.search(r"patch\.\w+\(\s*[A-Z]+,", path.read_text()), path


def test_the_suite_reads_the_fault_only_to_pass_it_to_a_new_process():
    readers = {
        (path.name, getattr(definition, "name", None))
        for path in SUITE.rglob("*.py")
        for definition in ast.parse(path.read_text()).body
        for node in ast.walk(definition)
        if isinstance(node, ast.Attribute) and node.attr == "fault"
    }
    assert readers == {("visible_devices.py", "set_up_process")}
