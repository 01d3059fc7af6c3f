"""What a matrix says of the `rollout` feature: a model, and the engine that serves it."""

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
from conformance.protocol.serving import PLACEHOLDER, Serving, parse_request

PRESETS = Path(__file__).with_name("engines.yaml")
IN_COMMANDS = ("python", "model", "port", "dtype", "context", "devices")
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
    """Where an engine states its version."""

    route: Route = key("It answers GET with a JSON object.", ...)
    key: v.Words = key("The key that holds the version.", "version")


class Rollout(Entry):
    """A checkpoint and the inference engine that serves it. A preset fills in what is left out."""

    engine: v.PlatformName | None = key("vllm or sglang; with `command`, any name.")
    model: Annotated[v.Words, AfterValidator(_model)] | None = key("A folder, or a hub name.")
    dtype: Literal["bfloat16", "float16", "float32"] = key("Of both sides.", "bfloat16")
    devices: v.Count = key("How many devices the engine gets.", Serving.devices)
    start_timeout: v.Seconds = key("Seconds for the engine to start.", Serving.start_timeout)
    command: list[Argument] = key("It serves {model} on 127.0.0.1, port {port}.", [])
    arguments: list[Argument] = key("Added to the end of the command.", [])
    env: dict[v.Variable, v.Text] = key("Variables for the engine alone.", {})
    python_module: v.Module | None = key("Without it, the engine counts as not installed.")
    ready: Route = key("It answers GET with 200 once the engine has started.", Serving.ready)
    version: VersionRoute | None = key("Where the engine states its version.")
    sleep: list[Request] = key("The POST requests that make it give up its memory.", [])
    sleep_arguments: list[Argument] = key("Added to the command unless `sleep` is empty.", [])
    wake: list[Request] = key("The POST requests that undo `sleep`.", [])
    update: list[Request] = key("The POST requests that load the checkpoint in {weights}.", [])

    def over_preset(self) -> Rollout:
        """This entry, with the rest taken from the shipped engine of its name."""
        preset, own = presets().get(self.engine or "", {}), self.model_dump(exclude_unset=True)
        if self.command:
            # These describe the preset's command, and another may run in another environment.
            preset = {**preset, "python_module": None, "sleep_arguments": []}
        return Rollout.model_validate(
            {**preset, **own, "env": {**preset.get("env", {}), **self.env}}
        )

    def problems(self) -> Iterator[tuple[Location, str]]:
        """What is missing, once every entry that adds to this one has been merged."""
        whole = self.over_preset()
        if not self.model:
            yield (), "required 'model': a folder, or a hub name"
        if not self.engine:
            yield (), f"required 'engine': {', '.join(presets())}, or a name for your 'command'"
        elif not whole.command:
            problem = unknown_name("engine", self.engine, presets())
            yield ("engine",), f"{problem}; any other engine needs 'command'"
        elif not any("{port}" in word for word in (*whole.command, *whole.arguments)):
            yield ("command",), 'found no "{port}", required the port on which the engine listens'
        if whole.sleep and not whole.wake:
            yield ("sleep",), "'sleep' needs 'wake'"
        if whole.update and not any("{weights}" in request for request in whole.update):
            yield ("update",), "found no {weights}, required the folder of the new checkpoint"

    def for_target(self) -> Serving | None:
        """Return its record for a plan, or None if only stacks complete it."""
        if any(self.problems()):
            return None
        whole = self.over_preset()
        for_sleep = whole.sleep_arguments if whole.sleep else []
        data = whole.model_dump(exclude={"arguments", "sleep_arguments"})
        data["command"] = [*whole.command, *for_sleep, *whole.arguments]
        return Serving(**data)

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
