"""Walks one file's syntax tree, and knows at each node which names and guards hold there."""

from __future__ import annotations

import abc
import ast
import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass

from conformance.scan.bindings import ANY_DEVICE, ANY_PLATFORM, Bindings, last_name, string_of
from conformance.scan.guards import Guards, leaves
from conformance.scan.layers import layer_of
from conformance.scan.source import Source
from conformance.scan.uses import Scan
from conformance.scan.vocabulary import NONE, Devices, Vocabulary

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(frozen=True, kw_only=True)
class Context:
    """What holds at a node."""

    bindings: Bindings
    scope: str = ""
    # What the conditions around it have proved.
    guards: Devices = NONE
    # The device types for which it is part of a device layer.
    layer: Devices = NONE
    # It is in a condition that stops the program on any other device.
    is_demanded: bool = False

    def knowing(self, guards: Devices) -> Context:
        return dataclasses.replace(self, guards=self.guards | guards) if guards else self


class Walker(abc.ABC):
    def __init__(self, source: Source, vocabulary: Vocabulary, scan: Scan) -> None:
        self._source, self._vocabulary, self._scan = source, vocabulary, scan
        self._parents: list[ast.AST] = []
        # A function's body runs after the code around it, and sees all that binds.
        self._later: list[tuple[ast.FunctionDef | ast.AsyncFunctionDef, Context]] = []
        self._imports: list[tuple[ast.alias, str, Context]] = []
        # Only these can hold a use, and passing over the others saves most of the time.
        self._lines = source.lines_with(vocabulary.traces)

    def walk(self, layer: Devices) -> None:
        if self._lines or layer:
            self._block(self._source.tree.body, Context(bindings=Bindings(), layer=layer))
        for function, context in self._later:
            if not self._may_hold_a_use(function):
                continue
            names = [x.arg for x in ast.walk(function.args) if isinstance(x, ast.arg)]
            bindings = context.bindings.new_child(dict.fromkeys(names))
            self._parents = [function]
            self._block(function.body, dataclasses.replace(context, bindings=bindings))
        self._parents = []

    @abc.abstractmethod
    def _look_at(self, node: ast.AST, context: Context) -> bool:
        """See a part of an expression. Return whether its own parts need no visit."""

    def _block(self, statements: Iterable[ast.stmt], context: Context) -> None:
        for statement in statements:
            self._parents.append(statement)
            context = context.knowing(self._statement(statement, context))
            self._parents.pop()

    def _statement(self, node: ast.stmt, context: Context) -> Devices:
        """Return what the statement proves to those after it."""
        guards = Guards(self._vocabulary, context.bindings)
        match node:
            case ast.If(test=test, body=body, orelse=other):
                passed, failed = guards.proved(test, True), guards.proved(test, False)
                is_demanded = bool(failed) and isinstance(body[-1], ast.Raise)
                self._visit(test, dataclasses.replace(context, is_demanded=is_demanded))
                self._block(body, context.knowing(passed))
                self._block(other, context.knowing(failed))
                return failed if leaves(body) else passed if leaves(other) else NONE
            case ast.Assert(test=test):
                self._visit(test, dataclasses.replace(context, is_demanded=True))
                return guards.proved(test, True)
            case ast.Match(subject=subject, cases=cases):
                self._visit(subject, context)
                for case in cases:
                    value = getattr(case.pattern, "value", None)
                    known = guards.of_value(value) if isinstance(value, ast.expr) else NONE
                    self._block(case.body, context.knowing(known))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._definition(node, context, guards)
            case ast.Import() | ast.ImportFrom():
                self._import(node, context)
            case (
                ast.Assign(targets=[target, *_], value=value)
                | ast.AnnAssign(target=target, value=ast.expr() as value)
            ):
                self._children(node, context)
                if isinstance(target, ast.Name):
                    self._bind(target.id, context.bindings.path_of(value) or value, context)
                return guards.by_mark(value) if last_name(target) == "pytestmark" else NONE
            case _:
                self._children(node, context)
        return NONE

    def _definition(self, node: Definition, context: Context, guards: Guards) -> None:
        layer = layer_of(node, self._vocabulary)
        inner = dataclasses.replace(
            context.knowing(NONE.union(*map(guards.by_mark, node.decorator_list))),
            scope=f"{context.scope}.{node.name}".lstrip("."),
            layer=context.layer | layer,
        )
        for decorator in node.decorator_list:
            self._visit(decorator, inner)
        context.bindings[node.name] = None
        if isinstance(node, ast.ClassDef):
            own = context.bindings.new_child()
            self._block(node.body, dataclasses.replace(inner, bindings=own))
            self._scan.layer_members.update(own.maps[0] if layer else ())
        else:
            self._visit(node.args, inner)
            self._later.append((node, inner))

    def _import(self, node: ast.Import | ast.ImportFrom, context: Context) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                path, top = alias.name, alias.name.partition(".")[0]
                self._bind(alias.asname or top, path if alias.asname else top, context)
            else:
                path = f"{'.' * node.level}{node.module or ''}.{alias.name}".removesuffix(".*")
                self._bind(alias.asname or alias.name, path, context)
                if path == "torch":
                    context.bindings.update({x: f"torch.{x}" for x in self._vocabulary.devices})
            self._imports.append((alias, path, context))

    def _bind(self, name: str, value: str | ast.expr, context: Context) -> None:
        """An alias that is chosen under a guard is right wherever it is used."""
        path, text = (value, "") if isinstance(value, str) else ("", string_of(value) or "")
        found = self._split(path)
        if found or path.startswith((ANY_DEVICE, ANY_PLATFORM)) or self._vocabulary.meanings(text):
            self._lines |= self._source.lines_with([name])
        if found and found[0] in context.guards:
            value = f"{ANY_DEVICE}.{found[1]}".rstrip(".")
        context.bindings[name] = None if text and context.guards else value

    def _children(self, node: ast.AST, context: Context) -> None:
        for field, value in ast.iter_fields(node):
            # An annotation runs nothing on a device.
            if field == "annotation":
                continue
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                self._block(value, context)
            else:
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST):
                        self._visit(child, context)

    def _visit(self, node: ast.AST, context: Context) -> None:
        if isinstance(node, ast.expr) and not self._may_hold_a_use(node):
            return
        if self._look_at(node, context) or isinstance(node, (ast.Constant, ast.Name)):
            return
        self._parents.append(node)
        if isinstance(node, (ast.IfExp, ast.BoolOp, ast.Dict, ast.List, ast.Tuple, ast.Set)):
            self._branches(node, context)
        else:
            self._children(node, context)
        self._parents.pop()

    def _branches(self, node: ast.expr, context: Context) -> None:
        """Visit an expression whose parts may guard each other."""
        guards = Guards(self._vocabulary, context.bindings)
        match node:
            case ast.IfExp(test=test, body=body, orelse=other):
                self._visit(test, context)
                self._visit(body, context.knowing(guards.proved(test, True)))
                self._visit(other, context.knowing(guards.proved(test, False)))
            case ast.BoolOp(op=operator, values=values):
                for value in values:
                    self._visit(value, context)
                    context = context.knowing(guards.proved(value, isinstance(operator, ast.And)))
            case ast.Dict(keys=keys, values=values):
                owners = [guards.of_value(key) if key else NONE for key in keys]
                is_table = len(set(owners) - {NONE}) > 1
                for key, value, owner in zip(keys, values, owners, strict=True):
                    if key:
                        self._visit(key, context.knowing(owner) if is_table else context)
                    is_device = string_of(key) in self._vocabulary.devices
                    self._visit(value, context.knowing(owner) if is_table or is_device else context)
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                # One that names several vendors is a choice among them.
                owners = [guards.of_value(item) for item in items]
                is_table = len(set(owners) - {NONE}) > 1 and not context.is_demanded
                for item, owner in zip(items, owners, strict=True):
                    self._visit(item, context.knowing(owner) if is_table else context)

    def _split(self, path: str) -> tuple[str, str] | None:
        """The device type and the member in a path such as `torch.cuda.amp.autocast`."""
        top, _, rest = path.partition(".")
        device, _, member = rest.partition(".")
        return (device, member) if top == "torch" and device in self._vocabulary.devices else None

    def _may_hold_a_use(self, node: ast.expr | ast.stmt) -> bool:
        return not self._lines.isdisjoint(range(node.lineno, (node.end_lineno or 0) + 1))

    @property
    def _statement_now(self) -> ast.stmt | None:
        return next((x for x in reversed(self._parents) if isinstance(x, ast.stmt)), None)
