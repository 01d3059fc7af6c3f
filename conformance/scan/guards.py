"""What a condition proves about the device."""

from __future__ import annotations

import ast
from dataclasses import dataclass

from conformance.scan.bindings import Bindings, last_name, string_of
from conformance.scan.vocabulary import NONE, Devices, Vocabulary, words

# Members that any build of torch answers, whatever its device.
PROBES = ("is_available", "is_initialized", "device_count")
# A flag's name holds a vendor and otherwise only these, as `is_cuda_available` does.
_FLAG_WORDS = {"is", "has", "have", "use", "using", "on", "with", "torch", "device", "platform"}
_FLAG_WORDS |= {"available", "alike", "enabled", "supported"}
_SKIPS_IF = {"skipif": False, "skipIf": False, "skipUnless": True}
_LEAVES = ("skip", "skipTest", "exit", "fail")
MOST_ALIASES = 8


@dataclass(frozen=True)
class Guards:
    """Its results hold device types, and `.NAME` where a module is known to have that member."""

    vocabulary: Vocabulary
    bindings: Bindings

    def proved(self, test: ast.expr, outcome: bool, depth: int = 0) -> Devices:
        """What is known where `test` had this outcome."""
        match test:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self.proved(operand, not outcome, depth)
            case ast.NamedExpr(value=value) | ast.Call(func=ast.Name(id="bool"), args=[value]):
                return self.proved(value, outcome, depth)
            case ast.BoolOp(op=operator, values=values):
                parts = [self.proved(value, outcome, depth) for value in values]
                all_hold = isinstance(operator, ast.And) == outcome
                return NONE.union(*parts) if all_hold else parts[0].intersection(*parts)
            case ast.Compare(left=left, ops=[operator], comparators=[right]):
                return self._compared(left, operator, right, outcome)
        bound = self.bindings.value_of(test)
        if bound and depth < MOST_ALIASES and (known := self.proved(bound, outcome, depth + 1)):
            return known
        return self._asked(test) if outcome else NONE

    def by_mark(self, mark: ast.expr) -> Devices:
        """What a test's decorator, or `pytestmark`, proves."""
        match self.bindings.value_of(mark) or mark:
            case ast.List(elts=marks) | ast.Tuple(elts=marks):
                return NONE.union(*(self.by_mark(x) for x in marks if isinstance(x, ast.Call)))
            case ast.Call(func=function, args=[test, *_]) if last_name(function) in _SKIPS_IF:
                return self.proved(test, _SKIPS_IF[last_name(function)])
        name = last_name(mark)
        return self.vocabulary.named_by(name) if name.startswith("require") else NONE

    def of_value(self, node: ast.expr) -> Devices:
        """The device types that a string stands for, or that all strings of a collection do."""
        node = self.bindings.value_of(node) or node
        if isinstance(node, ast.Call) and last_name(node) == "device" and node.args:
            node = node.args[0]
        items = node.elts if isinstance(node, (ast.List, ast.Tuple, ast.Set)) else [node]
        owners = [self.vocabulary.owners(string_of(item) or "") for item in items]
        return owners[0].intersection(*owners) if owners else NONE

    def _compared(
        self, left: ast.expr, operator: ast.cmpop, right: ast.expr, outcome: bool
    ) -> Devices:
        if devices := self.of_value(left) | self.of_value(right):
            return devices if isinstance(operator, (ast.Eq, ast.In)) == outcome else NONE
        if not isinstance(right, ast.Constant):
            # As in `torch.cuda.device_count() >= world_size`.
            is_enough = isinstance(operator, (ast.Gt, ast.GtE))
            is_ordered = is_enough or isinstance(operator, (ast.Lt, ast.LtE))
            return self._asked(left) if is_ordered and is_enough == outcome else NONE
        is_equal = isinstance(operator, (ast.Eq, ast.Is))
        if is_equal or isinstance(operator, (ast.NotEq, ast.IsNot)):
            is_positive = is_equal == bool(right.value)
        else:
            is_positive = isinstance(operator, (ast.Gt, ast.GtE))
        return self._asked(left) if is_positive == outcome else NONE

    def _asked(self, test: ast.expr) -> Devices:
        """What a true probe or flag proves."""
        match test:
            case ast.Call(func=ast.Name(id="hasattr" | "getattr"), args=[owner, name, *_]):
                text = string_of(name) or ""
                if self.bindings.path_of(owner) == "torch":
                    # Every build has torch.cuda.
                    return (self.vocabulary.devices & {text}) - {"cuda"}
                return self._flag(text) | {f".{text}"}
            case ast.Call(func=ast.Attribute(attr="startswith"), args=[prefix]):
                return self.of_value(prefix)
        path = self.bindings.path_of(test.func if isinstance(test, ast.Call) else test)
        match path.split("."):
            case ["torch", "version", build]:
                return self.vocabulary.names.get(build, NONE)
            case [*_, module, member] if member in PROBES and module in self.vocabulary.devices:
                return frozenset([module])
        if isinstance(value := self.bindings.value_of(test), ast.Call):
            return self._flag(last_name(test)) or self._flag(last_name(value))
        return self._flag(last_name(test))

    def _flag(self, name: str) -> Devices:
        rest = set(words(name)) - _FLAG_WORDS
        if rest == {"gpu"} and "available" in words(name):
            return frozenset(["cuda"])
        return self.vocabulary.names.get(rest.pop(), NONE) if len(rest) == 1 else NONE


def leaves(block: list[ast.stmt]) -> bool:
    """Say whether the code after this block is never reached from it."""
    match block[-1:]:
        case [ast.Return() | ast.Raise() | ast.Continue() | ast.Break()]:
            return True
        case [ast.Expr(value=ast.Call(func=function))]:
            return last_name(function) in _LEAVES
    return False
