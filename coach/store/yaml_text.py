"""Reads and writes YAML with PyYAML's safe C loader and dumper. `47:00`, `07:00` and `no` stay text."""

import re
from typing import Any

import yaml

WIDTH = 110

_KEPT_AS_TEXT = {f"tag:yaml.org,2002:{kind}" for kind in ("bool", "int", "float", "timestamp", "value")}
_SCALARS = (
    ("bool", "true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(?:0|[1-9][0-9]{0,17})", "-+0123456789"),
    ("float", r"[-+]?[0-9]+\.[0-9]+(?:[eE][-+][0-9]+)?", "-+0123456789"),
)
_PLAINER = {
    "found character that cannot start any token": "indent with spaces, not tabs, and quote a leading ` or @",
}


class YamlError(ValueError):
    """Text that is not YAML; the message starts with the line."""


class _Loader(yaml.CSafeLoader):
    """YAML 1.1 reads `5:30` as 330, `010` as 8 and `no` as false; this reads only plain numbers."""


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag not in _KEPT_AS_TEXT]
    for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}
for _kind, _pattern, _firsts in _SCALARS:
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_kind}", re.compile(f"^(?:{_pattern})$"), list(_firsts)
    )


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    on_one_line = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=on_one_line)


def _represent_dict(dumper: _Dumper, fields: dict[str, Any]) -> yaml.Node:
    on_one_line = len(fields) <= 2 and all(isinstance(item, int | float) for item in fields.values())
    return dumper.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=on_one_line)


_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(dict, _represent_dict)


def parse_yaml(content: bytes | str) -> Any:
    try:
        return yaml.load(content, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = _PLAINER.get(error.problem or "", error.problem)
        raise YamlError(f"line {mark.line + 1 if mark else 1}: {problem}") from error
    except yaml.reader.ReaderError as error:
        before = content[: error.position]
        line = 1 + (before.count(b"\n") if isinstance(before, bytes) else before.count("\n"))
        raise YamlError(f"line {line}: it is not UTF-8 text") from error
    except (yaml.YAMLError, ValueError) as error:
        raise YamlError(f"line 1: {error}") from error


def dump_yaml(data: Any) -> bytes:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH, encoding="utf-8")


def line_of(content: bytes | str, place: tuple[int | str, ...]) -> int:
    """The line of the value at `place`, or of the nearest thing that holds it."""
    node = yaml.compose(content, Loader=_Loader)
    line = 1
    for part in place:
        if isinstance(node, yaml.MappingNode):
            entry = next((entry for entry in node.value if entry[0].value == part), None)
            if entry:
                line, node = entry[0].start_mark.line + 1, entry[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line + 1
    return line
