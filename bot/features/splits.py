"""/splits: an activity by distance and by its laps."""

from itertools import accumulate

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import session_name, short_line
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from bot.core.words import say_unused
from coach.athlete.context import Context
from coach.ops.review import WhichSession
from coach.ops.splits import activity_splits
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.splits import Split, Splits, joined
from coach.records.sports import ON_FOOT
from coach.records.units import (
    M_PER_FOOT,
    Units,
    clock_text,
    distance_text,
    pace_text,
    speed_text,
)

MOST_LINES = {"cycling": 25}
USUAL_MOST_LINES = 45
GROUP_SIZES = (1, 2, 5, 10, 20, 50, 100, 1000)
LEAST_CLIMB_M = 5
SHORTEST_LAP_S = 5
LEAST_PACED_M = 100
MOST_LAPS = 40
EVEN_WITHIN = 0.01
STEADY_DRIFT_PCT = 5
CADENCE_UNITS = {"cycling": "rpm", "swimming": "strokes/min", "rowing": "strokes/min"}
SPORT_WORDS = {"run": "running", "ride": "cycling", "swim": "swimming", "walk": "walking", "hike": "hiking"}
NO_SPLITS = {
    "no_recording": "I have only the totals of this one, with no second-by-second recording to split. "
    "Send me its FIT, TCX or GPX file, and ask again.",
    "no_distance": "It has no distance over time that I can use, so there are no splits by distance.",
}


class ShowSplits(Action):
    wire = "splits {activity_id}"
    activity_id: str


class _Wording:
    """The figures of one activity, as its sport gives them."""

    def __init__(self, found: Splits, units: Units) -> None:
        self._sport, self._split_m, self._units = found.sport, found.split_m, units
        self._pool_unit = "m" if found.split_m == 100 else "yd"

    def distance(self, metres: float) -> str:
        if self._sport == "swimming":
            return f"{100 * metres / self._split_m:,.0f} {self._pool_unit}"
        return f"{metres:.0f} m" if metres < 995 else distance_text(metres / 1000, self._units, 2)

    def mark(self, metres: float) -> str:
        """Where a split ends, in the unit that its heading names."""
        scale = 100 if self._sport == "swimming" else 1
        return f"{round(scale * metres / self._split_m, 0 if scale > 1 else 2):g}"

    @property
    def heading(self) -> str:
        if self._sport == "swimming":
            return f"Splits, in {'metres' if self._pool_unit == 'm' else 'yards'}"
        return "Splits, in km" if self._units == "metric" else "Splits, in miles"

    def speed(self, split: Split) -> str | None:
        pace = split.pace_s_per_km
        if not pace:
            return None
        if self._sport == "swimming":
            return f"{clock_text(pace * self._split_m / 1000)}/100 {self._pool_unit}"
        if self._sport in ON_FOOT:
            return pace_text(pace, self._units)
        return speed_text(pace, self._units)

    def effort(self, split: Split) -> list[str | None]:
        has_power = split.avg_power_w is not None and self._sport not in ON_FOOT
        return [f"{split.avg_power_w:.0f} W" if has_power else None, _beats(split)]

    def climb(self, split: Split) -> str | None:
        if (metres := split.ascent_m or 0) < LEAST_CLIMB_M:
            return None
        return f"↑{metres:.0f} m" if self._units == "metric" else f"↑{metres / M_PER_FOOT:.0f} ft"


def splits_card(found: Splits, context: Context) -> Reply:
    words = _Wording(found, context.units)
    year = f" {found.date.year}" if found.date.year != context.today.year else ""
    whole = Split(distance_m=found.distance_m, duration_s=found.duration_s - (found.rest_s or 0))
    heading = lines(
        f"{short_line(session_name(found.sport))} · {day_text(found.date)}{year}",
        found.garmin_credit and f"Data from {short_line(found.garmin_credit)}",
        _dotted(found.distance_m and words.distance(found.distance_m), _time(whole), words.speed(whole)),
        f"Rests, not counted: {clock_text(found.rest_s)}" if found.rest_s else None,
    )
    text = paragraphs(
        heading,
        NO_SPLITS[found.no_splits_because] if found.no_splits_because else _split_lines(found, words),
        _coverage(found),
        _lap_lines(found, words),
        lines(*_halves(found, words), _drift(found), _cadence(found)),
        "Part of the recording cannot be right, and is left out. /last says why." if found.left_out else None,
    )
    return Reply(text, heading=True)


def _split_lines(found: Splits, words: _Wording) -> str:
    """A long activity has several splits to a line."""
    most = MOST_LINES.get(found.sport, USUAL_MOST_LINES)
    size = next((size for size in GROUP_SIZES if len(found.splits) <= size * most), GROUP_SIZES[-1])
    shown = [joined(found.splits[first : first + size]) for first in range(0, len(found.splits), size)]
    ends_m = accumulate(each.distance_m or 0 for each in shown)
    return lines(
        words.heading,
        *(
            f"{words.mark(end_m)}: {_dotted(words.speed(each), *words.effort(each), words.climb(each))}"
            for each, end_m in zip(shown, ends_m, strict=True)
        ),
    )


