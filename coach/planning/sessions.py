"""Writing a week's workouts in one sport, once their days and lengths are known."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from coach.planning.days import Slot
from coach.planning.hard_sessions import quality_kind
from coach.planning.periods import Period
from coach.planning.situation import Situation
from coach.planning.workouts import purposes
from coach.planning.workouts.builders import assemble, workout_id
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.shapes import (
    FTP_TEST_MIN,
    Choice,
    Shapes,
    Steps,
    choose_set,
    room_min,
    with_track_sets,
)
from coach.planning.workouts.templates import Template
from coach.records.calendar import ONE_DAY
from coach.records.profile import Goal
from coach.records.sports import NOUNS
from coach.records.workout import Workout

DOSE_SHARES = {"beginner": 0.7, "intermediate": 0.9, "advanced": 1.0}
LIGHT_WEEK_DOSE_SHARE = 0.75
NEW_RUNNER_DOSE_SHARE, GENTLE_DOSE_MIN = 0.55, 6
FIRST_SHARE_OF_CAP = 0.6
FIRST_OF_TWO_SHARE = 0.62
MOST_WORK_SHARE_OF_LONG = 0.5
FLAT_INSTEAD_OF_HILLS = "tempo"
STRIDES_FROM_MIN, STRIDES_TAKE_MIN = 20, 2
FEWEST_STRIDES, MOST_STRIDES, MOST_STRIDES_FROM_MIN = 4, 6, 35
SHORTEST_RUN_WALK_MIN, LONG_RUN_WALK_FROM_MIN = 8, 40
DAYS_BETWEEN_TESTS, LAST_TEST_DAYS_BEFORE_GOAL = 42, 28


@dataclass
class Repertoire:
    """What the plan has used so far, so that it moves on rather than repeating itself."""

    sets: list[Choice] = field(default_factory=list)
    turns: Counter[tuple[str, str]] = field(default_factory=Counter)
    last_test: date | None = None

    def copy(self) -> "Repertoire":
        return Repertoire(list(self.sets), Counter(self.turns), self.last_test)

    def test_is_due(self, goal: Goal, period: Period, slot: Slot) -> bool:
        if slot.sport != "cycling" or slot.role != "quality":
            return False
        if not purposes.serves_goal(goal, "cycling") or period.phase == "taper":
            return False
        if goal.date is None and period.recovery and period.loading_left == 0:
            return True
        far_from_goal = goal.date is None or (goal.date - slot.date).days >= LAST_TEST_DAYS_BEFORE_GOAL
        is_time = self.last_test is None or (slot.date - self.last_test).days >= DAYS_BETWEEN_TESTS
        return far_from_goal and is_time


@dataclass
class SessionWriter:
    """`fast_min` is the running above easy that the week still has room for."""

    situation: Situation
    plan_id: str
    period: Period
    repertoire: Repertoire
    week_min: float
    fast_min: float
    strides_from: date
    run_walk_stage: int | None = None
    rehearses: bool = False
    new_runner: bool = False

    def write(self, sized: Sequence[tuple[Slot, int]]) -> list[Workout]:
        """The week's workouts in this sport.

        `sized` is in order of importance, so the key sessions are first to the faster minutes.
        """
        hard = [(slot, minutes) for slot, minutes in sized if slot.hard]
        hard.sort(key=lambda pair: not (self.rehearses and pair[0].role == "long"))
        workouts = [self._hard(slot, minutes, order, len(hard)) for order, (slot, minutes) in enumerate(hard)]
        rest = [(slot, minutes) for slot, minutes in sized if not slot.hard]
        strides_day = self._strides_day(rest, {slot.date + ONE_DAY for slot, _ in hard})
        return workouts + [self._easy(slot, minutes, slot.date == strides_day) for slot, minutes in rest]

    def _strides_day(self, rest: Sequence[tuple[Slot, int]], tired_days: set[date]) -> date | None:
        if self.fast_min < STRIDES_TAKE_MIN:
            return None
        fit = [slot for slot, minutes in rest if slot.sport == "running" and minutes >= STRIDES_FROM_MIN]
        days = [slot.date for slot in fit if slot.role == "easy" and slot.date >= self.strides_from]
        fresh_days = [day for day in days if day not in tired_days] or days
        return (max if self.period.phase == "taper" else min)(fresh_days, default=None)

    def _easy(self, slot: Slot, minutes: int, strides: bool = False) -> Workout:
        goal = self.situation.profile.goal
        period = self.period
        shapes = Shapes(self.situation.zones, slot.sport)
        long = slot.role == "long"
        if self.run_walk_stage is not None and minutes >= SHORTEST_RUN_WALK_MIN:
            title, kind = (
                ("Long run-walk", "long")
                if long and minutes >= LONG_RUN_WALK_FROM_MIN
                else ("Run-walk", "run_walk")
            )
            steps = shapes.run_walk(minutes, self.run_walk_stage)
            return self._workout(slot, kind, title, purposes.run_walk_purpose(goal), steps)
        needs_one = goal.spec.long_benefit and period.specific and slot.sport == goal.spec.sport
        if long and (minutes >= DISCIPLINES[slot.sport].long_from_min or needs_one):
            purpose = purposes.long_purpose(goal, slot.sport, minutes, period.phase, period.recovery)
            return self._workout(slot, "long", f"Long {NOUNS[slot.sport]}", purpose, shapes.steady(minutes))
        if strides:
            is_roomy = period.loading and minutes >= MOST_STRIDES_FROM_MIN
            steps = shapes.with_strides(minutes, MOST_STRIDES if is_roomy else FEWEST_STRIDES)
            return self._workout(slot, "easy", "Easy run with strides", purposes.strides_purpose(goal), steps)
        purpose = purposes.easy_purpose(goal, slot.sport, period.phase, period.recovery)
        return self._workout(
            slot, "easy", DISCIPLINES[slot.sport].easy_title, purpose, shapes.steady(minutes)
        )

    def _hard(self, slot: Slot, minutes: int, order: int, of: int) -> Workout:
        goal = self.situation.profile.goal
        period = self.period
        shapes = Shapes(self.situation.zones, slot.sport)
        if order == 0 and minutes >= FTP_TEST_MIN and self.repertoire.test_is_due(goal, period, slot):
            self.repertoire.last_test = slot.date
            purpose = purposes.test_purpose(bool(self.situation.zones.power_w))
            return self._workout(slot, "ftp_test", "FTP test", purpose, shapes.ftp_test(minutes))
        rehearsal = (
            goal.spec.rotation_in(slot.sport).rehearsal if self.rehearses and slot.role == "long" else None
        )
        templates = DISCIPLINES[slot.sport].templates
        template = templates[rehearsal] if rehearsal else self._template(slot, 0 if self.rehearses else order)
        choice = self._choose(slot, template, minutes, FIRST_OF_TWO_SHARE if order + 1 < of else 1)
        if choice is None:
            return self._easy(slot, minutes)
        if rehearsal:
            steps = shapes.late_quality(minutes, template, choice)
            return self._workout(slot, "long", choice.main.title, purposes.rehearsal_purpose(goal), steps)
        purpose = purposes.quality_purpose(goal, slot.sport, template, period.phase, period.recovery)
        if slot.role == "long":
            title = f"Long {NOUNS[slot.sport]} with {template.kind.replace('_', ' ')}"
            return self._workout(slot, "long", title, purpose, shapes.late_quality(minutes, template, choice))
        return self._workout(
            slot, template.kind, choice.main.title, purpose, shapes.quality(minutes, template, choice)
        )

    def _template(self, slot: Slot, order: int) -> Template:
        stage = "build" if self.period.specific else self.period.phase
        key = (slot.sport, stage)
        self.repertoire.turns[key] += order == 0
        turn = self.repertoire.turns[key] - 1
        kind = quality_kind(self.situation.profile.goal, slot.sport, self.period, order, turn)
        if kind == "hills" and (self.situation.avoid_hills or self.new_runner or slot.role == "long"):
            kind = FLAT_INSTEAD_OF_HILLS
        template = DISCIPLINES[slot.sport].templates[kind]
        by_time = self.new_runner or slot.role == "long"
        return template if by_time else with_track_sets(template, self.situation.zones)

    def _choose(self, slot: Slot, template: Template, minutes: int, share_of_fast: float) -> Choice | None:
        period, (first_min, last_min) = self.period, template.dose_min
        progress = period.progress if period.loading else 0
        experience = self.situation.profile.experience
        work_min = (first_min + (last_min - first_min) * progress) * DOSE_SHARES[experience]
        if template.week_share:
            # A big week carries more than the usual first dose.
            cap_min = template.most_work_min(self.week_min)
            work_min = max(work_min, min(last_min, template.week_share * self.week_min * FIRST_SHARE_OF_CAP))
            work_min = min(work_min, cap_min, self.fast_min * share_of_fast)
        if not period.loading:
            work_min = min(work_min, max(work_min * LIGHT_WEEK_DOSE_SHARE, first_min / 2))
        if self.new_runner:
            work_min = min(work_min, max(NEW_RUNNER_DOSE_SHARE * first_min, min(first_min, GENTLE_DOSE_MIN)))
        # Longer repeats come with both the season and the size of the dose.
        position = (progress + work_min / last_min) / 2 * DOSE_SHARES[experience] * (not self.new_runner)
        if slot.role == "long":
            work_min = min(work_min, minutes * MOST_WORK_SHARE_OF_LONG)
        choice = choose_set(template, work_min, room_min(minutes), position, self.repertoire.sets)
        if choice:
            self.repertoire.sets.append(choice)
            self.fast_min -= choice.work_min
        return choice

    def _workout(self, slot: Slot, kind: str, title: str, purpose: str, steps: Steps) -> Workout:
        identity = workout_id(self.plan_id, slot.date, slot.sport)
        return assemble(identity, slot.date, slot.sport, kind, title, purpose, steps)
