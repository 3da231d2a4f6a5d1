"""Takes one athlete through a season, day by day, through the chat, and keeps what they were told."""

import random
import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from bot.chat import pushes
from coach.athlete.history import history_of
from coach.athlete.proposals import pending_proposals
from coach.athlete.schedule import current_plan
from coach.records.calendar import weekday_of
from tests.builders.fit import Session, fit_file
from tests.chat import activity

MONDAY = date(2027, 1, 4)
SAMPLED_EVERY_S = 10


@dataclass
class Season:
    """An athlete who does what each card says and accepts what is offered. Subclasses have other habits."""

    chat: object
    seed: int = 0
    sends_files: bool = False
    answers: bool = True
    days: int = 0
    transcript: list = field(default_factory=list)
    proposals: dict = field(default_factory=dict)
    cards: dict = field(default_factory=dict)
    advised: dict = field(default_factory=dict)

    def __post_init__(self):
        self.rng = random.Random(self.seed)
        self.profile = self.read(lambda context: context.profile)
        self.first_day = self.today

    def read(self, function):
        return self.chat.athlete.transact(function)

    @property
    def today(self):
        return self.chat.clock.now().astimezone(self.profile.zone).date()

    @property
    def history(self):
        return self.read(history_of)

    @property
    def plan(self):
        return self.read(current_plan)

    @property
    def suggestion_days(self):
        """The days on which a trigger questioned a workout."""
        return {each.made_at.date() for each in self.proposals.values() if each.cause.workout_id}

    @property
    def triggers(self):
        return Counter(each.cause.trigger for each in self.proposals.values())

    def raised(self, trigger):
        return [each for each in self.proposals.values() if each.cause.trigger == trigger]

    def said(self, words):
        return [(day, text) for day, text in self.transcript if words in text]

    def start(self):
        self.send("/plan new")
        return self

    def live(self, days):
        for _ in range(days):
            day = self.first_day + timedelta(days=self.days)
            self.at(day, 7)
            self.cards[day] = self.hear(self.chat.run(pushes.morning))
            self.wake(day)
            self.advised[day] = [each for each in self.plan.workouts_on(day) if each.is_open]
            self.at(day, 16)
            self.train(day, self.advised[day])
            if weekday_of(day) == "sunday":
                self.at(day, 18)
                self.hear(self.chat.run(pushes.week_review))
            self.days += 1
        return self

    def at(self, day, hour):
        self.chat.go_to(datetime.combine(day, time(hour), self.profile.zone))

    def wake(self, day):
        """For whatever the athlete has to say in the morning."""

    def train(self, day, workouts):
        for workout in workouts:
            self.do(workout)
        for each in self.profile.other_sports:
            if weekday_of(day) in each.days:
                self.do_other_sport(each, self.cards[day])

    def do_other_sport(self, usual, card):
        if light := re.search(rf"keep {usual.sport} easy, (.+?) at most", card):
            self.send(f"/log {usual.sport} {light[1]} rpe 4")
        elif f"skip {usual.sport}" not in card:
            self.send(f"/log {usual.sport} {usual.duration_min}min" + " rpe 7" * usual.hard)

    def do(self, workout):
        if self.sends_files and (content := self._recording(workout)):
            self.hear(self.chat.upload("workout.fit", content), f"(file of {workout.title})")
        else:
            self.hear(self.chat.tap(f"done {workout.id}"), "[Done]")
            self.press("Hard" if workout.hard else "Easy")

    def send(self, text):
        return self.hear(self.chat.send(text), text)

    def press(self, label):
        return self.hear(self.chat.press(label), f"[{label}]")

    def hear(self, text, prompt=None):
        labels, today = self.chat.labels, self.today
        self.transcript.append((today, f"{f'> {prompt}' if prompt else '(push)'}\n{text}\n{labels}"))
        if "Decline" in labels:
            shown = next(each.action for each in reversed(self.chat.buttons) if each.label == "Decline")
            offered = next(each for each in self.read(pending_proposals) if each.id == shown.split()[1])
            self.proposals[offered.id] = offered
            if self.answers:
                self.press(_choice(offered))
        return text

    def _recording(self, workout):
        """Each step somewhere inside its target range; None when a step has no pace or power to record."""
        is_run = workout.sport == "running"
        targets = [step.pace_s_per_km if is_run else step.power_w for step in workout.flat_steps]
        known = [target for target in targets if target]
        if not known:
            return None
        levels, stretch = [], self.rng.uniform(0.97, 1.03)
        for step, target in zip(workout.flat_steps, targets, strict=True):
            target = target or known[0]
            value = target.low + self.rng.uniform(0.3, 0.7) * (target.high - target.low)
            seconds = step.duration_s * (stretch if step.effort == "easy" else 1)
            levels += [1000 / value if is_run else value] * round(seconds)

        def level(second):
            return levels[min(second, len(levels) - 1)]

        channels = {"speed_ms": level} if is_run else {"speed_ms": 8.0, "power_w": level}
        start = self.chat.clock.now() - timedelta(seconds=len(levels))
        return fit_file(Session(workout.sport, len(levels) / 60, start, every_s=SAMPLED_EVERY_S, **channels))


def _choice(proposal):
    """A new plan where one is offered, else the first option."""
    options = proposal.options
    return "Accept" if len(options) == 1 else options[-1 if options[-1].plan_id else 0].label


def usual_weeks(minutes_by_weekday, weeks=6, before=MONDAY, sport="running", rpe=4):
    """Activities for the same week again and again, up to the day before `before`."""
    days = [before - timedelta(days=back) for back in range(7 * weeks, 0, -1)]
    return [
        activity(f"{day}T08:00:00+00:00", minutes_by_weekday[day.weekday()], sport, rpe=rpe)
        for day in days
        if day.weekday() in minutes_by_weekday
    ]
