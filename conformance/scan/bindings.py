"""What the names in a file stand for: imported modules, their aliases, and simple values."""

from __future__ import annotations

import ast
import re
from collections import ChainMap

# Stand for the module of whichever device is in use, and for an object that forwards to it.
ANY_DEVICE, ANY_PLATFORM = "torch.DEVICE", "PLATFORM"
_GIVES_MODULE = re.compile(r"_?(get_)?(torch_)?device_module|get_torch_device")


class Bindings(ChainMap[str, "str | ast.expr | None"]):
    """By name: a dotted path, the expression that was assigned, or None if it is unknown."""

    def path_of(self, node: ast.AST) -> str:
        """The dotted path that an expression stands for, or nothing."""
        match node:
            case ast.Name(id="current_platform"):
                return ANY_PLATFORM
            case ast.Name(id=name):
                if isinstance(bound := self.get(name, "torch" if name == "torch" else None), str):
                    return bound
                return ANY_DEVICE if _GIVES_MODULE.fullmatch(name) else ""
            case ast.Attribute(value=owner, attr=name):
                if name.endswith("device_module") and "get" not in name:
                    return ANY_DEVICE
                return f"{path}.{name}" if (path := self.path_of(owner)) else ""
            case ast.Call(func=ast.Name(id="getattr"), args=[owner, name, *_]):
                path, text = self.path_of(owner), string_of(name)
                if text is None:
                    return ANY_DEVICE if path == "torch" else ""
                return f"{path}.{text}" if path else ""
            case ast.Call(func=function, args=arguments):
                if last_name(function) == "import_module" and arguments:
                    return string_of(arguments[0]) or ""
                return ANY_DEVICE if _GIVES_MODULE.fullmatch(last_name(function)) else ""
        return ""

    def value_of(self, node: ast.AST) -> ast.expr | None:
        """The expression that was last assigned to a plain name."""
        bound = self.get(node.id) if isinstance(node, ast.Name) else None
        return None if isinstance(bound, str) else bound


def last_name(node: ast.AST | None) -> str:
    """The last word of `a.b`, `a.b()` or `a["b"]`."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Call(func=function):
            return last_name(function)
        case ast.Subscript(value=owner, slice=key):
            return string_of(key) or last_name(owner)
    return ""


def string_of(node: ast.AST | None) -> str | None:
    """The text of a literal string. The fields of an f-string become `{}`."""
    if isinstance(node, ast.JoinedStr):
        return "".join(string_of(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
