"""One entry over another: for `extends`, `include` and `stacks`."""

from __future__ import annotations

from typing import Any


def inherit(parent: dict[str, Any], child: dict[str, Any]) -> Any:
    """Merge an entry over its parent. Its own image outranks the parent's choice by model."""
    own, inherited = child.get("container"), parent.get("container")
    if isinstance(own, dict) and own.get("image") and inherited:
        images = own.get("other_images")
        # A model for which the child has its own image is still told by the parent's pattern.
        patterns = {
            model: pattern
            for model, pattern in (inherited.get("image_when") or {}).items()
            if isinstance(images, dict) and model in images
        }
        container = {**inherited, "image_when": patterns, "known_models_only": None}
        parent = {**parent, "container": container}
    return _merge(parent, child)


def without_empty_keys(data: Any) -> Any:
    """A key with no value is as good as absent, which is also how a child drops a parent's."""
    if isinstance(data, list):
        return [without_empty_keys(item) for item in data]
    if isinstance(data, dict):
        return {key: without_empty_keys(value) for key, value in data.items() if value is not None}
    return data


def _merge(parent: Any, child: Any) -> Any:
    if not (isinstance(parent, dict) and isinstance(child, dict)):
        return child
    return {**parent, **{key: _merge(parent.get(key), value) for key, value in child.items()}}
