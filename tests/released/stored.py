"""Reading what a release stored, and comparing it with today's output."""

import json
from pathlib import Path


def stored(name):
    return json.loads(Path(name).read_text())


def differences(old, new, path=""):
    """Where `new` lacks a key of `old`, or has another value."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [x for key in old for x in differences(old[key], new.get(key, ...), f"{path}/{key}")]
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]
