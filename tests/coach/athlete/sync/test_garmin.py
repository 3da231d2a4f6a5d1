import pytest

from coach.athlete.health import wellness_between
from tests.coach.athlete.sync.world import days_ago
from tests.fakes.garmin import RACE


def test_the_athlete_is_told_to_check_the_terms(chat):
    assert "check them" in chat.send("/connect garmin")


def test_a_wrong_key_connects_nothing(chat, garmin, waits):
    assert "does not accept your key" in chat.send("/connect garmin notthekeyatall")
    assert chat.connection("garmin") is None and not waits


def test_sleep_hrv_and_resting_heart_rate_join_a_check_in(chat, garmin):
    today, long_ago = days_ago(0).date(), days_ago(55).date()
    garmin.sleep_s = {str(today): 27_000, str(long_ago): 21_600, str(days_ago(1).date()): None}
    garmin.hrv, garmin.resting_hr = {str(today): 61}, {str(today): 47}
    chat.send("/checkin 4 4 2")
    chat.connect(garmin)
    days = chat.athlete.transact(lambda context: wellness_between(context, long_ago, today))
    assert {day: entry.sleep_hours for day, entry in days.items()} == {today: 7.5, long_ago: 6}
    assert (days[today].hrv_rmssd_ms, days[today].resting_hr, days[today].sleep) == (61, 47, 4)


def test_a_fault_in_sleep_data_does_not_hold_up_activities_and_is_caught_up(chat, garmin):
    garmin.add(days_ago(50))
    garmin.sleep_s = {str(days_ago(20).date()): 27_000}
    garmin.fail("sleep-service", 500)
    assert "1 new activity" in chat.connect(garmin)
    garmin.mend()
    assert "readings for 1 day" in chat.send("/sync")


def test_its_activities_can_be_erased_on_leaving(chat, garmin):
    garmin.add(days_ago(1))
    chat.connect(garmin)
    chat.send("/disconnect garmin")
    chat.press("Also erase")
    assert not chat.stored


@pytest.mark.parametrize("manual", [False, True])
def test_a_race_is_known_by_its_event_type_whenever_that_is_set(chat, garmin, manual):
    garmin.add(days_ago(20), manual=manual, extra=RACE)
    later = garmin.add(days_ago(15), manual=manual)
    garmin.add(days_ago(10), manual=manual, extra={"eventType": None})
    chat.connect(garmin)
    assert [each.race for each in chat.stored] == [True, False, False]
    later.extra = RACE
    assert "1 activity updated" in chat.send("/sync")
    assert [each.race for each in chat.stored] == [True, True, False]
    later.extra = {}
    chat.send("/sync")
    assert [each.race for each in chat.stored] == [True, False, False]


def test_its_race_counts_as_one_from_another_service_does(chat_as, garmin, intervals):
    garmin.add(days_ago(1), extra=RACE)
    intervals.add(days_ago(1), extra={"race": True})
    seen = []
    for fake in (garmin, intervals):
        chat = chat_as(fake.name)
        chat.connect(fake)
        [scored] = chat.cli("activities", "--json").json
        seen.append((scored["rpe"], scored["hard"], scored["load"], chat.cli("predict", "--json").json))
    assert seen[0] == seen[1] and seen[0][1]


def test_a_sync_credits_garmin_even_for_sleep_alone(chat, garmin):
    garmin.sleep_s = {str(days_ago(0).date()): 27_000}
    assert "data from Garmin devices" in chat.connect(garmin)


def test_an_invited_athlete_hears_what_the_key_is_meant_for_and_of_intervals_first(chat_as, garmin):
    guest = chat_as("guest")
    said = guest.send("/connect garmin")
    assert said.index("personal use") < said.index("intervals.icu") < said.index("Make a key")
    assert "Developer Settings" in guest.press("Use intervals.icu")
    assert "personal use" in guest.send(f"/connect garmin {garmin.key}") and guest.connection("garmin")
    assert "someone else" not in chat_as().send("/connect garmin")


@pytest.mark.parametrize(
    ("name", "extra", "credit"),
    [
        ("garmin", {}, "Garmin"),
        ("intervals", {"source": "GARMIN_CONNECT"}, "Garmin"),
        ("intervals", {"device_name": "Garmin Forerunner 265"}, "Garmin Forerunner 265"),
        ("strava", {"device_name": "Garmin Edge 540"}, "Garmin Edge 540"),
        ("intervals", {"source": "COROS", "device_name": "COROS PACE 3"}, None),
    ],
)
def test_garmins_data_is_credited_where_it_is_shown_whoever_passed_it_on(chat, fakes, name, extra, credit):
    held = fakes[name].add(days_ago(1), extra=extra)
    chat.upload("same.fit", held.recording)
    assert "Garmin" not in chat.send("/last")
    assert ("data from Garmin devices" in chat.connect(fakes[name])) == bool(credit)
    review = chat.send("/last")
    assert f"Data from {credit}\n" in review if credit else "Garmin" not in review
    assert ("Garmin" in chat.send("/status")) == bool(credit)


@pytest.mark.slow
def test_a_report_credits_garmin(chat, garmin):
    garmin.add(days_ago(1))
    chat.connect(garmin)
    chat.send("/report")
    [page] = [file for reply in chat.replies for file in reply.attachments if file.name.endswith(".html")]
    assert b"data from Garmin devices" in page.content.partition(b"</header>")[0]
