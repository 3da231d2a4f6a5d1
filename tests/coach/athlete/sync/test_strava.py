import json
import logging
import re
from datetime import UTC, datetime

import pytest

from bot.settings import load_settings
from coach.athlete.health import active_flags
from coach.athlete.recordings import recording_of
from coach.sources.services.strava_api import limit_in
from coach.store.secrets import SECRETS
from tests.coach.athlete.sync.world import ConnectedChat, days_ago, settings_for
from tests.fakes.service import Answer
from tests.fakes.strava import INACTIVE


def link_for(chat):
    return re.search(r"Open (\S+)", chat.send("/connect strava"))[1]


@pytest.mark.parametrize("settings", [{"permitted": False}, {"client_secret": None}])
def test_the_api_is_off_without_credentials_and_permission_and_the_export_comes_first(
    chat_as, strava, settings
):
    said = chat_as(**settings).send("/connect strava")
    assert said.index("your own export") < said.index("is off") < said.index("strava.com/legal")
    assert "/oauth/" not in said and not strava.calls


@pytest.mark.slow
def test_withdrawing_the_permission_stops_syncs_but_not_disconnecting(chat, chat_as, strava):
    chat.connect(strava)
    strava.calls.clear()
    chat = chat_as(permitted=False)
    assert "switched off" in chat.send("/sync") and not strava.calls
    chat.send("/disconnect")
    assert "disconnected" in chat.send("yes") and not strava.refresh_tokens


def test_the_block_is_merged_from_both_files_and_the_environment(tmp_path, monkeypatch):
    config = tmp_path / "data" / "config"
    config.mkdir(parents=True)
    (config / "settings.yaml").write_text("strava:\n  client_id: 1\n  permitted: true\n")
    (config / "secrets.local.yaml").write_text(
        "strava:\n  client_secret: hush\nstrava.model_permitted: true\n"
    )
    monkeypatch.setenv("STRAVA_CLIENT_ID", "2")
    block = load_settings().strava
    assert (block.client_id, block.client_secret.get_secret_value()) == (2, "hush")
    assert block.permitted and block.model_permitted


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda address: address.replace("state=", "state=0"), "not from my latest link"),
        (lambda address: re.sub(r"state=\w+&", "", address), "not from my latest link"),
        (lambda address: re.sub(r"scope=.*", "scope=read", address), "unticked"),
        (lambda address: re.sub(r"code=.*", "error=access_denied", address), "declined"),
        (lambda address: address.partition("?")[0], "holds no code"),
    ],
)
@pytest.mark.slow
def test_an_address_that_fails_a_check_is_never_sent_to_strava(chat, strava, spoil, told):
    address = strava.consent(link_for(chat))
    assert told in chat.send(spoil(address))
    assert not strava.calls and not chat.athlete.transact(lambda c: c.files.read(SECRETS)).pasted
    assert "is connected" in chat.send(f"here it is: {address}")


@pytest.mark.slow
def test_a_link_expires_and_an_address_works_once(chat, strava):
    late = strava.consent(link_for(chat))
    chat.wait(hours=3)
    assert "expired" in chat.send(f"/connect strava {late}")
    address = strava.consent(link_for(chat))
    strava.codes.clear()
    assert "works once" in chat.send(address)
    assert chat.connection("strava") is None


def test_leaving_out_private_activities_connects_with_a_warning(chat, strava):
    said = chat.send(strava.consent(link_for(chat), scope="read,activity:read"))
    assert "is connected" in said and "Only You" in said


def test_a_refreshed_token_is_saved_even_if_the_sync_then_fails(chat, strava):
    chat.connect(strava)
    chat.wait(hours=7)
    strava.fail(strava.listing, 500)
    chat.send("/sync")
    saved = chat.athlete.transact(lambda context: context.files.read(SECRETS)).services["strava"]
    assert {saved.key} == strava.refresh_tokens and len(strava.calls_to("oauth/token")) == 2


def test_an_inactive_application_gets_one_message_and_no_retries(chat, chat_as, strava, waits):
    guest = chat_as("guest")
    guest.connect(strava)
    guest.wait(hours=7)
    strava.calls.clear()
    strava.fail("/api/", INACTIVE)
    assert "subscription" in guest.send("/sync") and len(guest.replies) == 1
    assert [call.path for call in strava.calls] == ["/oauth/token", "/api/v3/athlete/activities"]
    assert not waits and not [path for path in guest.files() if path.startswith("chat/jobs/")]
    assert "strava.com/settings/api" in chat.restart()


@pytest.mark.slow
def test_the_owner_hears_of_a_wrong_client_secret(chat, chat_as, strava):
    assert "told the bot's owner" in chat_as("guest", client_secret="wrong").connect(strava)
    assert "client id and secret" in chat.restart()


