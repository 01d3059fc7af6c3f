"""Whether a string, where it stands, means a device, a backend, a Ray resource or a mask."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass

from conformance.scan.bindings import Bindings, last_name, string_of
from conformance.scan.uses import Rule
from conformance.scan.vocabulary import words

# A place means a rule if its name holds one of these words.
_WORDS = {
    Rule.DEVICE: {"device", "devices", "dev", "location", "accelerator", "to", "autocast"},
    Rule.BACKEND: {"backend", "backends", "comm", "group", "pg"},
    Rule.RESOURCE: {"resource", "resources", "bundle", "bundles", "accelerator", "ray"},
}
# Their arguments are for people.
_MESSAGES = {"print", "debug", "info", "warn", "warning", "error", "exception", "critical", "log"}
_MESSAGES |= {"help", "description", "msg", "message", "reason", "skip", "id", "ids"}
# The first argument names what the others are a default for.
_LOOKUPS = ("get", "getenv", "pop", "setdefault", "getattr", "setattr", "add_argument", "setenv")
_PASSED_ON = (ast.BoolOp, ast.BinOp, ast.List, ast.Tuple, ast.Set, ast.ListComp, ast.Starred)


@dataclass(frozen=True)
class Place:
    # The name of what receives the string: a parameter, a variable, a key or a function.
    label: str = ""
    is_key: bool = False
    is_compared: bool = False
    goes_to_torch: bool = False

    def means(self, rule: Rule, text: str) -> bool:
        label = words(self.label)
        if self.label in _MESSAGES or label[-1:] == ("error",):
            return False
        if rule is Rule.MASK or (":" in text and rule in (Rule.DEVICE, Rule.BACKEND)):
            return True
        if rule is Rule.RESOURCE:
            return self.is_key or not _WORDS[rule].isdisjoint(label)
        is_type = self.is_compared and label == ("type",)
        return self.goes_to_torch or is_type or not _WORDS[rule].isdisjoint(label)


def place_of(node: ast.AST, parents: Sequence[ast.AST], bindings: Bindings) -> Place | None:
    """Follow a value outwards to what receives it. None means that nothing does."""
    for depth in reversed(range(len(parents))):
        match parent := parents[depth]:
            case ast.Attribute(attr="format") | ast.IfExp():
                pass
            case ast.Call(func=function) if function is node:
                pass
            case ast.Call():
                if last_name(parent) not in ("str", "field", "Field"):
                    return _argument(node, parent, bindings)
            case ast.keyword(arg="default" | "value"):
                pass
            case ast.keyword(arg=name):
                return Place(name or "")
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                return Place(last_name(target))
            case ast.Dict(keys=keys, values=values):
                if node in keys:
                    # A resource has an amount, and a column of a report has a text.
                    return Place(is_key=string_of(values[keys.index(node)]) is None)
                return Place(string_of(keys[values.index(node)]) or "")  # type: ignore[arg-type]
            case ast.Subscript(slice=key) if key is node:
                return Place(is_key=True)
            case ast.Compare(left=left, comparators=[right, *_]):
                other = right if node is left else left
                return Place(last_name(other), is_compared=True)
            case ast.arguments():
                return Place(_parameter_with_default(node, parent))
            case ast.Return():
                functions = (ast.FunctionDef, ast.AsyncFunctionDef)
                names = [x.name for x in parents[:depth] if isinstance(x, functions)]
                return Place(names[-1] if names else "")
            case _ if not isinstance(parent, _PASSED_ON):
                return None
        node = parent
    return None


def _argument(node: ast.AST, call: ast.Call, bindings: Bindings) -> Place:
    name, first = last_name(call), call.args[0] if call.args else None
    if name in _LOOKUPS:
        if node is first:
            return Place(is_key=name != "add_argument")
        keys = [text for each in call.args if each is not node and (text := string_of(each))]
        return Place(" ".join(keys))
    if name == "startswith" and isinstance(call.func, ast.Attribute):
        return Place("device", is_compared=True)
    if name == "hasattr":
        return Place()
    return Place(name, goes_to_torch=bindings.path_of(call.func).startswith("torch."))


def _parameter_with_default(node: ast.AST, given: ast.arguments) -> str:
    positional = [*given.posonlyargs, *given.args]
    pairs = [
        *zip(reversed(positional), reversed(given.defaults), strict=False),
        *zip(given.kwonlyargs, given.kw_defaults, strict=True),
    ]
    return next((parameter.arg for parameter, default in pairs if default is node), "")
