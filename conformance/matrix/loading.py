"""From a file to a Matrix: the version, `include` and `extends`."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from conformance.errors import unknown_name
from conformance.matrix.document import Document, Location, read_document
from conformance.matrix.errors import complain
from conformance.matrix.features import anchor
from conformance.matrix.merging import inherit, without_empty_keys
from conformance.matrix.metrics import read_baselines
from conformance.matrix.model import VERSION, Matrix, Platform
from conformance.matrix.names import check_names
from conformance.matrix.rollout import anchor_paths

Model = TypeVar("Model", bound=BaseModel)
MOST_ANCESTORS = 32


def default_path() -> Path:
    """`./matrix.yaml`, else the shipped one."""
    return Path("matrix.yaml") if Path("matrix.yaml").exists() else shipped_path()


def shipped_path() -> Path:
    """The packaged matrix, which in a checkout lies beside the package."""
    packaged = Path(__file__).with_name("matrix.yaml")
    return packaged if packaged.exists() else packaged.parents[2] / "matrix.yaml"


def load_matrix(path: Path | None = None, *, check_paths: bool = True) -> Matrix:
    """Read a matrix. A reviewer of evidence needs no feature's files, and may not `check_paths`."""
    document = read_document(path or default_path())
    data = _top_level(document)
    anchor_paths(document, data.get("platforms"))
    shipped = _top_level(read_document(shipped_path())) if data.get("include") else None
    if shipped:
        data = _with_included(document, data, shipped)
    others: dict[str, Platform] = {}
    if isinstance(entries := data.get("platforms"), dict):
        resolved = _platforms(document, {**(shipped["platforms"] if shipped else {}), **entries})
        data["platforms"] = {name: resolved.pop(name) for name in entries}
        others = resolved
    read_baselines(document, data.get("features"))
    matrix = _validate(document, (), Matrix, without_empty_keys(data))
    matrix._others = others
    items = (place for place in document.lines if place[-2:-1] == ("kernels",))
    matrix._kernel_lines = {place: document.describe(place, "") for place in items}
    check_names(document, matrix)
    anchor(document, matrix.features, check_paths=check_paths)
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


def _with_included(
    document: Document, data: dict[str, Any], shipped: dict[str, Any]
) -> dict[str, Any]:
    """The user's entries, merged over the shipped ones that they include."""
    entries, names = shipped["platforms"], data["include"]
    if names in ("all", ["all"]):
        names = list(entries)
    if not isinstance(names, list):
        raise document.error(("include",), f"found {names!r:.80}, required a list or 'all'")
    for index, name in enumerate(names):
        if not isinstance(name, str) or name not in entries:
            raise document.error(("include", index), unknown_name("platform", str(name), entries))
    own = data.get("platforms") or {}
    if not isinstance(own, dict):
        return data
    merged = {}
    for name in names:
        entry = own.get(name) or {}
        if isinstance(entry, dict):
            adds = bool(entry.get("waivers")) and isinstance(entry["waivers"], list)
            both = {"waivers": entry["waivers"] + entries[name].get("waivers", [])} if adds else {}
            entry = inherit(entries[name], {**entry, **both})
        merged[name] = entry
    merged |= {name: entry for name, entry in own.items() if name not in merged}
    waivers = data.get("waivers") or []
    # Shipped waivers follow the user's, whose places in the file the messages rely on.
    waivers = waivers + shipped["waivers"] if isinstance(waivers, list) else waivers
    return {**data, "include": names, "platforms": merged, "waivers": waivers}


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
            # Parents first, so that a mistake is reported on the line where it was made. A stack
            # names an interpreter or an image, which would not be the child's.
            entry = inherit({**resolve(parent, chain), "stacks": None}, entry)
        if name not in platforms:
            data = without_empty_keys(entry)
            platforms[name] = _validate(document, ("platforms", name), Platform, data)
        return entry

    for name in entries:
        resolve(name, ())
    return platforms


def _validate(document: Document, location: Location, model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise complain(document, location, model, error) from None
