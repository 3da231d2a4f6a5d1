"""Settles what a figure with no unit means, from the sport and the athlete, and notes each guess."""

from dataclasses import dataclass, field, replace
from math import log

from coach.language.workouts.figures import Amount, Figure
from coach.language.workouts.legs import Leg
from coach.language.workouts.tokens import UnreadableWorkoutError
from coach.records.units import KM_PER_MILE, M_PER_MILE
from coach.records.workout import Aim

EASY_SLOWER_BY = 1.25
FASTEST_S_PER_KM, SLOWEST_S_PER_KM = 130, 900
MOST_BARE_PERCENT, FASTEST_KMH = 150, 22
SLOWEST_RIDE_KMH, FASTEST_RIDE_KMH = 5, 60
LIMITS = {
    "pace": (FASTEST_S_PER_KM, SLOWEST_S_PER_KM), "race": (0.4, 43), "share": (0.2, 3), "watts": (30, 2000),
    "bpm": (50, 220), "max_hr": (0.4, 1), "lthr": (0.4, 1.15), "rpe": (1, 10),
}  # fmt: skip


@dataclass
class Measures:
    """`paced` sports go by pace, and write `400` for metres. `s_per_km` is the athlete's at threshold."""

    paced: bool
    s_per_km: float
    in_miles: bool = False
    by_distance: bool = False
    """It opens with its whole distance, so `last 6 at MP` is one too."""
    in_watts: bool = False
    by_speed: bool = False
    assumed: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    def share_units(self, legs: list[Leg]) -> None:
        """A bare figure outside the sets takes the unit of its like: `3 miles easy, 2 at MP`."""
        legs = [leg for leg in legs if leg.lengths and (leg.role or leg.rest in (None, "jog", "walk"))]
        sizes = [leg.lengths[0] for leg in legs]
        bare = [leg for leg in legs if not leg.lengths[0].unit and leg.lengths[0].number < 100]
        is_far = any(each.unit == "metres" and each.number >= 1000 for each in sizes)
        is_timed = any(leg.lengths[0].unit == "s" and leg.is_gentle for leg in legs)
        is_timed = is_timed or any(leg.lengths[0].number >= 10 and leg.is_gentle for leg in bare)
        for leg in bare if self.paced and not self.by_distance else ():
            if is_timed and (leg.lengths[0].number >= 5 or not is_far):
                leg.flags.add("minutes")
            elif leg.lengths[0].number < 10 and not leg.rest and (is_far or len(bare) == len(legs) > 1):
                leg.flags.add("far")

    def assume(self, sentence: str) -> None:
        if sentence not in self.assumed:
            self.assumed.append(sentence)

    def length(self, leg: Leg, *, resting: bool = False, alone: bool = False) -> Amount:
        """In `s` or `metres`. `alone` is for a leg that is in no set."""
        given = leg.lengths[0]
        number = given.up_to if given.up_to and resting else given.number
        if given.up_to:
            self.assume(f'In "{leg.text}" I took the {"longer" if resting else "shorter"} end.')
        if given.unit in ("s", "metres"):
            return Amount(number, given.unit)
        if given.unit == "clock":
            return Amount(number * 60 if alone and not resting and leg.is_gentle else number, "s")
        name = self._unit(number, given.unit, leg, resting=resting, alone=alone)
        if name != "metres" and (self.paced or name != "minutes"):
            self.assume(f'I read "{leg.text}" as {name}.')
        size = {"seconds": 1, "minutes": 60, "metres": 1, "km": 1000, "miles": M_PER_MILE}[name]
        return Amount(number * size, "s" if name in ("seconds", "minutes") else "metres")

    def _unit(self, number: float, unit: str, leg: Leg, *, resting: bool, alone: bool) -> str:
        is_burst = leg.effort in ("strides", "all_out") or "uphill" in leg.cues
        if unit == "m":
            least = 20 if is_burst else 100 if alone and not resting else 50
            least = least if self.paced else 100 if is_burst else 300
            if number >= least:
                return "metres"
            return "miles" if self.paced and alone and not resting and number < 5 else "minutes"
        if number >= 100 and self.paced and not (resting and number in (120, 150, 180, 240)):
            return "metres"
        if ("minutes" in leg.flags or leg.rest == "walk") and not resting:
            return "minutes"
        is_easy_mile = number == 1 and self.by_distance and (leg.effort == "easy" or leg.rest == "float")
        if self.paced and (number < 1 or is_easy_mile if resting else "far" in leg.flags):
            return "miles" if self.in_miles else "km"
        is_sharp = "on" in leg.flags or leg.effort in ("hard", "interval", "repetition")
        is_sharp = (is_sharp and number >= 30) or any(
            each.kind == "share" and each.low > 1.1 for each in leg.aims
        )
        if (
            (number >= 15 and (is_sharp or resting or is_burst))
            or (number >= 30 and self.paced and not leg.has_target and not alone)
            or (number > 30 and self.paced and not alone)
        ):
            return "seconds"
        is_far = (alone and number < (5 if leg.role else 10)) or (self.by_distance and number < 30)
        if self.paced and not resting and is_far:
            return "miles" if self.in_miles else "km"
        return "minutes"

    def seconds(self, leg: Leg, *, resting: bool = False) -> float:
        """Roughly how long it takes."""
        length = replace(self, assumed=[]).length(leg, resting=resting)
        return length.number if length.unit == "s" else length.number / 1000 * self.pace(leg)

    def pace(self, leg: Leg) -> float:
        aim = self.aim(leg, quietly=True)
        if aim and aim.kind == "pace":
            return (aim.low + aim.high) / 2
        return self.s_per_km * (EASY_SLOWER_BY if leg.is_gentle else 1)

    def aim(self, leg: Leg, *, quietly: bool = False) -> Aim | None:
        """A figure is more exact than a race's name, so it leads in `10k pace (4:10)`."""
        if len(leg.aims) > 1:
            raise UnreadableWorkoutError(leg.text, "I cannot tell which step each target is for")
        aim, meaning = self._of_figure(leg) if leg.figure else (next(iter(leg.aims), None), None)
        if leg.offset:
            aim = aim or (Aim(kind="race", low=42.195, high=42.195) if leg.effort == "marathon" else None)
            if aim is None or aim.kind != "race":
                raise UnreadableWorkoutError(leg.text, "give the pace itself, or seconds from a race's pace")
            is_per_mile = leg.offset.unit == "m" or (self.in_miles and not leg.offset.unit)
            aim = aim.replace(
                slower_s_per_km=round(leg.offset.number / (KM_PER_MILE if is_per_mile else 1), 1)
            )
        if aim is None:
            return None
        if aim.kind == "share" and self.paced and "threshold" not in leg.text and aim.high <= 1:
            aim, meaning = Aim(kind="rpe", low=10 * aim.low, high=10 * aim.high), "a share of full effort"
        if aim.kind == "pace" and self.by_speed:
            if not SLOWEST_RIDE_KMH <= 3600 / max(aim.low, 1) <= FASTEST_RIDE_KMH:
                raise UnreadableWorkoutError(leg.text, "that speed is out of range for a ride")
            return aim
        if aim.kind in (("watts",) if self.paced else ("pace", "race")):
            raise UnreadableWorkoutError(leg.text, "that kind of target is for another sport")
        if not LIMITS[aim.kind][0] <= aim.low <= aim.high <= LIMITS[aim.kind][1]:
            raise UnreadableWorkoutError(leg.text, "that target is out of anyone's range")
        if meaning and not quietly:
            self.assume(f'I read the target in "{leg.text}" as {meaning}.')
        return aim

    def _of_figure(self, leg: Leg) -> tuple[Aim, str | None]:
        figure = leg.figure
        assert figure
        if not self.paced and not figure.is_time:
            if figure.high <= MOST_BARE_PERCENT and not self.in_watts:
                return Aim(kind="share", low=figure.low / 100, high=figure.high / 100), "a share of FTP"
            return Aim(kind="watts", low=figure.low, high=figure.high), "watts"
        if not (figure.is_time or figure.per_repeat) and 3 <= figure.low <= figure.high <= FASTEST_KMH:
            km, unit = (KM_PER_MILE, "mph") if self.in_miles else (1, "km/h")
            return Aim(kind="pace", low=3600 / km / figure.high, high=3600 / km / figure.low), unit
        length = replace(self, assumed=[]).length(leg) if leg.lengths else None
        if not (figure.is_time or figure.per_repeat) and figure.low >= 100 and length and length.unit == "s":
            return Aim(kind="bpm", low=figure.low, high=figure.high), "a heart rate"
        readings = {"the time for each": length.number / 1000} if length and length.unit == "metres" else {}
        if not (figure.per_repeat and readings):
            readings |= {"a pace per mile": KM_PER_MILE} if self.in_miles else {"a pace per km": 1}
        if figure.high < FASTEST_S_PER_KM and readings.get("the time for each", 0) > 0.6:
            readings = {"the time for each 400 m": 0.4}
        meaning, km = min(readings.items(), key=lambda each: self._oddness(figure.low / max(each[1], 0.001)))
        is_plain = figure.per_repeat or len(set(readings.values())) == 1 < len(readings)
        km = max(km, 0.001)
        return Aim(kind="pace", low=figure.low / km, high=figure.high / km), None if is_plain else meaning

    def split(self, leg: Leg) -> Figure:
        """A length that turns out to be a target."""
        ends = [end for each in leg.lengths for end in (each.number, each.up_to or each.number)]
        return Figure(min(ends), max(ends), is_time=True, per_repeat=False)

    def time_each(self, rungs: list[Leg], figures: list[Figure]) -> None:
        """A ladder's figures are all times or all paces, whichever suits the athlete as a whole."""
        meaning, paces = self._paces(rungs, [each.low for each in figures])
        if not paces:
            for rung, figure in zip(rungs, figures, strict=True):
                rung.figure = figure
            return
        self.assume(f'I read the targets of "{rungs[0].text}" as {meaning}.')
        for rung, pace in zip(rungs, paces, strict=True):
            rung.aims = [Aim(kind="pace", low=pace, high=pace)]

    def could_time(self, rungs: list[Leg], seconds: list[float]) -> bool:
        """Whether, as a time for each or for each lap, they come to much the same pace, and the athlete's."""
        _, paces = self._paces(rungs, seconds)
        return bool(paces) and max(map(self._oddness, paces)) < 0.45 and max(paces) < 1.2 * min(paces)

    def _paces(self, rungs: list[Leg], seconds: list[float]) -> tuple[str, list[float]]:
        """The likeliest meaning of a time for each distance, and the paces that it gives."""
        lengths = [replace(self, assumed=[]).length(rung) for rung in rungs if rung.lengths]
        if not self.paced or [each.unit for each in lengths] != ["metres"] * len(seconds):
            return "", []
        unit, unit_km = ("mile", KM_PER_MILE) if self.in_miles else ("km", 1)
        readings = {
            "the time for each": [max(each.number, 1) / 1000 for each in lengths],
            f"paces per {unit}": [unit_km] * len(rungs),
            "times for each 400 m": [0.4] * len(rungs),
        }
        paces = {
            meaning: [each / km for each, km in zip(seconds, kms, strict=True)]
            for meaning, kms in readings.items()
        }
        return min(paces.items(), key=lambda each: sum(map(self._oddness, each[1])))

    def is_pace_of(self, leg: Leg, work: Leg) -> bool:
        """Whether a time is close to the athlete's pace, or to their time for that work."""
        kms = [KM_PER_MILE if self.in_miles else 1]
        if work.lengths and (length := replace(self, assumed=[]).length(work)).unit == "metres":
            kms.append(max(length.number, 1) / 1000)
        return self.paced and any(
            self._oddness(leg.lengths[0].number / km) < (0.3 if leg.lengths[0].unit else 0.45) for km in kms
        )

    def _oddness(self, s_per_km: float) -> float:
        return abs(log(max(s_per_km, 1) / (0.92 * self.s_per_km)))
