from datetime import datetime, timedelta
from itertools import permutations

import pytest

from bot.features.review.duplicates import ask_about_duplicate
from coach.athlete.intake.corrections import correct_activity, delete_activity, remove_source
from coach.athlete.intake.placing import open_pairs, take_in
from coach.records.activity import Arrival, Measures, Origin, StreamSummary
from tests.chat import Chat
from tests.coach.sources.exports import snapshot, stored

START = datetime.fromisoformat("2027-01-03T09:00:00+01:00")


@pytest.fixture
def chat(chat):
    return chat.with_profile()


def arrival(source="file", id="a", after_s=0, minutes=60, sport="cycling", **fields):
    start = START + timedelta(seconds=after_s)
    return Arrival(
        origin=Origin(source=source, id=id),
        measures=Measures(sport=sport, start=start, duration_s=minutes * 60, **fields),
        has_start_time=source not in ("manual", "card"),
        workout_id=id if source == "card" else None,
    )


def take(chat, *arrivals, **options):
    return chat.athlete.transact(lambda context: take_in(context, arrivals, **options))


def questions(chat):
    return chat.athlete.transact(open_pairs)


def test_taking_the_same_activity_again_rewrites_no_file(chat):
    take(chat, arrival("strava", name="Hills"))
    before = snapshot(chat)
    assert take(chat, arrival("strava", name="Hills")).outcomes == ("unchanged",)
    assert snapshot(chat) == before


def test_a_newer_version_updates_all_but_the_athletes_corrections(chat):
    [key] = take(chat, arrival("strava", name="Ride", rpe=3, distance_m=20_000)).added
    chat.athlete.transact(lambda context: correct_activity(context, key, rpe=8))
    [file] = chat.athlete.folder.root.glob("activities/*/*.yaml")
    file.write_text(file.read_text().replace("20000.0", "25000.0"))

    assert take(chat, arrival("strava", name="Hills", rpe=4, distance_m=21_000)).updated == (key,)
    [activity] = stored(chat)
    assert (activity.name, activity.rpe, activity.distance_m) == ("Hills", 8, 25_000)


def test_a_deleted_activity_comes_back_from_no_source_unless_restored(chat):
    [key] = take(chat, arrival(notes="private")).added
    chat.athlete.transact(lambda context: delete_activity(context, key))
    assert not any(b"private" in content for _, content in snapshot(chat).values())
    assert take(chat, arrival(), arrival("strava", after_s=20)).outcomes == ("deleted_before",) * 2
    assert stored(chat) == ()
    assert take(chat, arrival(), restore=True).outcomes == ("added",)


def test_one_ride_from_three_sources_is_the_same_activity_in_any_order(tmp_path):
    sources = [
        arrival(id="head unit", avg_power_w=200, streams=StreamSummary(), name="Edge", notes="new chain"),
        arrival(id="watch", after_s=40, avg_hr=140, streams=StreamSummary()),
        arrival("strava", after_s=5, minutes=58, distance_m=30_000, name="Hills", notes="windy", rpe=6),
    ]
    results = set()
    for number, order in enumerate(permutations(sources)):
        chat = Chat(tmp_path / str(number)).with_profile()
        for source in order:
            take(chat, source)
        [activity] = stored(chat)
        results.add(activity.replace(id="any"))
    [ride] = results
    assert (ride.origins[0].id, ride.avg_power_w, ride.avg_hr, ride.distance_m) == (
        "head unit",
        200,
        140,
        30_000,
    )
    assert (ride.name, ride.notes, ride.rpe) == ("Hills / Edge", "windy\nnew chain", 6)


def test_a_watch_that_died_does_not_shorten_the_ride(chat):
    take(chat, arrival(minutes=20, streams=StreamSummary(), distance_m=9000), arrival("strava", minutes=120))
    assert [(activity.duration_s, activity.distance_m) for activity in stored(chat)] == [(7200, None)]


