"""Which of the athlete's own limits keeps a plan short of its goal, and what lifting it would give."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import reduce
from statistics import fmean, median_high

from coach.planning.lengths import ROUND_MIN, about_text
from coach.planning.needs import Need
from coach.planning.triathlon.cautions import lacks_hours
from coach.records.calendar import WEEKDAYS, is_weekend
from coach.records.plan import Week
from coach.records.profile import Constraints, Profile
from coach.records.sports import DOING, NOUNS
from coach.records.units import count_text, duration_text
from coach.records.workout import PlannedSport

# A plan that comes this near to what the goal calls for is not held back.
ENOUGH_WEEK_SHARE, ENOUGH_LONG_SHARE = 0.93, 0.93
# The same for a midweek run, where the goal calls for one of this length.
ENOUGH_MIDWEEK_SHARE, MIDWEEK_MATTERS_FROM_MIN = 0.8, 100
HOURS_BIND_FROM_SHARE = 0.88
# Nor is a limit worth naming unless lifting it adds this much.
WORTHWHILE_GAIN = 1.07
ANY_HOURS = 40
ENOUGH_RIDES, RIDING_GAIN_MIN = 4, 15


@dataclass(frozen=True)
class Reach:
    week_min: float
    long_min: float
    midweek_min: float

    def gain_over(self, other: "Reach", enough: "Reach") -> float:
        """The largest gain in a measure in which `other` falls short."""
        measures = zip(astuple(self), astuple(other), astuple(enough), strict=True)
        return max((own / now for own, now, least in measures if 0 < now < least), default=0.0)


@dataclass(frozen=True)
class RidingWeek:
    rides: int
    hard: int
    minutes: float

    @property
    def text(self) -> str:
        return f"{count_text(self.rides, 'ride')} ({self.hard} hard) in about {about_text(self.minutes)}"


@dataclass(frozen=True)
class Limit:
    words: str
    lift: Callable[[Profile], Profile]


def held_back_warnings(
    weeks: Sequence[Week], profile: Profile, need: Need, weeks_for: Callable[[Profile], Sequence[Week]]
) -> Iterator[str]:
    """The figures are those of the plan that `weeks_for` makes without the limit.

    It names the one limit that matters most, or all that bind if no single one makes a difference.
    """
    now = _reach(weeks, need.sport)
    enough = Reach(
        ENOUGH_WEEK_SHARE * need.wanted_week_min,
        ENOUGH_LONG_SHARE * need.wanted_long_min,
        ENOUGH_MIDWEEK_SHARE * need.medium_long_min * (need.medium_long_min >= MIDWEEK_MATTERS_FROM_MIN),
    )
    is_short = enough.gain_over(now, enough) and profile.goal.is_event
    binding = list(_binding_limits(weeks, profile, need.sport)) if is_short else []
    for choices in ([[limit] for limit in binding], [binding] * (len(binding) > 1)):
        lifted = [reduce(lambda freer, limit: limit.lift(freer), limits, profile) for limits in choices]
        reaches = [_reach(weeks_for(freer), need.sport) for freer in lifted]
        best = max(reaches, key=lambda reach: reach.gain_over(now, enough), default=now)
        if best.gain_over(now, enough) >= WORTHWHILE_GAIN:
            yield _in_words(choices[reaches.index(best)], need.sport, now, best, enough)
            return
    if need.sport == "cycling" and not profile.runs:
        yield from _few_rides(weeks, profile, weeks_for)


def _few_rides(
    weeks: Sequence[Week], profile: Profile, weeks_for: Callable[[Profile], Sequence[Week]]
) -> Iterator[str]:
    """Few days cost a rider time or hard rides in most weeks, even where the biggest week is unchanged."""
    open_days = len(WEEKDAYS) - len(set(profile.constraints.rest_days))
    most = min(open_days, profile.constraints.most("cycling") or open_days)
    if most >= ENOUGH_RIDES:
        return
    now = _usual_week(weeks)
    lifted = _usual_week(weeks_for(_without(rest_days=(), max_ride_days_per_week=None)(profile)))
    if lifted.rides > now.rides and (
        lifted.hard > now.hard or lifted.minutes >= now.minutes + RIDING_GAIN_MIN
    ):
        limit = (
            f"{count_text(most, 'day')} open to riding"
            if most == open_days
            else f"{count_text(most, 'ride')} a week"
        )
        yield (
            f"Your limit of {limit} holds a usual week to {now.text}. "
            f"Without it that would be {lifted.text}. You can change it in /profile."
        )


def _usual_week(weeks: Sequence[Week]) -> RidingWeek:
    loading = [week for week in weeks if not week.recovery and week.phase != "taper"] or weeks
    rides = [[w for w in week.workouts if w.sport == "cycling" and w.kind != "race"] for week in loading]
    return RidingWeek(
        median_high(map(len, rides)),
        median_high(sum(each.hard for each in week) for week in rides),
        fmean(sum(each.duration_min for each in week) for week in rides),
    )


def _reach(weeks: Sequence[Week], sport: PlannedSport) -> Reach:
    own = [[w for w in week.workouts if w.sport == sport and w.kind != "race"] for week in weeks]
    sessions = [each for week in own for each in week]
    return Reach(
        max(sum(each.duration_min for each in week) for week in own),
        max((each.duration_min for each in sessions), default=0),
        max((each.duration_min for each in sessions if each.kind != "long"), default=0),
    )


def _binding_limits(weeks: Sequence[Week], profile: Profile, sport: PlannedSport) -> Iterator[Limit]:
    """The limits that some week comes up against."""
    constraints, sessions, is_run = (
        profile.constraints,
        profile.constraints.max_session_min,
        sport == "running",
    )
    training = [[each for each in week.workouts if each.kind != "race"] for week in weeks]
    own = [each for week in training for each in week if each.sport == sport]
    most_sessions = max(sum(each.sport == sport for each in week) for week in training)

    def is_met(limit_min: float, *, weekend: bool | None = None) -> bool:
        lengths = (each.duration_min for each in own if weekend in (None, is_weekend(each.date)))
        return max(lengths, default=0) > limit_min - ROUND_MIN

    hours_min = profile.hours_per_week * 60
    most_min = max(sum(each.duration_min for each in week) for week in training)
    hours_bind = most_min >= HOURS_BIND_FROM_SHARE * hours_min or (profile.runs and profile.rides)
    if hours_bind and not lacks_hours(profile):
        yield Limit(f"{duration_text(hours_min)} a week", lambda p: p.replace(hours_per_week=ANY_HOURS))
    if is_run and (most := constraints.max_long_run_min) and is_met(most):
        yield Limit(f"{duration_text(most)} for the long run", _without(max_long_run_min=None))
    if sessions.weekend and is_met(sessions.weekend):
        yield Limit(f"{duration_text(sessions.weekend)} at weekends", _without_session_limit("weekend"))
    if sessions.weekday and is_met(sessions.weekday, weekend=False):
        yield Limit(f"{duration_text(sessions.weekday)} on weekdays", _without_session_limit("weekday"))
    if is_run and most_sessions == constraints.max_run_days_per_week:
        yield Limit(f"{count_text(most_sessions, 'run')} a week", _without(max_run_days_per_week=None))
    closed = {*constraints.rest_days, *(constraints.unavailable_run_days if is_run else ())}
    if closed and max(map(len, training)) >= len(WEEKDAYS) - len(closed):
        words = f"{count_text(len(WEEKDAYS) - len(closed), 'day')} open to {DOING[sport]}"
        yield Limit(words, _without(rest_days=(), unavailable_run_days=()))


def _without(**unset: object) -> Callable[[Profile], Profile]:
    return lambda profile: profile.replace(constraints=profile.constraints.replace(**unset))


def _without_session_limit(days: str) -> Callable[[Profile], Profile]:
    def lifted(constraints: Constraints) -> Constraints:
        return constraints.replace(max_session_min=constraints.max_session_min.replace(**{days: None}))

    return lambda profile: profile.replace(constraints=lifted(profile.constraints))


def _in_words(limits: Sequence[Limit], sport: PlannedSport, now: Reach, lifted: Reach, enough: Reach) -> str:
    named = " and ".join(limit.words for limit in limits)
    subject, it = (
        (f"limit of {named} holds", "it") if len(limits) == 1 else (f"limits of {named} hold", "them")
    )
    if max(lifted.week_min / now.week_min, lifted.long_min / now.long_min) < WORTHWHILE_GAIN:
        return (
            f"Your {subject} this plan back a little. Without {it} the plan would reach "
            f"a midweek {NOUNS[sport]} of {about_text(lifted.midweek_min)}. You can change {it} in /profile."
        )
    midweek = ""
    if now.midweek_min < min(enough.midweek_min, lifted.midweek_min / WORTHWHILE_GAIN):
        midweek = f", with a midweek run of {about_text(lifted.midweek_min)}"
    return (
        f"Your {subject} this plan to {about_text(now.week_min)} of {DOING[sport]} a week and a longest "
        f"{NOUNS[sport]} of {about_text(now.long_min)}. Without {it} the plan would reach "
        f"{about_text(lifted.week_min)} and {about_text(lifted.long_min)}{midweek}. "
        f"You can change {it} in /profile."
    )
