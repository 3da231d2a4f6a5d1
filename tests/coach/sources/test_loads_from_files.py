import pytest

from coach.records.zones import Thresholds
from coach.sources.activity_file import read_activity_file
from coach.training.load import base_load
from tests.builders.fit import Session, fit_file, one_after_another, ride, run

THRESHOLDS = Thresholds(resting_hr=50, max_hr=190, lthr=170, ftp=200, vdot=50)


def loads(content):
    return [base_load(each.measures, 4, THRESHOLDS, female=False) for each in read_activity_file(content)]


def test_each_leg_of_a_multisport_file_has_its_own_load():
    threshold_ms = 3.918  # 88% of VDOT 50
    cycled, ran = loads(fit_file(*one_after_another(ride(30), Session("transition", 2), run(20))))
    assert (cycled.method, cycled.load) == ("power", pytest.approx(50))
    assert (ran.method, ran.load) == ("pace", pytest.approx(100 / 3 * (3 / threshold_ms) ** 2, abs=0.1))


@pytest.mark.parametrize("every_s", [1, 6])
def test_two_half_hours_around_a_timer_stop_give_the_load_of_one_hour(every_s):
    assert loads(fit_file(ride(60, pause=(1800, 3600), every_s=every_s)))[0].load == pytest.approx(100)


def test_a_stated_mean_that_counted_strap_dropouts_as_zero_gives_way_to_the_recorded_beats():
    content = fit_file(ride(60, power_w=None, hr=lambda second: 0 if second < 1200 else 150))
    assert loads(content)[0].load == pytest.approx(63.3, abs=0.1)
