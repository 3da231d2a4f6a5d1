"""Athletes who do not simply follow the plan."""

from datetime import timedelta

from tests.chat import Chat
from tests.coach.planning.season.simulator import MONDAY, Season, usual_weeks

RACE_DAY = MONDAY + timedelta(weeks=16, days=-1)
USUAL_WEEK = {1: 45, 3: 40, 4: 35, 6: 70}


def day_number(number):
    return MONDAY + timedelta(days=number)


def half_marathoner(folder, history=True, **profile):
    chat = Chat(folder, now=f"{MONDAY}T06:00:00+01:00")
    chat.with_profile(**{"goal": {"type": "half_marathon", "date": RACE_DAY}} | profile)
    chat.add(*usual_weeks(USUAL_WEEK) if history else ())
    return chat


class Skipper(Season):
    def do(self, workout):
        if workout.kind == "race" or self.rng.random() > 1 / 3:
            super().do(workout)


class LongRunSkipper(Skipper):
    """Also leaves out most long runs, so that the plan's outgrow them."""

    def do(self, workout):
        if workout.kind != "long" or self.rng.random() > 0.8:
            super().do(workout)


class Overdoer(Season):
    """Every third week, they run everything hard and half as long again, and run on rest days too."""

    def train(self, day, workouts):
        if self.days // 7 % 3 != 1 or any(workout.kind == "race" for workout in workouts):
            super().train(day, workouts)
        else:
            minutes = 1.5 * sum(workout.duration_min for workout in workouts) or 50
            self.send(f"/log run {minutes:.0f}min rpe 7")


class Feverish(Season):
    FALLS_ILL, RECOVERS = day_number(43), day_number(50)

    def wake(self, day):
        if day == self.FALLS_ILL:
            self.send("I woke up with a fever")
        elif day == self.RECOVERS:
            self.press("I've recovered")


class Climber(Season):
    """Climbs on three fixed days, and once spends a Saturday in the mountains."""

    LONG_HIKE = day_number(61)

    def train(self, day, workouts):
        super().train(day, workouts)
        if day == self.LONG_HIKE:
            self.send("/log hiking 6h rpe 5")


class GoalChanger(Season):
    CHANGES_ON = day_number(52)

    def wake(self, day):
        if day == self.CHANGES_ON:
            self.send("/goal 10k on 25 April")
