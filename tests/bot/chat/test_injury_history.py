"""The injury history keeps hills out of a plan, so it is never lost quietly."""

import pytest

from bot.agent.messages import Call
from tests.bot.agent.scenes import planned, talk, workouts


def history_after(tmp_path, value):
    chat = planned(tmp_path / "data", profile={"injury_history": "Achilles tear"})
    talk(chat, "About my injuries", Call("update_profile", {"field": "injuries", "value": value}), "I see.")
    return chat.cli("profile", "show", "--json").json["injury_history"]


@pytest.mark.parametrize("value", ["none", "Stiff shoulder"])
def test_a_model_cannot_take_an_injury_out_of_the_profile(tmp_path, value):
    assert history_after(tmp_path, value) == "Achilles tear"


def test_a_model_can_add_an_injury_to_the_profile(tmp_path):
    assert history_after(tmp_path, "Achilles tear, stiff shoulder") == "Achilles tear, stiff shoulder"


def test_with_broken_memories_the_card_comes_with_a_caution_and_a_new_plan_has_no_hills(tmp_path):
    chat = planned(tmp_path / "data", profile={"goal": {"type": "10k", "date": "2027-05-23"}})
    assert any("hill" in workout.title.lower() for workout in workouts(chat))
    file = chat.athlete.folder.root / "athlete/memories.yaml"
    file.write_text("memories: [")
    card = chat.send("/today")
    assert card.startswith("Monday 4 January")
    assert "memories.yaml" in card
    chat.tap("new_plan")
    assert "Your new plan" in chat.press("Replace it")
    assert not any("hill" in workout.title.lower() for workout in workouts(chat))
    assert file.read_text() == "memories: ["
