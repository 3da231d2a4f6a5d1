import pytest

from coach.athlete.profile import save_profile
from coach.athlete.schedule import current_plan
from coach.ops.plan import new_plan
from coach.records.profile import Profile
from tests.chat import RUNNER, activity
from tests.coach.training.sessions import done


def save(chat, **changes):
    chat.athlete.transact(lambda context: save_profile(context, Profile(**RUNNER | changes)))


def ride_now(chat):
    chat.add(activity(chat.clock.now(), 60, "cycling", weighted_power_w=200))


def loads(chat):
    return [one["load"] for one in chat.cli("activities", "--json").json]


def edit_profile(chat, old, new):
    path = chat.athlete.folder.root / "athlete/profile.yaml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def rider(chat):
    chat.add(done(30, sport="cycling", weighted_power_w=200))
    return chat


def test_a_new_ftp_does_not_rescore_old_rides_and_the_first_one_counts_backwards(rider):
    save(rider, ftp=200)
    rider.wait(days=10)
    save(rider, ftp=250)
    ride_now(rider)
    assert loads(rider) == [100, 64]


@pytest.mark.parametrize("message", ["/today", "/log climbing 30 min"])
def test_a_hand_edit_is_seen_at_once_and_dated_by_the_next_write(rider, message):
    save(rider, ftp=200)
    rider.wait(days=10)
    edit_profile(rider, "ftp: 200", "ftp: 250")
    ride_now(rider)
    assert loads(rider) == [100, 64]
    rider.send(message)
    rider.wait(days=5)
    assert [one["load"] for one in rider.cli("activities", "--sport", "ride", "--json").json] == [100, 64]


def test_a_second_ftp_on_the_first_day_does_not_rescore_old_rides_either(rider):
    save(rider, ftp=200)
    save(rider, ftp=250)
    ride_now(rider)
    assert loads(rider) == [100, 64]


def test_a_value_changed_before_any_activity_arrives_leaves_no_trace(chat):
    save(chat, ftp=200)
    save(chat, ftp=250)
    chat.add(done(30, sport="cycling", weighted_power_w=200))
    assert loads(chat) == [64]


def test_a_typo_put_right_on_the_same_day_leaves_no_trace(rider):
    save(rider, ftp=520)
    save(rider, ftp=250)
    assert loads(rider) == [64]


def test_an_estimate_that_is_replaced_leaves_no_trace(rider):
    save(rider, ftp=150, estimated=["ftp"])
    rider.wait(days=10)
    save(rider, ftp=250)
    assert loads(rider) == [64]


def test_withdrawing_an_ftp_keeps_the_loads_that_it_gave(rider):
    save(rider, ftp=200)
    rider.wait(days=10)
    save(rider)
    ride_now(rider)
    assert [one["load_method"] for one in rider.cli("activities", "--json").json] == ["power", "rpe"]


def easy_targets(chat):
    workout = next(one for one in chat.athlete.transact(current_plan).workouts if one.kind == "easy")
    return workout.flat_steps[0].pace_s_per_km.middle, workout.flat_steps[0].hr.middle


def test_upcoming_workouts_follow_a_threshold_however_it_was_changed(chat):
    save(chat, vdot=40)
    chat.call(new_plan)
    first_pace, first_hr = easy_targets(chat)
    save(chat, vdot=45)
    assert easy_targets(chat)[0] < first_pace
    edit_profile(chat, "max_hr: 186", "max_hr: 200")
    assert easy_targets(chat)[1] > first_hr


def test_a_broken_plan_does_not_block_the_status_and_is_retargeted_once_mended(chat):
    save(chat, vdot=40)
    chat.call(new_plan)
    first_pace, _ = easy_targets(chat)
    path = chat.athlete.folder.root / "plans/current_plan.yaml"
    sound = path.read_text()
    path.write_text("goal: [")
    edit_profile(chat, "vdot: 40", "vdot: 45")
    assert chat.cli("status").code == 0
    path.write_text(sound)
    assert easy_targets(chat)[0] < first_pace
