"""The manual's reference of options and keys, from the parser and the matrix's schema."""

from __future__ import annotations

import argparse
import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from conformance import cli
from conformance.matrix.model import Matrix

WIDTH = 120
INTRODUCTION = """\
# Reference

Look up an option of [a command](#commands), or [a key](#keys) of `matrix.yaml`. For examples, see
[Run the checks](running.md) and [The matrix](matrix.md).

<!-- `nox -s generate` writes this page. -->

## Commands

Every command takes `--help` and `--matrix FILE`. The default matrix is `./matrix.yaml`, or else
the shipped one. `conformance --version` prints the release.
"""
KEYS = """\
## Keys

A key is optional unless it says "Required". A switch is off by default. A key's link leads to the
keys inside it. Top-level keys that start with `x-` are ignored, and can hold YAML anchors.
"""


def reference_text() -> str:
    """Return the whole page, in Markdown."""
    return "\n".join([INTRODUCTION, *_commands(), KEYS, *_sections()])


def _commands() -> Iterator[str]:
    parser = cli.make_parser(list(cli.COMMANDS))
    (commands,) = (x for x in parser._actions if isinstance(x, argparse._SubParsersAction))
    # Several commands share the options that choose a stack. The first, `run`, explains those.
    explained: dict[tuple[str, str], str] = {}
    for name, command in sorted(commands.choices.items(), key=lambda x: x[0] != "run"):
        rows, shared = [], dict[str, list[str]]()
        for action in (x for x in command._actions if x.dest not in ("help", "matrix")):
            usage, about = _usage(action), (action.help or "") % vars(action)
            if action.option_strings and (first := explained.get((usage, about))):
                shared.setdefault(first, []).append(f"`{action.option_strings[-1]}`")
            else:
                explained[usage, about] = name
                rows.append(_item(f"`{usage}`", _sentences(about)))
        yield f"### {name}\n\n{_sentences(command.description or '')}\n"
        yield "".join(rows)
        for first, options in shared.items():
            yield _wrapped(f"As in [`{first}`](#{first}): {', '.join(options)}.")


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
        yield f"### {_title(name)}\n\n{kinds[name]['description']}\n"
        rows = []
        # The model describes a matrix after `include`, which may supply all of its platforms.
        required = set(kinds[name].get("required", ())) - {"platforms"}
        for key, field in kinds[name]["properties"].items():
            label = f"`{key}`"
            if inner := re.search(r"#/\$defs/(\w+)", json.dumps(field)):
                label = f"[{label}](#{_title(inner[1]).lower().replace(' ', '-')})"
                order += [] if inner[1] in order else [inner[1]]
            default = "Required." if key in required else _default(field)
            rows.append(_item(label, f"{field['description']} {default}"))
        yield "".join(rows)


def _title(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).capitalize()


def _default(field: dict[str, Any]) -> str:
    value = field.get("default")
    if value in (None, [], False) or isinstance(value, dict):
        return ""
    return f"Default: `{value if isinstance(value, str) else json.dumps(value)}`."


def _sentences(text: str) -> str:
    """Turn a help text, whose clauses stand between semicolons, into sentences."""
    text = re.sub(r"(?<![\w`-])(--format html|--[a-z-]+|-k\b)", r"`\1`", text)
    return " ".join(f"{each[:1].upper()}{each[1:]}." for each in text.split("; "))


def _item(label: str, text: str) -> str:
    return _wrapped(f"- {label}: {text}", indent="  ")


def _wrapped(text: str, indent: str = "") -> str:
    lines = textwrap.wrap(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
    return "".join(f"{line}\n" for line in lines)
