"""Fixed days of other sports: what they cost, and which to drop or keep light around a race or a flag."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from coach.planning.lengths import ROUND_MIN
from coach.records.profile import Commitment, Profile
from coach.records.workout import load_of
from coach.training.load import rpe_intensity
from coach.training.sport_factors import factors_of_sport

Care = Literal["usual", "light", "skip"]

HARD_RPE, LIGHT_RPE = 8, 4
# Yoga and walking take nothing out of a race.
GENTLE_RPE = 2
LIGHT_SHARE, SHORTEST_LIGHT_MIN = 0.5, 20
# Up to this many days before a race, another sport is dropped, or else kept light.
SKIP_DAYS, LIGHT_DAYS = 2, 6
MINOR_RACE_SKIP_DAYS, MINOR_RACE_LIGHT_DAYS = 1, 2


@dataclass(frozen=True)
class FixedSession:
    """One day of a commitment, as the athlete is advised to do it.

    Any care is for the sake of `race_day`, or without one, to recover.
    """

    day: date
    commitment: Commitment
    care: Care = "usual"
    race_day: date | None = None
    injured: bool = False

    def held_to(self, care: Care, *, injured: bool = False) -> "FixedSession":
        """With at least that much care, to recover."""
        if self.care == "skip" and care != "skip":
            return self
        commitment = (
            _lightened(self.commitment) if (self.care, care) == ("usual", "light") else self.commitment
        )
        return FixedSession(self.day, commitment, care, injured=injured)

    def base_load(self, profile: Profile) -> float:
        """Before the sport's multipliers."""
        if self.care == "skip":
            return 0
        rpe = HARD_RPE if self.commitment.hard else _usual_rpe(self.commitment, profile)
        return rated_load(self.commitment.duration_min, min(rpe, LIGHT_RPE) if self.care == "light" else rpe)

    def load(self, profile: Profile) -> float:
        return self.base_load(profile) * factors_of_sport(self.commitment.sport, profile.multipliers).systemic


def fixed_sessions(profile: Profile, day: date, race_days: Iterable[date] = ()) -> list[FixedSession]:
    """The day's sessions of other sports; none on a day away."""
    if profile.constraints.is_away(day):
        return []
    races = sorted(race_day for race_day in race_days if race_day >= day)
    return [_as_advised(commitment, day, races, profile) for commitment in profile.commitments_on(day)]


def rated_load(duration_min: float, rpe: float) -> float:
    return load_of(duration_min, rpe_intensity(rpe, duration_min))


def is_gentle(commitment: Commitment, profile: Profile) -> bool:
    return not commitment.hard and _usual_rpe(commitment, profile) <= GENTLE_RPE


def _as_advised(commitment: Commitment, day: date, race_days: list[date], profile: Profile) -> FixedSession:
    if not is_gentle(commitment, profile):
        for race_day in race_days:
            care = _care_before(race_day, day, profile)
            if care != "usual":
                return FixedSession(
                    day, _lightened(commitment) if care == "light" else commitment, care, race_day
                )
    return FixedSession(day, commitment)


def _care_before(race_day: date, day: date, profile: Profile) -> Care:
    is_minor = race_day != profile.goal.date and not any(
        race.date == race_day and race.priority == "a" for race in profile.races
    )
    days_left = (race_day - day).days
    if days_left <= (MINOR_RACE_SKIP_DAYS if is_minor else SKIP_DAYS):
        return "skip"
    return "light" if days_left <= (MINOR_RACE_LIGHT_DAYS if is_minor else LIGHT_DAYS) else "usual"


def _lightened(commitment: Commitment) -> Commitment:
    usual_min = commitment.duration_min
    light_min = max(SHORTEST_LIGHT_MIN, ROUND_MIN * round(usual_min * LIGHT_SHARE / ROUND_MIN))
    return commitment.replace(duration_min=min(usual_min, light_min), hard=False)


def _usual_rpe(commitment: Commitment, profile: Profile) -> float:
    return factors_of_sport(commitment.sport, profile.multipliers).default_rpe
