"""A change of time zone leaves the past on its dates."""

from datetime import UTC, datetime

import pytest

from coach.athlete.intake.placing import take_in
from coach.records.activity import Arrival, Measures, Origin
from coach.store.documents import PROFILE
from tests.coach.sources.exports import garmin_csv, garmin_row, strava_csv, strava_row

# In Berlin: just after midnight in summer, and late in the evening in winter.
ROWS = strava_row(1, "Jul 1, 2026, 10:30:00 PM"), strava_row(2, "Jan 2, 2027, 9:00:00 PM")
STARTS = ["2026-07-02T00:30:00+02:00", "2027-01-02T22:00:00+01:00"]


def starts(chat):
    return [each["start"] for each in chat.cli("activities", "--json").json]


def in_chat(chat, zone):
    chat.send(f"/settings timezone {zone}")


def by_a_profile_file(chat, zone):
    file = chat.settings.data.parent / "profile.yaml"
    file.write_text(f"age: 38\ntimezone: {zone}\n")
    assert chat.cli("profile", "load", file).code == 0


def by_hand(chat, zone):
    file = chat.athlete.folder.root / PROFILE.path
    file.write_text(file.read_text().replace("Europe/Berlin", zone))


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
@pytest.mark.parametrize("move", [in_chat, by_a_profile_file, by_hand])
def test_strava_rows_keep_their_days_and_times(chat, move, zone):
    chat.with_profile().upload("activities.csv", strava_csv(*ROWS))
    move(chat, zone)
    assert starts(chat) == STARTS


@pytest.mark.parametrize("source", ["file", "strava", "intervals", "garmin", "garmin_export"])
def test_so_does_any_source_with_no_offset_even_when_it_updates_the_activity(chat, source):
    def arrives(name):
        measures = Measures(
            sport="running", start=datetime(2027, 1, 2, 21, tzinfo=UTC), duration_s=2400, name=name
        )
        arrival = Arrival(origin=Origin(source=source, id="1"), measures=measures)
        chat.athlete.transact(lambda context: take_in(context, [arrival]))

    chat.with_profile()
    arrives("Run")
    in_chat(chat, "Pacific/Auckland")
    arrives("Renamed")
    assert starts(chat) == STARTS[1:]


def test_a_garmin_list_sent_again_after_a_move_shifts_nothing(chat):
    garmin = garmin_csv(garmin_row(date="2027-01-02 22:00:00"))
    chat.with_profile().upload("activities.csv", strava_csv(ROWS[1]))
    chat.upload("Activities.csv", garmin)
    in_chat(chat, "Pacific/Auckland")
    chat.upload("Activities.csv", garmin)
    assert [start[:16] for start in starts(chat)] == ["2027-01-02T22:00"]


def test_each_activity_keeps_the_zone_of_its_time_through_several_moves(chat):
    chat.with_profile().upload("activities.csv", strava_csv(ROWS[0]))
    in_chat(chat, "Pacific/Auckland")
    chat.upload("activities.csv", strava_csv(*ROWS))
    in_chat(chat, "America/New_York")
    assert starts(chat) == [STARTS[0], "2027-01-03T10:00:00+13:00"]


def test_what_was_imported_before_any_profile_takes_the_first_zone(chat):
    chat.upload("activities.csv", strava_csv(*ROWS))
    by_a_profile_file(chat, "Europe/Berlin")
    assert starts(chat) == STARTS
