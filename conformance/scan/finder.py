"""Recognizes device-specific uses in one file, and decides whether each is allowed."""

from __future__ import annotations

import ast
import dataclasses

from conformance.scan.advice import replacement
from conformance.scan.bindings import ANY_DEVICE, ANY_PLATFORM, last_name, string_of
from conformance.scan.guards import PROBES
from conformance.scan.source import Source
from conformance.scan.strings import place_of
from conformance.scan.uses import Rule, Scan, Status, Taken
from conformance.scan.vocabulary import NONE, Devices, Vocabulary
from conformance.scan.walker import Context, Walker

# These are the same classes on every device.
_SHARED = ("OutOfMemoryError",)
_RAY_CALLS = ("remote", "options", "init")
_CUDA = frozenset(["cuda"])


class Finder(Walker):
    def __init__(self, source: Source, vocabulary: Vocabulary, scan: Scan) -> None:
        super().__init__(source, vocabulary, scan)
        # By the name through which they go, the statuses of uses.
        self._through: dict[str, list[Status]] = {}
        self._strings: set[ast.AST] = set()

    def find(self, layer: Devices) -> None:
        self.walk(layer)
        for alias, path, context in self._imports:
            statuses = self._through.get(alias.asname or alias.name.partition(".")[0], [])
            # An import does no harm where none of its uses does.
            is_harmless = bool(statuses) and Status.FINDING not in statuses
            self._module(alias, path, context, is_harmless=is_harmless)

    def _look_at(self, node: ast.AST, context: Context) -> bool:
        if isinstance(node, (ast.Constant, ast.JoinedStr)):
            self._string(node, node, context)
        elif isinstance(node, ast.keyword):
            self._keyword(node, context)
        return isinstance(node, (ast.Name, ast.Attribute, ast.Call)) and self._named(node, context)

    def _named(self, node: ast.Name | ast.Attribute | ast.Call, context: Context) -> bool:
        """Look at a name, an attribute or a call. Return whether its parts need no visit."""
        if not isinstance(getattr(node, "ctx", None), (ast.Load, type(None))):
            if isinstance(node, ast.Name) and not isinstance(self._parents[-1], ast.Assign):
                context.bindings[node.id] = None
            return False
        path, name = context.bindings.path_of(node), last_name(node)
        if self._split(path) or path.startswith((f"{ANY_DEVICE}.", f"{ANY_PLATFORM}.")):
            self._module(node, path, context)
            return True
        is_called = getattr(self._parents[-1], "func", None) is node
        if path == "ray.get_gpu_ids":
            self._add(node, Rule.RESOURCE, path, _CUDA, context)
        elif path.startswith("torch.") and (backend := _backend_in(path)):
            if devices := self._vocabulary.backends.get(backend):
                is_test = isinstance(self._parents[-1], ast.Compare)
                self._add(node, Rule.BACKEND, path, devices, context, is_test=is_test)
        elif isinstance(node, ast.Attribute) and not path:
            device = name.removeprefix("is_")
            if device in self._vocabulary.devices and (name == device) == is_called:
                rule, text = (Rule.METHOD, f".{name}()") if is_called else (Rule.ATTRIBUTE, name)
                # `self.is_cuda` is an object's own flag.
                if is_called or last_name(node.value) not in ("self", "cls", "config", "args"):
                    self._add(node, rule, text, frozenset([device]), context)
        elif (value := context.bindings.value_of(node)) and string_of(value):
            self._string(node, value, context)
        return False

    def _module(
        self, node: ast.expr | ast.alias, path: str, context: Context, *, is_harmless: bool = False
    ) -> None:
        found = self._split(path)
        member = found[1] if found else path.removeprefix("torch.").partition(".")[2]
        if member in _SHARED or not (found or isinstance(node, ast.expr)):
            return
        parent = self._parents[-1] if self._parents else None
        is_asked = isinstance(parent, ast.Call) and last_name(parent) == "hasattr"
        devices = context.guards & self._vocabulary.devices
        if found:
            own = frozenset([found[0]])
            is_probe = member in PROBES[:2] or (member in PROBES and self._is_in_a_test(node))
            is_test = is_probe or is_asked or is_harmless
            status = self._add(node, Rule.MODULE, path, own, context, member, is_test=is_test)
            root = next((x.id for x in ast.walk(node) if isinstance(x, ast.Name)), "")
            self._through.setdefault(root, []).append(status)
            # A port has to replace what unguarded code asks of CUDA.
            devices = NONE if status is Status.FINDING and own == _CUDA else own
        elif len(context.layer) < len(self._vocabulary.devices):
            devices |= context.layer
        has_default = isinstance(node, ast.Call) and len(node.args) == 3
        is_optional = any(f".{part}" in context.guards for part in member.split("."))
        if member and not (is_asked or has_default or is_optional):
            use = self._source.use(node, Rule.MISSING, member, context.scope, self._statement_now)
            is_forwarded = path.startswith(ANY_PLATFORM)
            taken = Taken(member=member, use=use, devices=devices, is_forwarded=is_forwarded)
            self._scan.taken.append(taken)

    def _string(self, node: ast.expr, literal: ast.expr, context: Context) -> None:
        """`node` is the literal, or a name that holds it."""
        text = string_of(literal)
        if not text or literal in self._strings or isinstance(self._parents[-1], ast.JoinedStr):
            return
        meanings = self._vocabulary.meanings(text)
        place = place_of(node, self._parents, context.bindings) if meanings else None
        for rule, devices in meanings.items():
            if place and place.means(rule, text):
                self._strings.add(literal)
                name = text.partition("=")[0].split()[-1] if rule is Rule.MASK else f'"{text}"'
                self._add(node, rule, name, devices, context, is_test=place.is_compared)
                return

    def _keyword(self, node: ast.keyword, context: Context) -> None:
        call = self._parents[-1]
        if devices := self._vocabulary.masks.get(node.arg or ""):
            self._add(node, Rule.MASK, node.arg or "", devices, context)
        elif node.arg == "num_gpus" and getattr(node.value, "value", 1) not in (0, None):
            is_ray = context.bindings.path_of(getattr(call, "func", call)).startswith("ray.")
            if last_name(call) == "options" or (is_ray and last_name(call) in _RAY_CALLS):
                self._add(node, Rule.RESOURCE, "num_gpus", _CUDA, context)

    def _add(
        self,
        node: ast.expr | ast.alias | ast.keyword,
        rule: Rule,
        name: str,
        devices: Devices,
        context: Context,
        member: str = "",
        *,
        is_test: bool = False,
    ) -> Status:
        use = self._source.use(node, rule, name, context.scope, self._statement_now)
        status = use.status
        if devices & context.layer:
            status = Status.LAYER
        elif devices & context.guards or (is_test and not context.is_demanded):
            status = Status.GUARDED
        advice = replacement(rule, member)
        self._scan.uses.append(dataclasses.replace(use, status=status, advice=advice))
        return status

    def _is_in_a_test(self, node: ast.AST) -> bool:
        call, outer = [None, None, *self._parents][-1:-3:-1]
        is_called = getattr(call, "func", None) is node
        return is_called and (isinstance(outer, ast.Compare) or getattr(outer, "test", 0) is call)


def _backend_in(path: str) -> str:
    """Of `torch.distributed.Backend.NCCL` or `ProcessGroupNCCL`."""
    *_, owner, name = path.split(".")
    is_named = owner == "Backend" or name.startswith("ProcessGroup")
    return name.removeprefix("ProcessGroup").lower() if is_named else ""
