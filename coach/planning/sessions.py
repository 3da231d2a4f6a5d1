"""Writing a week's workouts in one sport, once their days and lengths are known."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from coach.planning import regulars
from coach.planning.days import Slot
from coach.planning.hard_sessions import is_trial_week, quality_kind, rotation_of
from coach.planning.periods import Period
from coach.planning.situation import Situation
from coach.planning.workouts import purposes, trails
from coach.planning.workouts.bricks import off_the_bike
from coach.planning.workouts.builders import (
    assemble,
    long_title,
    named_workout,
    template_for,
    time_trial,
    workout_id,
)
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.doses import Dosing
from coach.planning.workouts.main_sets import Choice, choose_set, room_min
from coach.planning.workouts.shapes import FTP_TEST_MIN, Shapes, Steps
from coach.planning.workouts.steps import DOWNHILL, UPHILL
from coach.planning.workouts.templates import Template
from coach.records.calendar import ONE_DAY
from coach.records.goal_spec import Rotation
from coach.records.profile import Goal, Regular
from coach.records.sports import NOUNS
from coach.records.workout import PlannedSport, Workout

# Of the week's faster running, when another hard session is still to be written.
FIRST_OF_TWO_SHARE, REHEARSAL_SHARE = 0.62, 0.75
MOST_WORK_SHARE_OF_LONG = 0.55
GENTLE_KIND = "tempo"
SECOND_RUN_STEEPNESS = 0.75
NEW_RUNNER_KINDS = ("fartlek", "tempo")
ALL_OUT_RPE = 9
STRIDES_FROM_MIN, STRIDES_TAKE_MIN = 20, 2
FEWEST_STRIDES, MOST_STRIDES, MOST_STRIDES_FROM_MIN = 4, 6, 35
SHORTEST_RUN_WALK_MIN, LONG_RUN_WALK_FROM_MIN = 8, 40
DAYS_BETWEEN_TESTS, LAST_TEST_DAYS_BEFORE_GOAL = 42, 28
# A time trial this long is quality enough for its week.
TAXING_TRIAL_MIN = 16
TRIAL_DAYS_FROM_RACE, TRIAL_DAYS_AFTER_RESULT = 21, 35


@dataclass
class Repertoire:
    """What the plan has used so far, so that it moves on rather than repeating itself."""

    sets: list[Choice] = field(default_factory=list)
    last_test: date | None = None
    last_trial: date | None = None

    def copy(self) -> "Repertoire":
        return Repertoire(list(self.sets), self.last_test, self.last_trial)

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
    sport: PlannedSport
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
        workouts = [self._regular(slot, slot.regular, minutes) for slot, minutes in sized if slot.regular]
        sized = [(slot, minutes) for slot, minutes in sized if not slot.regular]
        hard = [(slot, minutes) for slot, minutes in sized if slot.hard]
        if self.rehearses and (long := next((pair for pair in hard if pair[0].role == "long"), None)):
            hard.remove(long)
            workouts.append(self._rehearsal(*long, REHEARSAL_SHARE if hard else 1))
        for order, (slot, minutes) in enumerate(hard):
            test = None if order or slot.role == "long" else self._test(slot, minutes)
            share = FIRST_OF_TWO_SHARE if order + 1 < len(hard) else 1
            workouts.append(test or self._quality(slot, minutes, order, share))
            if test and test.kind == "time_trial" and test.duration_min - test.easy_min >= TAXING_TRIAL_MIN:
                workouts += [self._easy(*pair) for pair in hard[1:]]
                break
        rest = [(slot, minutes) for slot, minutes in sized if not slot.hard]
        if len(hard) < 2 and (hike := self._hike(rest)):
            rest.remove(hike)
            slot, minutes = hike
            made = named_workout(self.situation, self._id(slot), slot.date, slot.sport, "hike", minutes)
            workouts.append(self._workout(slot, made.kind, made.title, made.purpose, list(made.steps)))
        strides_day = self._strides_day(rest, {workout.date + ONE_DAY for workout in workouts})
        return workouts + [self._easy(slot, minutes, slot.date == strides_day) for slot, minutes in rest]

    @cached_property
    def _shapes(self) -> Shapes:
        return Shapes(self.situation, self.sport)

    @cached_property
    def _rotation(self) -> Rotation:
        return rotation_of(self.situation.profile, self.sport, is_new=self.new_runner)

    def _hike(self, rest: Sequence[tuple[Slot, int]]) -> tuple[Slot, int] | None:
        """Toward a hilly race, the easy run that is furthest from the long one practises hiking."""
        period = self.period
        is_due = period.loading and period.specific and self.run_walk_stage is None
        if not (is_due and self.sport == "running" and trails.is_hilly(self.situation)):
            return None
        long_days = [slot.date for slot, _ in rest if slot.role == "long"]

        def gap(pair: tuple[Slot, int]) -> int:
            return min((abs((pair[0].date - day).days) for day in long_days), default=2)

        fit = [pair for pair in rest if pair[0].role == "easy" and pair[1] >= trails.SHORTEST_HIKE_MIN]
        return max((pair for pair in fit if gap(pair) > 1), key=gap, default=None)

    def _strides_day(self, rest: Sequence[tuple[Slot, int]], tired_days: set[date]) -> date | None:
        if self.fast_min < STRIDES_TAKE_MIN or self.situation.profile.allowance.no_tests_or_races:
            return None
        fit = [slot for slot, minutes in rest if slot.sport == "running" and minutes >= STRIDES_FROM_MIN]
        days = [slot.date for slot in fit if slot.role == "easy" and slot.date >= self.strides_from]
        fresh_days = [day for day in days if day not in tired_days] or days
        return (max if self.period.phase == "taper" else min)(fresh_days, default=None)

    def _easy(self, slot: Slot, minutes: int, strides: bool = False) -> Workout:
        goal, period, shapes = self.situation.profile.goal, self.period, self._shapes
        long = slot.role == "long"
        if slot.role == "brick":
            return off_the_bike(self._easy(replace(slot, role="easy"), minutes), goal)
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
            steps = trails.hilly_run(shapes, minutes, trails.steepness_share(period))
            return self._workout(slot, "long", f"Long {NOUNS[slot.sport]}", purpose, steps)
        if slot.role == "back_to_back":
            steps = trails.hilly_run(shapes, minutes, SECOND_RUN_STEEPNESS * trails.steepness_share(period))
            return self._workout(
                slot, slot.role, "Back-to-back run", purposes.second_run_purpose(goal), steps
            )
        if slot.role in ("medium_long", "recovery"):
            return named_workout(self.situation, self._id(slot), slot.date, slot.sport, slot.role, minutes)
        if strides:
            is_roomy = period.loading and minutes >= MOST_STRIDES_FROM_MIN
            steps = shapes.with_strides(minutes, MOST_STRIDES if is_roomy else FEWEST_STRIDES)
            return self._workout(slot, "easy", "Easy run with strides", purposes.strides_purpose(goal), steps)
        purpose = purposes.easy_purpose(goal, slot.sport, period.phase, period.recovery)
        return self._workout(
            slot, "easy", DISCIPLINES[slot.sport].easy_title, purpose, shapes.steady(minutes)
        )

    def _regular(self, slot: Slot, regular: Regular, minutes: int) -> Workout:
        workout = self._easy(slot, minutes)
        longest_min = self.situation.profile.constraints.max_session_min.on(slot.date) or minutes
        if minutes < regulars.LEAST_SHARE * regular.duration_min and minutes <= longest_min:
            return workout
        if slot.hard and (steps := regulars.hard_steps(self._shapes, regular, minutes, self.fast_min)):
            kind = "long" if workout.kind == "long" else "regular"
            workout = self._workout(slot, kind, regular.name, "", steps)
            self.fast_min -= minutes - workout.easy_min
        return regulars.named_after(regular, workout)

    def _test(self, slot: Slot, minutes: int) -> Workout | None:
        """The FTP test or time trial that takes this slot, if one is due."""
        profile = self.situation.profile
        if profile.allowance.no_tests_or_races:
            return None
        if minutes >= FTP_TEST_MIN and self.repertoire.test_is_due(profile.goal, self.period, slot):
            self.repertoire.last_test = slot.date
            return named_workout(self.situation, self._id(slot), slot.date, slot.sport, "ftp_test", minutes)
        wanted = self._rotation.time_trial
        if wanted is None or not self._trial_is_due(slot.date):
            return None
        trial = time_trial(self.situation, self._id(slot), slot.date, minutes, wanted.metres, self.fast_min)
        if trial:
            self.repertoire.last_trial = slot.date
            self.fast_min -= trial.duration_min - trial.easy_min
        return trial

    def _trial_is_due(self, day: date) -> bool:
        """In the goal's weeks for one, and at the first chance when paces are unknown or only estimated."""
        profile, thresholds = self.situation.profile, self.situation.zones.thresholds
        goal, last_trial = profile.goal, self.repertoire.last_trial
        races = (goal.date if goal.is_event else None, *(race.date for race in profile.races))
        results = (last_trial, profile.recent_race.date if profile.recent_race else None)
        is_near_race = any(each and abs((each - day).days) < TRIAL_DAYS_FROM_RACE for each in races)
        has_result = any(each and (day - each).days < TRIAL_DAYS_AFTER_RESULT for each in results)
        if goal.is_for_riding or is_near_race or has_result:
            return False
        needs_paces = last_trial is None and (thresholds.vdot is None or "vdot" in thresholds.estimated)
        return needs_paces or is_trial_week(goal, self._rotation, self.period)

    def _rehearsal(self, slot: Slot, minutes: int, share_of_fast: float) -> Workout:
        template = DISCIPLINES[self.sport].templates[self._rotation.rehearsal or GENTLE_KIND]
        choice = self._choose(slot, template, minutes, share_of_fast)
        if choice is None:
            return self._easy(slot, minutes)
        purpose = purposes.rehearsal_purpose(self.situation.profile.goal)
        steps = self._shapes.quality(minutes, template, choice, "work")
        return self._workout(slot, "long", choice.main.title, purpose, steps)

    def _quality(self, slot: Slot, minutes: int, order: int, share_of_fast: float) -> Workout:
        goal, period, template = self.situation.profile.goal, self.period, self._template(slot, order)
        if goal.is_trail and slot.role == "long" and self.sport == "running":
            # Its hills are work enough.
            return self._easy(slot, minutes)
        choice = self._choose(slot, template, minutes, share_of_fast)
        if choice is None:
            return self._easy(slot, minutes)
        purpose = purposes.quality_purpose(goal, slot.sport, template, period.phase, period.recovery)
        if slot.role == "long":
            steps = self._shapes.quality(minutes, template, choice, "work")
            return self._workout(slot, "long", long_title(slot.sport, template), purpose, steps)
        steps = self._shapes.quality(minutes, template, choice)
        return self._workout(slot, template.kind, choice.main.title, purpose, steps)

    def _template(self, slot: Slot, order: int) -> Template:
        """The rotation's, or gentler work where that does not suit the athlete or the day."""
        profile = self.situation.profile
        kind = quality_kind(profile.goal, self._rotation, self.period, order)
        template = template_for(profile.goal, self.sport, kind)
        can_descend = trails.is_hilly(self.situation) and profile.climbs_on == "hills" and self.period.loading
        if template.cue == DOWNHILL and not can_descend:
            template = template_for(profile.goal, self.sport, GENTLE_KIND)
        feel = self._shapes.step(template.effort, 1).rpe
        is_unsuited = (
            (template.cue in (UPHILL, DOWNHILL) and (self.situation.avoid_hills or slot.role == "long"))
            or (self.new_runner and kind not in NEW_RUNNER_KINDS)
            or (profile.allowance.no_tests_or_races and feel and feel.high >= ALL_OUT_RPE)
        )
        return template_for(profile.goal, self.sport, GENTLE_KIND) if is_unsuited else template

    def _choose(self, slot: Slot, template: Template, minutes: int, share_of_fast: float) -> Choice | None:
        dosing = Dosing(
            self.situation, self._rotation, self.period, self.week_min, self.new_runner, self.rehearses
        )
        most_min = self.fast_min * share_of_fast if template.week_share else minutes
        if slot.role == "long":
            most_min = min(most_min, minutes * MOST_WORK_SHARE_OF_LONG)
        work_min = dosing.work_min(template, most_min)
        sets = self._shapes.sets(
            template, by_time=self.new_runner or (slot.role == "long" and not template.in_long)
        )
        position = dosing.position(template, work_min)
        # A lighter week is no time for something new.
        used = self.repertoire.sets if self.period.loading else ()
        choice = choose_set(sets, work_min, room_min(minutes), position, used)
        if choice:
            self.repertoire.sets += [choice] if self.period.loading else []
            self.fast_min -= choice.work_min
        return choice

    def _id(self, slot: Slot) -> str:
        return workout_id(self.plan_id, slot.date, slot.sport)

    def _workout(self, slot: Slot, kind: str, title: str, purpose: str, steps: Steps) -> Workout:
        workout = assemble(self._id(slot), slot.date, slot.sport, kind, title, purpose, steps)
        how = trails.HOW_TO_CLIMB[self.situation.profile.climbs_on] if workout.ascent_m else ""
        return workout.replace(purpose=purpose + how) if how else workout
