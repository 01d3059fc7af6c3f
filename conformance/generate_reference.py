"""The manual's reference of options and keys, from the parser and the matrix's schema."""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Iterator
from typing import Any

from conformance import cli
from conformance.matrix.model import Matrix

INTRODUCTION = """\
# Reference

Look up an option of a command, or a key of `matrix.yaml`. `conformance run --help` prints the same
text for one command. [Running the checks](running.md) and [The matrix](matrix.md) explain how to use them.

<!-- `nox -s generate` writes this page from the source. -->

## Commands

Every command takes `--matrix FILE`. The default is `./matrix.yaml`, or else the packaged one.
"""
KEYS = """\
## Keys

A key is optional unless it says "Required". A switch is off unless a default says otherwise.
"""


def reference_text() -> str:
    """Return the whole page, in Markdown."""
    return "\n".join([INTRODUCTION, *_commands(), KEYS, *_sections()])


def _commands() -> Iterator[str]:
    parser = cli.make_parser(list(cli.COMMANDS))
    (commands,) = (x for x in parser._actions if isinstance(x, argparse._SubParsersAction))
    # Several commands share the options that choose a stack. The first of them explains those.
    explained: dict[tuple[str, str], str] = {}
    for name, command in commands.choices.items():
        rows, shared = [], dict[str, list[str]]()
        for action in (x for x in command._actions if x.dest not in ("help", "matrix")):
            usage, about = _usage(action), (action.help or "") % vars(action)
            if action.option_strings and (first := explained.get((usage, about))):
                shared.setdefault(first, []).append(f"`{action.option_strings[-1]}`")
            else:
                explained[usage, about] = name
                rows.append(_item(usage, _sentence(about)))
        yield f"### {name}\n\n{_sentence(command.description or '')}\n"
        yield from ["".join(rows)] if rows else []
        for first, options in shared.items():
            yield f"As in [`{first}`](#{first}): {', '.join(options)}.\n"


def _usage(action: argparse.Action) -> str:
    value = str(action.metavar or action.dest.upper())
    if action.choices and not action.metavar:
        value = "|".join(map(str, action.choices))
    if not action.option_strings:
        return {"?": f"[{value}]", "*": f"[{value}...]", "+": f"{value}..."}.get(
            str(action.nargs), value
        )
    return action.option_strings[-1] + ("" if action.nargs == 0 else f" {value}")


def _sections() -> Iterator[str]:
    """Yield the top level, and then each kind of mapping in the order in which it is named."""
    schema = Matrix.model_json_schema()
    order, kinds = ["Matrix"], {"Matrix": schema, **schema["$defs"]}
    for name in order:
        rows = []
        for key, field in kinds[name]["properties"].items():
            inner = re.findall(r"#/\$defs/(\w+)", json.dumps(field))
            order += [each for each in dict.fromkeys(inner) if each not in order]
            links = [f"See [{_title(x)}](#{_title(x).lower().replace(' ', '-')})." for x in inner]
            default = "Required." if key in kinds[name].get("required", ()) else _default(field)
            rows.append(_item(key, field["description"], *links, default))
        yield f"### {_title(name)}\n\n{kinds[name]['description']}\n"
        yield "".join(rows)


def _title(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).capitalize()


def _default(field: dict[str, Any]) -> str:
    value = field.get("default")
    if value in (None, [], False) or isinstance(value, dict):
        return ""
    return f"Default: `{value if isinstance(value, str) else json.dumps(value)}`."


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def _item(name: str, *sentences: str) -> str:
    text = " ".join(filter(None, sentences)).replace("*", r"\*")
    return f"- `{name}`: {text}\n" if text else f"- `{name}`\n"
