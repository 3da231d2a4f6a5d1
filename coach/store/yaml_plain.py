"""The plain YAML that stored files are made of, read straight from libyaml's events.

PyYAML's own way, through a tree of nodes, takes four times as long. It still reads whatever is not plain.
"""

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


class NotPlainError(Exception):
    """The text has anchors, tags, merges or other than one document."""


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
