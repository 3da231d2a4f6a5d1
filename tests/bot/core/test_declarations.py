"""Slips in declaring a feature that raise no error, but leave a dead button or a missing command."""

from collections import Counter
from string import Formatter

import pytest

from bot.core import dispatch
from bot.core.actions import Action, name_in
from bot.core.registry import features, import_features
from bot.core.shared_actions import LeavePlan


def actions(base=Action):
    """Every action that can be sent."""
    import_features()
    for kind in base.__subclasses__():
        if "wire" in vars(kind):
            yield kind
        yield from actions(kind)


def test_every_action_has_a_handler():
    for kind in actions():
        handler = dispatch._handler_of(kind.wire)
        assert handler, f"{kind.__name__} needs a function marked @handles({kind.__name__})"
        assert handler.kind is kind, f"{handler.kind.__name__} already has the name {name_in(kind.wire)!r}"


def test_a_wire_text_names_each_field_of_its_action():
    for kind in actions():
        named = {name.removesuffix("...") for _, name, _, _ in Formatter().parse(kind.wire) if name}
        fields = set(kind.model_fields) - {"stamp"}
        assert named == fields, f"{kind.__name__}.wire must name exactly {sorted(fields)}"


def test_every_feature_has_a_description():
    for name, each in features().items():
        assert each.operation.summary, f"the operation {name} needs a docstring, for /help and --help"


def test_no_two_features_share_a_command_line_name():
    names = Counter(each.cli.name for each in features().values() if each.cli)
    assert [name for name, count in names.items() if count > 1] == []


def test_a_name_that_is_taken_is_refused_with_its_kind():
    import_features()
    with pytest.raises(ValueError, match=f"two actions .* are named '{name_in(LeavePlan.wire)}'"):
        dispatch.handles(LeavePlan)(lambda turn, action: None)
