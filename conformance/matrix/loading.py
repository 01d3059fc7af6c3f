"""From a file to a Matrix: the version, `extends`, and the rules that span entries."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from conformance.errors import unknown_name
from conformance.features import FEATURES
from conformance.matrix.document import Document, Location, read_document
from conformance.matrix.errors import complain
from conformance.matrix.model import VERSION, Matrix, Platform

Model = TypeVar("Model", bound=BaseModel)
MOST_ANCESTORS = 32


def default_path() -> Path:
    """`./matrix.yaml`, else the packaged one, which in a checkout lies beside the package."""
    here = Path(__file__).parent
    places = (Path("matrix.yaml"), here / "matrix.yaml")
    return next((path for path in places if path.exists()), here.parent.parent / "matrix.yaml")


def load_matrix(path: Path | None = None) -> Matrix:
    document = read_document(path or default_path())
    data = _top_level(document)
    if isinstance(data.get("platforms"), dict):
        data["platforms"] = _platforms(document, data["platforms"])
    matrix = _validate(document, (), Matrix, _without_empty_keys(data))
    _check_names(document, matrix)
    return matrix


def _top_level(document: Document) -> dict[str, Any]:
    if not isinstance(document.data, dict):
        raise document.error((), "required a mapping with the keys 'version' and 'platforms'")
    version = document.data.get("version")
    if version is not None and version not in (str(VERSION), f"{VERSION}.0"):
        raise document.error(
            ("version",),
            f"found {version!r}, required {VERSION}; a newer matrix needs a newer rl-conformance",
        )
    return {
        key: value
        for key, value in document.data.items()
        if key in Matrix.model_fields or not (key.startswith("x-") or key in document.anchored)
    }


def _platforms(document: Document, entries: dict[str, Any]) -> dict[str, Platform]:
    platforms: dict[str, Platform] = {}

    def resolve(name: str, children: tuple[str, ...]) -> Any:
        entry = entries[name]
        parent = entry.get("extends") if isinstance(entry, dict) else None
        if isinstance(parent, str):
            where, chain = ("platforms", name, "extends"), (*children, name)
            if parent not in entries:
                raise document.error(where, unknown_name("platform", parent, entries))
            if parent in chain:
                raise document.error(where, f"found a cycle: {' -> '.join((*chain, parent))}")
            if len(chain) > MOST_ANCESTORS:
                raise document.error(where, f"the chain is more than {MOST_ANCESTORS} long")
            # Parents first, so that a mistake is reported on the line where it was made.
            entry = _inherit(resolve(parent, chain), entry)
        if name not in platforms:
            data = _without_empty_keys(entry)
            platforms[name] = _validate(document, ("platforms", name), Platform, data)
        return entry

    for name in entries:
        resolve(name, ())
    return {name: platforms[name] for name in entries}


def _inherit(parent: dict[str, Any], child: dict[str, Any]) -> Any:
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


def _merge(parent: Any, child: Any) -> Any:
    if not (isinstance(parent, dict) and isinstance(child, dict)):
        return child
    return {**parent, **{key: _merge(parent.get(key), value) for key, value in child.items()}}


def _without_empty_keys(data: Any) -> Any:
    """A key with no value is as good as absent, which is also how a child drops a parent's."""
    if isinstance(data, list):
        return [_without_empty_keys(item) for item in data]
    if isinstance(data, dict):
        return {key: _without_empty_keys(item) for key, item in data.items() if item is not None}
    return data


def _validate(document: Document, location: Location, model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise complain(document, location, model, error) from None


def _check_names(document: Document, matrix: Matrix) -> None:
    taken = {
        f"{name}-{feature}".lower(): f"the nox session for {feature} on {name}"
        for name in matrix.platforms
        for feature in FEATURES
    }
    for name, platform in matrix.platforms.items():
        if name.lower() in taken:
            raise document.error(("platforms", name), f"clashes with {taken[name.lower()]}")
        taken[name.lower()] = f"{name!r} where folder names ignore case"
        for index, rival in enumerate(platform.identity.unless if platform.identity else ()):
            if rival not in matrix.platforms:
                where = ("platforms", name, "identity", "unless", index)
                raise document.error(where, unknown_name("platform", rival, matrix.platforms))
