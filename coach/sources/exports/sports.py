"""The sport of each session of a table: as named, inferred from its speed, or the athlete's only one."""

from collections import Counter
from statistics import median

from coach.language.sports import Kind, known_sport, sport_in, sport_mentions, sport_named
from coach.records.imports import OWN_NAME, SPORT_NAMED, ListQuestion
from coach.records.sports import sport_text
from coach.records.text import key_of
from coach.records.units import M_PER_MILE
from coach.sources.exports.cells import number_or_none
from coach.sources.exports.columns import has_word
from coach.sources.exports.entries import Entry
from coach.sources.exports.figures import Figures, is_possible, middle_speeds
from coach.sources.exports.layouts import Layout
from coach.sources.exports.listing import Locale, RowError, UnclearError, shown
from coach.training.duplicates import VAGUE_SPORTS

ANSWERS = {"Run": "running", "Ride": "cycling", "Swim": "swimming", "Walk": "walking"}
FASTEST_KMH = {"swimming": 3.6, "walking": 6.8, "running": 16.5, "cycling": 50}
# This many times faster or slower than the log's usual speed, a row's words decide its sport.
UNUSUAL = 1.35
STATIONARY = ("strength", "yoga", "pilates", "mobility", "hiit", "physical_therapy", "climbing")
RUN_CADENCE = 140
MOST_NAMES_ASKED = 5
LONGEST_NAME = 60


