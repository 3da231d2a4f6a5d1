import json
from pathlib import Path

import pytest

from bot.cli.commands.profile import open_profile_file
from coach.ops.profile_files import athlete_id_for
from tests.paths import ROOT

EXAMPLES = ROOT / "data" / "profiles"


def load(chat, content, name="profile.yaml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return chat.cli("profile", "load", name)


def shown(chat):
    return chat.cli("profile", "show", "--json").json


def test_the_native_spellings_become_stored_values(chat):
    assert chat.cli("profile", "load", EXAMPLES / "runner.yaml").code == 0
    profile = shown(chat)
    assert profile["recent_race"] == {"distance_km": 5, "time_s": 1450, "date": None}
    assert (profile["goal"]["date"], profile["goal"]["target_time_s"]) == ("2027-04-12", 2910)
    assert (profile["weight_kg"], profile["push_time"]) == (68, "06:45")


def test_a_cyclists_target_event_is_the_goal(chat):
    chat.cli("profile", "load", EXAMPLES / "cyclist.json")
    profile = shown(chat)
    assert (profile["primary_sport"], profile["running_priority"]) == ("cycling", "secondary")
    assert (profile["goal"]["type"], profile["goal"]["distance_km"]) == ("cycling_event", 125)
    assert (profile["hours_per_week"], profile["injury_history"]) == (7, None)


def test_units_in_strings_are_read_and_the_goals_mapping_is_shown(chat):
    outcome = chat.cli("profile", "load", EXAMPLES / "cyclist_with_units.json")
    assert "was read as: cycling event of 100 km on Monday 15 March 2027" in outcome.err
    profile = shown(chat)
    assert (profile["weight_kg"], profile["ftp"], profile["lthr"], profile["max_hr"]) == (
        59.9,
        190,
        171,
        None,
    )
    assert profile["constraints"]["rest_days"] == ["monday", "thursday", "sunday"]


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [("name: {}\nage: 30\n", "utf-8", "Иван"), ("name: {}\n", "cp1252", "Zoë")],
)
def test_a_short_file_is_not_taken_for_another_encoding(chat, text, encoding, name):
    assert load(chat, text.format(name).encode(encoding)).code == 0
    assert shown(chat)["name"] == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_case_encoding_line_ends_and_unquoted_times_make_no_difference(chat, encoding):
    text = (
        "Name: Zoë\r\nTimeZone: europe/berlin\r\npush_time: 6:30\r\nRecent_Race: "
        "{Time: 1:45, Distance: Half}\r\n"
        "goal: {type: Half Marathon}\r\nconstraints: {rest_days: Fri, doubles: no}\r\n"
    )
    assert load(chat, text.encode(encoding)).code == 0
    profile = shown(chat)
    assert (profile["name"], profile["timezone"], profile["push_time"]) == ("Zoë", "Europe/Berlin", "06:30")
    assert (profile["recent_race"]["time_s"], profile["goal"]["type"]) == (6300, "half_marathon")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("age: 30\nftp: 900w", "line 2: ftp: 900 is not a number from 50 to 600"),
        ('{\n"age": 30,\n"critical_HR": 20\n}', "line 3: critical_HR: 20 is not a number from 80 to 215"),
        ("age: 30\nconstraints:\n  rest_days: [fryday]", "line 3: constraints.rest_days: 'fryday'"),
        ("goal:\n  type: 10k\n  date: 03/04/2027", "line 3: goal.date: Is 03/04/2027 3 April or 4 March?"),
        ("timezone: Europe/Atlantis", "line 1: timezone: 'Europe/Atlantis' is not a time zone"),
        ("recent_race: {distance: 10k}", "line 1: recent_race.time_s: it is missing"),
        ("goal: {type: 10k, date: 2020-01-01}", "is in the past"),
        ("constraints: {min_run_days_per_week: 5, max_run_days_per_week: 2}", "is below fewest"),
        ("max_hr: 160\nlthr: 170", "must be below max heart rate"),
        ("age: [30", "line "),
        ("", "it is empty"),
        ("colour: blue", "none of the fields"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_changes_nothing(chat, content, said):
    before = shown(chat.with_profile())
    outcome = load(chat, content)
    assert (outcome.code, outcome.err.count("\n")) == (1, 1)
    assert said in outcome.err
    assert shown(chat) == before


def test_an_unknown_key_is_warned_about(chat):
    outcome = load(chat, "age: 30\nconstraints:\n  rest_dayz: [friday]")
    assert outcome.code == 0
    assert "line 3: constraints.rest_dayz is not a profile field" in outcome.err


def test_a_stored_profile_loads_as_it_is_and_may_be_edited_in_native_spellings(chat):
    chat.cli("profile", "load", EXAMPLES / "runner.yaml")
    stored, before = chat.athlete.folder.root / "athlete/profile.yaml", shown(chat)
    assert "Warning" not in load(chat, stored.read_bytes()).err
    assert shown(chat) == before
    stored.write_text(stored.read_text().replace("target_time_s: 2910", "target_time: 47:00"))
    assert shown(chat)["goal"]["target_time_s"] == 2820
    stored.write_text(stored.read_text() + "agee: 45\n")
    assert "cannot be read" in chat.cli("profile", "show").err


def test_a_file_gets_its_own_lasting_athlete_and_its_data_path_is_never_stored(chat, tmp_path):
    chat.with_profile()
    file = tmp_path / "friend" / "athlete_profile.json"
    file.parent.mkdir()
    file.write_text(
        json.dumps({"FTP": "200w", "goals": "ride 90km in 8 weeks", "raw_training_data_path": "fits"})
    )
    own, first = open_profile_file(chat.athlete, file, separate=True)
    chat.wait(days=7)
    same, again = open_profile_file(chat.athlete, Path("friend/athlete_profile.json"), separate=True)
    assert own.id == same.id != athlete_id_for(tmp_path / "athlete_profile.json")
    assert again.profile.goal.date == first.profile.goal.date
    assert again.data_path == file.parent.resolve() / "fits"
    assert not any(b"fits" in path.read_bytes() for path in own.folder.root.rglob("*.yaml"))
    assert shown(chat)["name"] == "Runner"


def test_loading_a_profile_ends_onboarding(chat):
    chat.send("/start")
    chat.cli("profile", "load", EXAMPLES / "runner.yaml")
    assert "Welcome back, Example Runner" in chat.send("/start")


def test_settings_made_in_chat_outlive_a_file_that_does_not_name_them(chat):
    chat.with_profile().send("/settings push 5:30")
    chat.cli("profile", "load", EXAMPLES / "cyclist.json")
    assert (shown(chat)["push_time"], shown(chat)["timezone"]) == ("05:30", "Europe/Berlin")


def test_tabs_and_no_break_spaces_count_as_spaces(chat):
    load(chat, "age:\xa030\ngoal:\n\ttype: 5k")
    assert (shown(chat)["age"], shown(chat)["goal"]["type"]) == (30, "5k")