@pytest.mark.slow
def test_one_athletes_history_leaves_calls_for_others_and_no_call_is_refused(chat, chat_as, strava):
    guest = chat_as("guest")
    guest.connect(strava)
    chat.wait(minutes=15)
    strava.limits = (20, 1000)
    strava.calls.clear()
    for day in range(40, 55):
        strava.add(days_ago(day), manual=True)
    assert "carry on at 08:30" in chat.connect(strava)
    assert len(strava.calls_to("/api/")) == 16
    assert "nothing new" in guest.send("/sync") and "nothing new" in guest.send("/sync")
    strava.add(days_ago(1), manual=True)
    assert "carry on at 08:30" in guest.send("/sync")
    assert len(strava.calls_to("/api/")) == 20
    chat.wait(minutes=16)
    chat.restart()
    assert len(chat.stored) == 16


def test_a_spent_day_waits_for_midnight_utc():
    headers = {"X-RateLimit-Limit": "200,2000", "X-RateLimit-Usage": "3, 2000"}
    assert f"{limit_in(headers, datetime(2027, 1, 4, 23, 10, tzinfo=UTC)).until:%d %H:%M}" == "05 00:00"


def test_estimated_watts_are_not_taken_for_a_power_meter(chat, strava):
    strava.add(days_ago(2), type="Ride", extra={"average_watts": 210, "device_watts": False})
    strava.add(days_ago(1), type="Ride", extra={"average_watts": 210, "device_watts": True})
    chat.connect(strava)
    assert [ride.weighted_power_w for ride in chat.stored] == [None, 210]


@pytest.mark.slow
def test_another_account_does_not_make_the_first_ones_activities_look_deleted(chat, strava):
    strava.add(days_ago(1))
    chat.connect(strava)
    strava.held.clear()
    strava.athlete_id += 1
    chat.connect(strava)
    assert len(chat.stored) == 1


def test_disconnecting_revokes_and_erases_all_that_came_through_the_api(chat, strava):
    also_a_file = strava.add(days_ago(3), name="Zebra loop")
    strava.add(days_ago(0), name="Zebra hills", notes="Sharp pain in my left knee at the zebra crossing")
    chat.upload("run.fit", also_a_file.recording)
    chat.connect(strava)
    chat.send("/disconnect strava")
    assert len(chat.stored) == 2
    assert "2 activities" in chat.press("Disconnect and erase")
    assert not strava.refresh_tokens and not strava.access_tokens
    assert [[origin.source for origin in each.origins] for each in chat.stored] == [["file"]]
    assert not [path for path, content in chat.files().items() if b"zebra" in content.lower()]
    assert not [path for path in chat.files() if path.startswith(("originals/strava", "sync/seen"))]
    assert chat.athlete.transact(active_flags)


@pytest.mark.parametrize("meanwhile", ["a day passes", "stays connected", "reconnects"])
def test_an_old_disconnect_button_asks_again_and_erases_nothing(chat, strava, meanwhile):
    strava.add(days_ago(1), manual=True)
    chat.connect(strava)
    chat.send("/disconnect strava")
    old = next(button.action for button in chat.buttons if button.label == "Disconnect and erase")
    if meanwhile == "a day passes":
        chat.wait(days=1)
    elif meanwhile == "stays connected":
        chat.press("Stay connected")
    else:
        chat.tap(old)
        chat.connect(strava)
    assert "Disconnect Strava?" in chat.tap(old)
    assert len(chat.stored) == 1
    chat.press("Disconnect and erase")
    assert not chat.stored


def test_access_revoked_at_strava_is_noticed_without_a_sync_and_its_data_goes_a_week_later(chat, strava):
    strava.add(days_ago(40), name="Zebra loop")
    chat.connect(strava)
    strava.revoke_key()
    chat.wait(days=1, minutes=1)
    assert "erase what came from it on Tuesday 12 January" in chat.send("/zones")
    chat.wait(days=5)
    assert "Strava" not in chat.send("/zones") and chat.stored
    chat.wait(days=2, minutes=1)
    assert "I erased its data from 1 activity" in chat.send("/zones")
    assert not [path for path, content in chat.files().items() if b"zebra" in content.lower()]
    strava.calls.clear()
    chat.wait(days=2)
    assert "Strava" not in chat.send("/zones") and not strava.calls
    assert "1 new activity" in chat.connect(strava)


@pytest.mark.slow
@pytest.mark.parametrize("mishap", ["outage", "inactive", "revoked and granted again"])
def test_only_a_lasting_revocation_erases(chat, strava, mishap):
    strava.add(days_ago(1), manual=True)
    chat.connect(strava)
    if mishap == "revoked and granted again":
        strava.revoke_key()
        chat.send("/sync")
        chat.connect(strava)
    else:
        strava.fail("/", 503 if mishap == "outage" else INACTIVE)
    for _ in range(2):
        chat.wait(days=8)
        assert "erase" not in chat.send("/sync")
    assert len(chat.stored) == 1