class Sports:
    def __init__(self, entries: list[Entry], layout: Layout, locale: Locale) -> None:
        self._entries, self._layout, self._locale = entries, layout, locale
        self._guesses: dict[str, Kind] = {}
        self._default = sport_named(locale.answers["sport"]) if "sport" in locale.answers else None
        self._named = {id(entry): self._named_in(entry) for entry in entries}
        self._doubt_titles()
        self._usual_kmh = 0.0
        self.notes: list[str] = []
        self.questions: list[ListQuestion] = []

    def name_of(self, entry: Entry) -> str:
        """Empty while it is not known."""
        guess = self._guesses.get(entry["sport"]) if self.is_unknown(entry) else self._default
        kind = self._named[id(entry)] or guess
        return kind.sport if kind else ""

    def kind_of(self, entry: Entry, kmh: float | None) -> Kind:
        if kind := self._named[id(entry)]:
            return kind
        if self.is_unknown(entry) or self._default is None:
            return self._guesses.get(entry["sport"]) or sport_named(entry["sport"][:LONGEST_NAME])
        usual = self._default.sport
        ratio = kmh / self._usual_kmh if kmh and self._usual_kmh else 1
        fits = is_possible(usual, kmh) if kmh else bool(entry["distance"])
        if not fits or not 1 / UNUSUAL < ratio < UNUSUAL:
            texts = (entry[name][: 4 * LONGEST_NAME] for name in ("name", "other", "notes", "route"))
            kinds = [
                kind for text in texts for kind, _, _ in sport_mentions(text) if _suits(kind, entry, kmh)
            ]
            sports = {kind.sport for kind in kinds} | (
                {usual} if has_word(entry["name"], "workout") else set()
            )
            if len(sports) > 1 and not kmh:
                raise RowError(f"it may be {' or '.join(sorted(sports))}. Add a Sport column")
            if kinds:
                return next((kind for kind in kinds if kind.sport == usual), kinds[0])
        if kmh and not (fits or "sport" in self._locale.answers):
            raise RowError(f"it names no sport, and {kmh:.1f} km/h is not like {usual}. Add a Sport column")
        return self._default

    def is_unknown(self, entry: Entry) -> bool:
        """Whether it has a name for its sport that I do not know. "Easy" and "10k" are not such names."""
        name = entry["sport"]
        is_a_workout = not self._layout.export and (has_word(name, "workout") or name[:1].isdigit())
        return bool(name) and not is_a_workout and not self._named[id(entry)]

    def key_of(self, entry: Entry, kind: Kind) -> str:
        """Stays the same when the athlete says what an unknown name means."""
        name = entry["sport"][:LONGEST_NAME]
        was_answered = SPORT_NAMED + key_of(name) in self._locale.answers
        return key_of(name) if was_answered or self.is_unknown(entry) else kind.sport

    def settle(self, figures: Figures) -> None:
        unknown = [entry for entry in self._entries if self.is_unknown(entry)]
        speeds = middle_speeds((entry["sport"], figures.kmh(entry)) for entry in unknown)
        cadences = middle_speeds((entry["sport"], number_or_none(entry["cadence"])) for entry in unknown)
        for name, kmh in speeds.items():
            if sport := "running" if cadences.get(name, 0) >= RUN_CADENCE else _by_speed(kmh):
                self._guesses[name] = Kind(sport)
        # A row that has a file takes the file's sport.
        counts = Counter(entry["sport"] for entry in unknown if not entry["file"])
        for name, _ in counts.most_common()[MOST_NAMES_ASKED:]:
            self._guesses.pop(name, None)
            self.notes[:] = [f"I kept {len(counts) - MOST_NAMES_ASKED} rarer sports by name only."]
        self.questions = [self._question(name) for name, _ in counts.most_common(MOST_NAMES_ASKED)]
        unnamed = [e for e in self._entries if not self._named[id(e)] and not self.is_unknown(e)]
        if unnamed and self._layout.source == "table":
            self._usual_kmh = median(list(filter(None, map(figures.kmh, unnamed))) or [0])
            self._default = self._default or self._only_sport(has_unit=bool(figures.stated_unit(unnamed[0])))
            self.notes.append(f"Rows that name no sport count as {sport_text(self._default.sport)}.")

    def _named_in(self, entry: Entry) -> Kind | None:
        name = entry["sport"][:LONGEST_NAME]
        if answer := self._locale.answers.get(SPORT_NAMED + key_of(name)):
            return sport_named(name if answer == OWN_NAME else answer)
        kind = sport_named(name)
        is_vague = not self._layout.export and kind.sport == "workout" and entry["distance"]
        is_mixed = not self._layout.export and len({each.sport for each, _, _ in sport_mentions(name)}) > 1
        if is_mixed and not known_sport(name):
            return None
        if name and known_sport(kind.sport) and not is_vague:
            return kind
        if self._layout.source != "table" or (name and not (is_vague or has_word(name, "workout"))):
            return None
        title = entry["name"][:LONGEST_NAME]
        whole = (
            known_sport(text) for text in (title, title.partition(" ")[0]) if not has_word(text, "workout")
        )
        named = [*(each for each, _, _ in sport_mentions(title)), *filter(None, whole)]
        # With a distance, "Gym, then a run" is the run, and "Easy + yoga" is not yoga.
        named = [each for each in named if _suits(each, entry, None) and each.sport not in VAGUE_SPORTS]
        named.sort(key=lambda each: bool(entry["distance"]) and each.sport not in ANSWERS.values())
        if len({each.sport for each in named}) == 1:
            return sport_in(title) or named[0]
        return named[0] if named else Kind(entry.heading.sport) if entry.heading.sport else None

    def _doubt_titles(self) -> None:
        """A row with no distance and a title of its own may be any sport, unless all the rows are such."""
        known = {
            "",
            *(entry["name"] for entry in self._entries if entry["distance"] or self._named[id(entry)]),
        }
        for entry in self._entries if len(known) > 1 else ():
            is_open = not (entry["sport"] or entry["avg_power"] or entry["lengths"] or entry["name"] in known)
            if is_open and not has_word(entry["name"], "workout"):
                entry.cells["sport"] = entry["name"]
                self._named[id(entry)] = self._named_in(entry)

    def _only_sport(self, *, has_unit: bool) -> Kind:
        """That which the columns suggest, or else the athlete's only one, if the usual speed agrees."""
        kmh, own, hints = self._usual_kmh, self._locale.sports, self._layout.hints
        by_speed = {_by_speed(kmh), _by_speed(kmh if has_unit else kmh * M_PER_MILE / 1000), "rowing"}
        for sport in (*hints, *(own if len(own) == 1 else ())):
            is_own = sport in own and (sport != "running" or sport in hints)
            if kmh and is_possible(sport, kmh) and (sport in by_speed or is_own):
                return Kind(sport)
            if not kmh and (
                sport in own or self._layout.of("avg_power", "weighted_power", "lengths", "pool")
            ):
                return Kind(sport)
            if not kmh:
                break
        raise UnclearError("sport", "Which sport is it, where a row names none?", ANSWERS)

    def _question(self, name: str) -> ListQuestion:
        guess = self._guesses.get(name)
        taken = f"By its speed I took it for {guess.sport}" if guess else "I kept it by that name"
        text = f"I do not know the sport {shown(name)}. {taken}. Which is it?"
        topic = SPORT_NAMED + key_of(name[:LONGEST_NAME])
        return ListQuestion(topic=topic, text=text, answers=ANSWERS | {"Something else": OWN_NAME})


def _by_speed(kmh: float) -> str | None:
    return next((sport for sport, fastest in FASTEST_KMH.items() if kmh <= fastest), None)


def _suits(kind: Kind, entry: Entry, kmh: float | None) -> bool:
    return not (entry["distance"] and kind.sport in STATIONARY) and (not kmh or is_possible(kind.sport, kmh))
