"""Every reason that the code can give has a sentence, which takes just the values that it is given."""

import ast
from string import Formatter
from typing import get_args

from coach.records.conditions import Condition
from coach.records.wording import FORMATS, SENTENCES
from tests.paths import ROOT


def reasons_in_the_source():
    for path in [*(ROOT / "coach").rglob("*.py"), *(ROOT / "bot").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Reason":
                code = node.args[0]
                for option in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                    for each in codes_for(option):
                        yield each, frozenset(keyword.arg for keyword in node.keywords)


def codes_for(node):
    """A code such as f"easy_{condition}" stands for each condition that has a sentence."""
    if not isinstance(node, ast.JoinedStr):
        return [node.value]
    codes = [node.values[0].value + condition for condition in get_args(Condition)]
    return [code for code in codes if code in SENTENCES] or codes


def fields_of(template):
    return [(name.partition(".")[0], spec) for _, name, spec, _ in Formatter().parse(template) if name]


def test_codes_and_their_values_match_the_sentences():
    known = {(code, frozenset(name for name, _ in fields_of(text))) for code, text in SENTENCES.items()}
    assert set(reasons_in_the_source()) == known


def test_every_format_is_known():
    specs = {spec for text in SENTENCES.values() for _, spec in fields_of(text)}
    assert {spec for spec in specs if spec and not spec.startswith((".", "count "))} == FORMATS.keys()
