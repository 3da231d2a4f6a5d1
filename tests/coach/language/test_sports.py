import pytest

from coach.language.sports import Kind, find_sport, names_race, sport_in, sport_named


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("TrailRun", Kind("running", "trail")),
        ("treadmill_running", Kind("running", "treadmill", indoor=True)),
        ("Löpband", Kind("running", "treadmill", indoor=True)),
        ("Virtual Ride", Kind("cycling", indoor=True)),
        ("EMountainBikeRide", Kind("cycling", ebike=True)),
        ("Cykling på grusveje", Kind("cycling")),
        ("Nat. piscine", Kind("swimming")),
        ("COURSE À PIED", Kind("running")),
        ("open_water_swimming", Kind("swimming")),
        ("resort_skiing_snowboarding_ws", Kind("skiing")),
        ("Floor Climbing", Kind("stair_climbing")),
        ("wheelchair_push_run", Kind("wheelchair")),
        ("TableTennis", Kind("table_tennis")),
        ("UnderwaterChess", Kind("underwater_chess")),
        ("", Kind("other")),
    ],
)
def test_a_source_type_gives_its_sport_or_keeps_its_name(name, kind):
    assert sport_named(name) == kind


@pytest.mark.parametrize(
    ("text", "sport"),
    [("ran 8k", "running"), ("2h bouldering", "climbing"), ("gym", "strength"), ("Zwift run", "running")],
)
def test_athletes_own_words_name_a_sport(text, sport):
    assert sport_in(text).sport == sport


def test_everyday_words_in_a_sentence_are_no_sport():
    assert sport_in("of course, three days in a row with the gang, brunch after") is None


def test_a_later_word_adds_the_surface_and_the_sport_is_cut_from_the_text():
    kind, rest = find_sport("ran 5k on the treadmill")
    assert (kind.surface, rest) == ("treadmill", "5k on the treadmill")


@pytest.mark.parametrize("title", ["10k race", "Race day!", "Berlin Marathon", "Race for Life", "Wettkampf"])
def test_a_title_can_name_a_race(title):
    assert names_race(title)


@pytest.mark.parametrize(
    "title",
    ["3 km at race pace", "Pre-race shakeout", "post race jog", "Marathon training", "Terrace loop", None],
)
def test_training_around_a_race_is_no_race(title):
    assert not names_race(title)


def test_a_short_run_named_after_a_marathon_is_no_race():
    assert not names_race("Berlin Marathon W3D2", distance_m=8000)
