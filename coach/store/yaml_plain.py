"""The plain YAML that stored files are made of, read and written straight as libyaml's events.

PyYAML's own way, through a tree of nodes, takes several times as long. It still handles all the rest.
"""

import io
import re
from collections.abc import Callable
from typing import Any

import yaml

WHOLE_NUMBER = r"[-+]?(?:0|[1-9][0-9]{0,17})"
FRACTION = r"[-+]?[0-9]+\.[0-9]+(?:[eE][-+][0-9]+)?"
TRUE, FALSE, NULL = ("true", "True", "TRUE"), ("false", "False", "FALSE"), ("null", "Null", "NULL", "~", "")
MERGE_KEY = "<<"
DEEPEST = 50

_NUMBER = re.compile(f"({WHOLE_NUMBER})|{FRACTION}")
_WORDS = dict.fromkeys(TRUE, True) | dict.fromkeys(FALSE, False) | dict.fromkeys(NULL)
# Text that any YAML reader could take for something else is quoted. These are by its first character.
_SHAPES = yaml.CSafeDumper.yaml_implicit_resolvers
_END_OF_FIELDS, _END_OF_ITEMS = yaml.MappingEndEvent(), yaml.SequenceEndEvent()


class NotPlainError(Exception):
    """The text has anchors, tags, merges or other than one document, or the data is more than JSON."""


def parse_plain(content: bytes | str) -> Any:
    next_event: Callable[[], Any] = yaml.CBaseLoader(content).get_event
    next_event()
    if type(next_event()) is not yaml.DocumentStartEvent:
        raise NotPlainError
    value = _value(next_event(), next_event, 0)
    next_event()
    if type(next_event()) is not yaml.StreamEndEvent:
        raise NotPlainError
    return value


def _value(event: Any, next_event: Callable[[], Any], depth: int) -> Any:
    if event.anchor or event.tag or depth > DEEPEST:
        raise NotPlainError
    if type(event) is yaml.ScalarEvent:
        return event.value if event.style else _unquoted(event.value)
    if type(event) is yaml.SequenceStartEvent:
        items = []
        while type(event := next_event()) is not yaml.SequenceEndEvent:
            items.append(_value(event, next_event, depth + 1))
        return items
    fields = {}
    while type(event := next_event()) is not yaml.MappingEndEvent:
        if type(event) is not yaml.ScalarEvent:
            raise NotPlainError
        name = _value(event, next_event, depth + 1)
        fields[name] = _value(next_event(), next_event, depth + 1)
    return fields


def _unquoted(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return int(text) if number[1] else float(text)
    if text == MERGE_KEY:
        raise NotPlainError
    return _WORDS.get(text, text)


def dump_plain(data: Any, width: int) -> bytes:
    text = io.BytesIO()
    emit: Callable[[Any], None] = yaml.CSafeDumper(
        text, width=width, allow_unicode=True, encoding="utf-8"
    ).emit
    emit(yaml.StreamStartEvent(encoding="utf-8"))
    emit(yaml.DocumentStartEvent())
    _emit(data, emit)
    emit(yaml.DocumentEndEvent())
    emit(yaml.StreamEndEvent())
    return text.getvalue()


def fits_one_line(value: dict[str, Any] | list[Any]) -> bool:
    if isinstance(value, list):
        return not any(isinstance(item, dict | list) for item in value)
    return len(value) <= 2 and all(isinstance(item, int | float) for item in value.values())


def _emit(value: Any, emit: Callable[[Any], None]) -> None:
    if type(value) is str:
        looks_like_more = any(shape.match(value) for _, shape in _SHAPES.get(value[:1], ()))
        emit(yaml.ScalarEvent(None, None, (not looks_like_more, True), value))
    elif type(value) is dict:
        emit(yaml.MappingStartEvent(None, None, True, flow_style=fits_one_line(value)))
        for name, item in value.items():
            _emit(name, emit)
            _emit(item, emit)
        emit(_END_OF_FIELDS)
    elif type(value) is list:
        emit(yaml.SequenceStartEvent(None, None, True, flow_style=fits_one_line(value)))
        for item in value:
            _emit(item, emit)
        emit(_END_OF_ITEMS)
    else:
        emit(yaml.ScalarEvent(None, None, (True, False), _spelling_of(value)))


def _spelling_of(value: Any) -> str:
    if value is None:
        return NULL[0]
    if type(value) is bool:
        return TRUE[0] if value else FALSE[0]
    if type(value) in (int, float) and _NUMBER.fullmatch(text := repr(value)):
        return text
    raise NotPlainError
