"""What a matrix says of the `rollout` feature: the engines' settings, and a model of its own."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, BeforeValidator

from conformance.errors import unknown_name
from conformance.matrix import values as v
from conformance.matrix.document import Document, Location, mappings
from conformance.matrix.entry import Entry, key
from conformance.protocol.serving import OWN_ENGINE, PLACEHOLDER, Serving, parse_request

PRESETS = Path(__file__).with_name("engines.yaml")
IN_COMMANDS = ("python", "model", "port", "socket", "dtype", "context", "devices")
IN_REQUESTS = ("weights",)
_HUB_NAME = r"\w[\w.-]*(/\w[\w.-]*)?"
# Printable ASCII without braces: only a body may hold a placeholder.
_ROUTE = r"/[!-z|~]*"


def _knowing(names: tuple[str, ...]) -> AfterValidator:
    def validate(text: str) -> str:
        for name in PLACEHOLDER.findall(text):
            if name not in names:
                raise ValueError(unknown_name("placeholder", name, names))
        return text

    return AfterValidator(validate)


def _model(text: str) -> str:
    if not (Path(text).anchor or re.fullmatch(_HUB_NAME, text, re.ASCII)):
        raise ValueError(f"found {text!r}, required ./FOLDER or a hub name such as Qwen/Qwen3-0.6B")
    return text


def _request(text: str) -> str:
    try:
        route, _ = parse_request(text)
    except ValueError as error:
        raise ValueError(f"what follows the route in {text!r} is not JSON: {error}") from None
    if not re.fullmatch(_ROUTE, route):
        raise ValueError(f"found {route!r}, required a route such as /sleep, then any JSON body")
    return text


Argument = Annotated[v.Text, BeforeValidator(v.quoted("{port}")), _knowing(IN_COMMANDS)]
Route = Annotated[str, v.shaped(_ROUTE, "a route such as /health")]
Request = Annotated[str, AfterValidator(_request), _knowing(IN_REQUESTS)]


class VersionRoute(Entry):
    """Where a server states its version."""

    route: Route = key("A route that answers GET with a JSON object.", ...)
    key: v.Words = key("The key that holds the version.", "version")


class Rollout(Entry):
    """The settings of the inference engines."""

    engine: v.PlatformName | None = key(
        "`vllm` or `sglang`, or any name with `command`. By default, each installed engine."
    )
    model: Annotated[v.Words, AfterValidator(_model)] | None = key(
        "A model to check besides the generated ones: a folder or a hub name."
    )
    dtype: Literal["bfloat16", "float16", "float32"] = key("The dtype of `model`.", "bfloat16")
    devices: v.Count = key("How many devices the engine gets for `model`.", Serving.devices)
    start_timeout: v.Seconds = key("The seconds allowed for one start.", Serving.start_timeout)
    arguments: list[Argument] = key("Further arguments for `engine`, or for `command`.", [])
    engine_arguments: dict[Literal["vllm", "sglang"], list[Argument]] = key(
        "Further arguments by engine. They never go to `command`.", {}
    )
    env: dict[v.Variable, v.Text] = key("Variables for the engine alone.", {})
    command: list[Argument] = key(
        "Your own HTTP server, which serves `{model}` on `{socket}` or `127.0.0.1:{port}`.", []
    )
    python_module: v.Module | None = key(
        "A module without which the engine counts as not installed."
    )
    ready: Route = key(
        "The route that answers GET with 200 once `command` is ready.", Serving.ready
    )
    version: VersionRoute | None = key("Where `command` states its version.")
    sleep: list[Request] = key(
        "The POST requests that put `command` to sleep. `[]` turns sleep off for any engine.", []
    )
    sleep_arguments: list[Argument] = key(
        "Further arguments for an engine that is started with sleep.", []
    )
    wake: list[Request] = key("The POST requests that undo `sleep`.", [])
    update: list[Request] = key("The POST requests that load the checkpoint in `{weights}`.", [])

    def problems(self) -> Iterator[tuple[Location, str]]:
        """What is missing, once every entry that adds to this one has been merged."""
        whole = self._over_preset(self.engine)
        if not self.engine and (self.command or self.arguments):
            yield (), f"required 'engine': {', '.join(presets())}, or a name for your 'command'"
        elif self.engine and self.engine not in presets() and not self.command:
            problem = unknown_name("engine", self.engine, presets())
            yield ("engine",), f"{problem}; any other engine needs 'command'"
        if not self.command:
            return
        if not self.model:
            yield (), "required 'model': the folder or the hub name that 'command' serves"
        if not (self._names("{port}") or self._names("{socket}")):
            yield ("command",), 'found no "{port}" or "{socket}", on which the engine listens'
        if whole.sleep and not whole.wake:
            yield ("sleep",), "'sleep' needs 'wake'"
        if whole.update and not any("{weights}" in request for request in whole.update):
            yield ("update",), "found no {weights}, required the folder of the new checkpoint"

    def for_target(self) -> dict[str, Serving]:
        """Return the engines that a run may check, by the `engine` of their checks."""
        if any(self.problems()):
            # Only its stacks complete it.
            return Rollout(env=self.env).for_target()
        if self.engine in presets():
            return {self.engine: self._serving(self.engine)}
        if not self.engine:
            return {name: self._serving(name) for name in presets()}
        # Another engine does not stand in for the frameworks' own, where those are installed.
        shared = Rollout(env=self.env, engine_arguments=self.engine_arguments)
        return {**shared.for_target(), OWN_ENGINE: self._serving(self.engine)}

    def _serving(self, engine: str) -> Serving:
        whole = self._over_preset(engine)
        data = whole.model_dump(exclude={"engine", "engine_arguments"})
        shipped = [x for name, own in self.engine_arguments.items() if name == engine for x in own]
        if self.command:
            data |= {"command": [*self.command, *self.arguments], "arguments": shipped}
        else:
            data["arguments"] = [*shipped, *self.arguments]
        data |= {"may_sleep": bool(whole.sleep), "may_update": bool(whole.update)}
        return Serving(engine=engine, is_named=bool(self.engine), **data)

    def _over_preset(self, engine: str | None) -> Rollout:
        """This entry, with the rest taken from the shipped engine of that name."""
        preset = dict(presets().get(engine or "", {}))
        private = preset.pop("socket_env", {})
        env = {**preset.get("env", {}), **(private if self._names("{socket}") else {}), **self.env}
        if self.command and not private.keys() <= env.keys():
            # On a port, these routes would be open to every user of the host.
            preset |= {"sleep": [], "update": []}
        return Rollout.model_validate({**preset, **self.model_dump(exclude_unset=True), "env": env})

    def _names(self, placeholder: str) -> bool:
        return any(placeholder in word for word in (*self.command, *self.arguments))

    @property
    def paths(self) -> list[Path]:
        """The model's folder, and what the command names by an absolute path."""
        words = [self.model or "", *self.command[1:], *self.arguments]
        return [Path(word) for word in dict.fromkeys(words) if word.startswith("/")]


@functools.cache
def presets() -> dict[str, dict[str, Any]]:
    """The shipped engines, by name."""
    return dict(yaml.safe_load(PRESETS.read_bytes()))


def anchor_paths(document: Document, platforms: Any) -> None:
    """Make the paths in each `rollout` absolute, since the target works in another folder."""
    root = document.path.absolute().parent

    def anchored(word: Any) -> Any:
        if isinstance(word, str) and word.startswith(("./", "../", "~/")):
            return os.path.normpath(root / Path(word).expanduser())
        return word

    for steps in (["*", "rollout"], ["*", "stacks", "*", "rollout"]):
        for _, entry in mappings(platforms, (), steps):
            if isinstance(model := entry.get("model"), str) and model.strip():
                # As in transformers, a folder outranks a hub name that is spelt the same.
                is_here = os.path.isdir(root / model)  # noqa: PTH112 (it never raises)
                entry["model"] = os.path.normpath(root / model) if is_here else anchored(model)
            for name in ("command", "arguments"):
                if isinstance(entry.get(name), list):
                    entry[name] = list(map(anchored, entry[name]))