def test_a_hard_reset_revokes_access_too(chat, strava):
    chat.connect(strava)
    chat.send("/reset hard")
    assert "is erased" in chat.send("confirm hard reset")
    assert not strava.refresh_tokens and SECRETS.path not in chat.files()


@pytest.mark.parametrize("is_down", [False, True])
def test_removing_an_athlete_revokes_access_or_says_that_it_could_not(chat, strava, is_down):
    chat.connect(strava)
    if is_down:
        strava.fail("revoke", 500)
    removal = chat.cli("athletes", "remove", "me")
    assert bool(strava.refresh_tokens) == ("Could not sign out of strava" in removal.err) == is_down
    assert not chat.athlete.folder.root.exists()


@pytest.mark.slow
def test_a_history_that_waits_several_times_says_so_once_and_then_gives_its_total(chat, strava):
    strava.limits = (15, 1000)
    for day in range(40, 56):
        strava.add(days_ago(day), manual=True)
    assert "7 new activities" in chat.connect(strava)
    said = []
    for _ in range(2):
        chat.wait(minutes=16)
        said.append(chat.restart())
    assert said[0] == "" and "9 new activities" in said[1]


@pytest.mark.slow
def test_disconnecting_during_an_outage_still_erases_and_says_how_to_revoke(chat, strava):
    strava.add(days_ago(1))
    chat.connect(strava)
    strava.fail("revoke", 503)
    chat.send("/disconnect strava")
    assert "strava.com/settings/apps" in chat.send("yes")
    assert not chat.stored and SECRETS.path not in chat.files()


def test_credentials_in_the_environment_do_not_make_stravalib_refresh_or_log(
    chat, strava, monkeypatch, caplog
):
    monkeypatch.setenv("STRAVA_CLIENT_ID", "1")
    monkeypatch.setenv("STRAVA_CLIENT_SECRET", "another")
    with caplog.at_level(logging.WARNING):
        assert "nothing new" in chat.connect(strava)
    assert not caplog.records and len(strava.calls_to("oauth/token")) == 1


@pytest.fixture
def replay(samples, tmp_path, clock, fakes, strava):
    """Serves recorded replies: a listing, and the details and streams that there are recordings of."""

    def read(name):
        return json.loads((samples / "strava_api" / f"{name}.json").read_text(encoding="utf-8"))

    names = ("ruby_activity", "ruby_activity_ride", "stravalib_activity-manual.3")
    listing = [*read("ruby_athlete_activities"), *map(read, names)]

    def page(call):
        after, before = int(call.query["after"]), int(call.query["before"])
        within = [
            each
            for each in listing
            if after < datetime.fromisoformat(each["start_date"]).timestamp() < before
        ]
        return Answer(200, within if call.query["page"] == "1" else [])

    strava.fail(strava.listing, page)
    strava.fail("1946417534/streams", Answer(200, read("ruby_activity_streams")))
    for activity in listing:
        strava.fail(f"/activities/{activity['id']}$", Answer(200, activity))
    return ConnectedChat(tmp_path / "data", clock, settings_for(fakes) | {"sync_history_days": 5000}), read


def test_recorded_replies_are_read_as_strava_shows_them(replay, strava):
    chat, _ = replay
    said = chat.connect(strava)
    assert "33 new activities" in said and "Garmin" in said
    hike, marathon, ride, *recent = chat.stored
    assert (hike.sport, hike.duration_s, hike.start.isoformat()) == (
        "hiking",
        38_700,
        "2013-11-17T08:00:00-08:00",
    )
    assert (marathon.race, marathon.distance_m, marathon.duration_s) == (True, 42_268.1, 13_085)
    assert (marathon.avg_hr, marathon.relative_effort) == (170.1, 656)
    # Its recorded streams have no times, so the summary stands alone.
    assert chat.athlete.transact(lambda context: recording_of(context, marathon)) is None
    assert (ride.sport, ride.indoor, ride.start.isoformat()) == ("cycling", True, "2022-05-14T14:21:19-04:00")
    assert "trail" in {each.surface for each in recent}
    assert chat.send("/sync").endswith("nothing new.")


def test_the_recorded_rate_limit_reply_waits_for_the_quarter_hour(replay, strava):
    chat, read = replay
    chat.with_profile()
    strava.mend()
    strava.fail(strava.listing, Answer(429, read("ruby_activity_with_ratelimit_exceeded")))
    assert "carry on at 08:15" in chat.connect(strava)
