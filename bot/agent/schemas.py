"""JSON schemas for tools: flat and short, because every request carries them all."""

from typing import Any

from pydantic import BaseModel

# Arguments are validated by their records, so a schema keeps only what helps to write a call.
_KEPT = ("type", "enum", "format", "description", "required", "minimum", "maximum")


def schema_of(record: type[BaseModel]) -> dict[str, Any]:
    full = record.model_json_schema()
    full.pop("description", None)
    return _compact(full, full.get("$defs", {}))


def _compact(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    own = {key: node[key] for key in _KEPT if key in node}
    if "$ref" in node:
        return _compact(definitions[node["$ref"].rpartition("/")[2]], definitions) | own
    if "anyOf" in node:
        options = [_compact(each, definitions) for each in node["anyOf"] if each.get("type") != "null"]
        return (options[0] if len(options) == 1 else {"anyOf": options}) | own
    if "const" in node:
        own["enum"] = [node["const"]]
    if "items" in node:
        own["items"] = _compact(node["items"], definitions)
    if "properties" in node:
        own["properties"] = {name: _compact(each, definitions) for name, each in node["properties"].items()}
    return own
