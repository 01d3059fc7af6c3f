"""Gives Python's own syntax the meaning that it has in a compiled kernel.

There `and`, `or`, `not`, `min` and `max` work on each element, and a loop's index is a tensor.
"""

import ast
import functools
import operator
from collections.abc import Callable, Iterator
from typing import Any

from conformance.sim.interpreter.stock import interpreter, np, semantic, tensor_of, tl


def _connective(is_and: bool, *operands: Callable[[], Any]) -> Any:
    tensors = []
    for operand in operands:
        value = operand()
        if isinstance(value, tl.tensor):
            tensors.append(value)
        elif bool(value) is not is_and:
            # A constant settles it, and what follows may not even be valid.
            return value
    join = semantic.logical_and if is_and else semantic.logical_or
    return functools.reduce(join, tensors) if tensors else value


def _negation(value: Any) -> Any:
    return semantic.not_(value) if isinstance(value, tl.tensor) else not value


def _extreme(function: Callable[..., Any], *values: Any, **options: Any) -> Any:
    if function not in (min, max) or not any(isinstance(x, tl.tensor) for x in values):
        return function(*values, **options)
    pairwise = tl.minimum if function is min else tl.maximum
    return functools.reduce(functools.partial(pairwise, **options), values)


def _indices(*bounds: Any, **options: Any) -> Iterator[Any]:
    is_wide = any(semantic.to_tensor(bound).dtype.primitive_bitwidth == 64 for bound in bounds)
    stored, dtype = (np.int64, tl.int64) if is_wide else (np.int32, tl.int32)
    for index in tl.range(*map(operator.index, bounds), **options):
        yield tensor_of(stored(index), dtype)


def _name_of(helper: Callable[..., Any]) -> ast.Name:
    return ast.Name(f"_repaired{helper.__name__}", ast.Load())


class _Rewriter(ast.NodeTransformer):
    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        none = ast.arguments(posonlyargs=[], args=[], kwonlyargs=[], kw_defaults=[], defaults=[])
        operands = [ast.Lambda(none, self.visit(value)) for value in node.values]
        is_and = ast.Constant(isinstance(node.op, ast.And))
        return ast.Call(_name_of(_connective), [is_and, *operands], [])

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        is_not = isinstance(node.op, ast.Not)
        return ast.Call(_name_of(_negation), [node.operand], []) if is_not else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in ("min", "max"):
            node.func, node.args = _name_of(_extreme), [node.func, *node.args]
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        match node.iter:
            # The index of `static_range` stays a constant.
            case ast.Call(func=ast.Name(id="range") | ast.Attribute(attr="range")):
                node.iter.func = _name_of(_indices)
        return node

    def visit_Module(self, node: ast.Module) -> Any:
        return interpreter.ASTTransformer().visit(self.generic_visit(node))


def install() -> None:
    # The interpreter lends its own globals to each kernel.
    for helper in (_connective, _negation, _extreme, _indices):
        setattr(interpreter, _name_of(helper).id, helper)
    interpreter.FunctionRewriter.ast_transformer = _Rewriter()