def _coverage(found: Splits) -> str | None:
    split_s = sum(each.duration_s for each in found.splits)
    is_part = found.splits and split_s + (found.rest_s or 0) < found.duration_s - 1
    return f"The recording covers only {clock_text(split_s)} of it." if is_part else None


def _lap_lines(found: Splits, words: _Wording) -> str | None:
    """Laps that only repeat the splits or the whole are left out, as are second presses of the button."""
    laps = [(number, lap) for number, lap in enumerate(found.laps, 1) if lap.duration_s >= SHORTEST_LAP_S]
    if len(laps) < 2:
        return None
    if found.splits and all(abs((lap.distance_m or 0) / found.split_m - 1) < 0.01 for _, lap in laps[:-1]):
        return None
    if found.sport == "swimming":
        laps = [(number, lap) for number, lap in laps if lap.distance_m]
    more = len(laps) - MOST_LAPS
    return lines(
        "Laps",
        *(f"{number}. {_lap(lap, words)}" for number, lap in laps[:MOST_LAPS]),
        f"And {more} more." if more > 0 else None,
    )


def _lap(lap: Split, words: _Wording) -> str:
    power, beats = words.effort(lap)
    # So short a lap is read by its time.
    speed = words.speed(lap) if (lap.distance_m or 0) > LEAST_PACED_M else None
    return _dotted(lap.distance_m and words.distance(lap.distance_m), _time(lap), power or speed, beats)


def _halves(found: Splits, words: _Wording) -> list[str]:
    halves = [_dotted(half.distance_m and _time(half), *words.effort(half)) for half in found.halves]
    if len(halves) != 2 or not all(halves):
        return []
    first, second = found.halves
    said = [f"First half: {halves[0]}", f"Second half: {halves[1]}"]
    if not first.distance_m:
        return said
    gap_s = round(second.duration_s) - round(first.duration_s)
    if abs(gap_s) <= EVEN_WITHIN * first.duration_s:
        return [*said, "The halves were even."]
    gap = f"{abs(gap_s)} s" if abs(gap_s) < 60 else clock_text(abs(gap_s))
    return [*said, f"The second half was {gap} {'slower' if gap_s > 0 else 'faster'}."]


def _drift(found: Splits) -> str | None:
    if found.drift_pct is None:
        return None
    if found.drift_pct <= STEADY_DRIFT_PCT:
        return f"Heart-rate drift {found.drift_pct:.1f}%: the effort held steady."
    return (
        f"Heart-rate drift {found.drift_pct:.1f}%. Over {STEADY_DRIFT_PCT}% points to heat, too little to "
        "drink, or a fast start."
    )


def _cadence(found: Splits) -> str | None:
    unit = "steps/min" if found.sport in ON_FOOT else CADENCE_UNITS.get(found.sport)
    return f"Cadence {found.avg_cadence:.0f} {unit}." if found.avg_cadence and unit else None


def _time(split: Split) -> str:
    return clock_text(split.duration_s)


def _beats(split: Split) -> str | None:
    return f"{split.avg_hr:.0f} bpm" if split.avg_hr else None


def _dotted(*parts: str | float | None) -> str:
    return " · ".join(str(part) for part in parts if part)


def session_named(turn: Turn, words: str, command: str) -> WhichSession:
    """The activity of the day, and of the sport, that the words name."""
    # It takes long to import, and `coachline splits` has no use for it.
    from coach.language import vocabulary

    day = vocabulary.find_date(words, turn.context.today, "past")
    rest = vocabulary.without(words, day).split()
    sport = next((word for word in rest if word.lower() in SPORT_WORDS), None)
    if words and day is None and sport is None:
        raise CoachError(f"I could not read that as a day. Try {command} alone, or {command} saturday")
    say_unused(turn, " ".join(word for word in rest if word != sport))
    return WhichSession(date=day.value if day else None, sport=sport and SPORT_WORDS[sport.lower()])


@handles(ShowSplits)
def on_show_splits(turn: Turn, action: ShowSplits) -> None:
    found = activity_splits(turn.context, WhichSession(activity_id=action.activity_id))
    turn.say(splits_card(found, turn.context))


feature(
    activity_splits,
    splits_card,
    chat=ChatCommand(
        "splits",
        "Training",
        7,
        example="/splits saturday",
        read_words=lambda turn, words: session_named(turn, words, "/splits"),
    ),
    cli=CliCommand("splits", positional="date", flags={"activity_id": "id"}),
)
