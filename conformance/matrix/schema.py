"""The JSON Schema that lets editors complete and check a matrix."""

from __future__ import annotations

import json

from conformance.matrix.model import Matrix


def schema_text() -> str:
    schema = Matrix.model_json_schema()
    platform = schema["$defs"]["Platform"]
    # The model describes an entry after `extends` is resolved; a file need not repeat its parent.
    platform["anyOf"] = [{"required": platform.pop("required")}, {"required": ["extends"]}]
    schema["$defs"]["Identity"].pop("required")
    schema["patternProperties"] = {"^x-": {"description": "A place for anchors."}}
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema"
    return json.dumps(schema, indent=2, sort_keys=True) + "\n"