@pytest.mark.parametrize(
    "pair",
    [
        (arrival(minutes=12), arrival(id="b", after_s=13 * 60, minutes=14)),
        (arrival("manual"), arrival("manual", id="b")),
        (arrival(), arrival(id="b", after_s=3600, sport="running")),
        (arrival(minutes=25, elapsed_s=31 * 86_400), arrival(id="b", after_s=86_400)),
        (arrival().replace(original="originals/x"), arrival(id="a-1").replace(original="originals/x")),
    ],
    ids=["back to back", "two manual logs", "brick", "left paused for weeks", "legs of one file"],
)
def test_distinct_sessions_stay_separate_without_a_question(chat, pair):
    take(chat, *pair)
    assert (len(stored(chat)), questions(chat)) == (2, [])


@pytest.mark.parametrize("other", [arrival("manual", rpe=7), arrival("strava", after_s=25 * 60, rpe=7)])
def test_a_looser_match_is_a_question_that_merges_once(chat, other):
    take(chat, other, arrival(minutes=57, avg_hr=140))
    assert len(stored(chat)) == 2
    assert "Sunday 3 January the same session?" in chat.run(ask_about_duplicate)
    assert "counts once" in chat.send("yes")
    assert [(activity.avg_hr, activity.rpe) for activity in stored(chat)] == [(140, 7)]
    assert "already settled" in chat.press("Two sessions")


def test_two_sessions_are_not_asked_about_again(chat):
    take(chat, arrival("manual"), arrival())
    chat.run(ask_about_duplicate)
    chat.press("Two sessions")
    take(chat, arrival(), arrival("strava"))
    assert (len(stored(chat)), questions(chat)) == (2, [])


def test_a_file_replaces_the_done_card_and_keeps_its_rating(chat):
    [key] = take(chat, arrival("card", id="w1", after_s=9 * 3600, distance_m=25_000)).added
    chat.athlete.transact(lambda context: correct_activity(context, key, rpe=7))
    take(chat, arrival(id="commute", after_s=-7200, minutes=10))
    assert take(chat, arrival(minutes=52, rpe=3)).merged == (key,)
    _, ride = stored(chat)
    assert (ride.source, ride.duration_s, ride.distance_m, ride.rpe, ride.workout_id) == (
        "file",
        3120,
        None,
        7,
        "w1",
    )
    assert questions(chat) == []


def test_a_garmin_row_recorded_in_another_zone_joins_its_file(chat):
    row = arrival("garmin_export", after_s=-6 * 3600, distance_m=30_010, own_offset=True)
    take(chat, row, arrival(distance_m=30_000))
    assert [activity.start for activity in stored(chat)] == [START]


def test_a_multisport_summary_does_not_count_beside_its_legs(chat):
    legs = arrival(), arrival(id="a-1", after_s=3700, minutes=30, sport="running")
    take(chat, arrival("garmin_export", minutes=92, sport="multisport"), *legs)
    assert [(leg.sport, leg.duration_s) for leg in stored(chat)] == [("cycling", 3600), ("running", 1800)]


def test_removing_a_source_leaves_only_what_the_others_said(chat):
    from_strava = arrival("strava", name="Secret hill", avg_hr=150), arrival("strava", "b", after_s=86_400)
    take(chat, *from_strava, arrival(name="Edge"))
    assert chat.athlete.transact(lambda context: remove_source(context, "strava")) == 2
    assert [(activity.name, activity.avg_hr) for activity in stored(chat)] == [("Edge", None)]
    assert not any(b"strava" in content or b"Secret" in content for _, content in snapshot(chat).values())


def test_a_pair_too_old_to_be_asked_about_is_settled_with_a_command(chat):
    chat.with_profile()
    take(chat, arrival(), arrival("strava", after_s=25 * 60))
    chat.wait(days=60)
    assert "the same session?" in chat.send("/duplicates")
    assert "counts once" in chat.press("Same session")
    assert "Nothing in your log" in chat.send("/duplicates")
