"""/today, /tomorrow, /week and /plan."""

from datetime import date, timedelta

from bot.session import tickets
from bot.session.days import day_in, say_card, say_day
from bot.session.handlers import action, command
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views.plan import no_plan, plan_card
from bot.views.proposals import undo_button
from bot.views.reply import Button, Reply, rows
from bot.views.week import week_card
from coach.athlete.changes import latest_changes
from coach.athlete.context import NoProfileError
from coach.athlete.reports.charts import plan_chart, week_chart
from coach.athlete.schedule import has_plan
from coach.ops.plan import WhichDay, new_plan, show_plan, show_week
from coach.ops.registry import NoArguments
from coach.ops.today import Gap, kept_training, today, tomorrow
from coach.records.base import CoachError

RELATIVE_WEEKS = {"": 0, "this": 0, "next": 1, "last": -1, "previous": -1}


@command("today", today)
def on_today(turn: Turn, words: str) -> None:
    say_day(turn, day_in(turn, words, "/today friday") if words else None)


@command("tomorrow", tomorrow, takes_words=False)
def on_tomorrow(turn: Turn, words: str) -> None:
    say_card(turn, tomorrow(turn.context, NoArguments()))


@command("week", show_week, example="/week next")
def on_week(turn: Turn, words: str) -> None:
    week = show_week(turn.context, WhichDay(date=_week_in(turn, words)))
    turn.say(week_card(week, turn.units).with_chart("week", week_chart(turn.context, week.start)))


@command("plan", show_plan)
def on_plan(turn: Turn, words: str) -> None:
    if words.lower() == "new":
        on_new_plan(turn, "")
    elif not turn.context.has_profile:
        raise NoProfileError
    elif not has_plan(turn.context):
        turn.say(no_plan())
    elif words:
        on_week(turn, words)
    else:
        outline = plan_card(show_plan(turn.context, NoArguments()), turn.units)
        turn.say(outline.with_chart("plan", plan_chart(turn.context)))


@action("new_plan")
def on_new_plan(turn: Turn, words: str) -> None:
    context = turn.context
    replacing = has_plan(context)
    if replacing and not tickets.redeem(context, words):
        text = "Replace your plan with a new one, built from your recent training? The old one is archived."
        yes = f"new_plan {tickets.issue(context)}"
        answers = [Button("Replace it", yes), Button("Leave it", "leave_plan")]
        turn.ask(Reply(text, rows(answers)), Question(on_yes=yes, on_no="leave_plan"))
        return
    new_plan(context, NoArguments())
    outline = plan_card(show_plan(context, NoArguments()), turn.units, "Your new plan")
    undo = rows([undo_button(latest_changes(context)[0])]) if replacing else ()
    turn.say(Reply(outline.text, (*outline.buttons, *undo), heading=True))
    say_day(turn)


@action("kept_training")
def on_kept_training(turn: Turn, words: str) -> None:
    kept_training(turn.context, Gap.model_validate({"after": words}))
    turn.say(
        "Good, the plan is back as written. Tap Done or send me the file after a workout, so I can follow."
    )
    say_day(turn)


def _week_in(turn: Turn, words: str) -> date:
    plain = words.lower().replace("week", "").strip()
    if plain in RELATIVE_WEEKS:
        return turn.context.today + timedelta(weeks=RELATIVE_WEEKS[plain])
    if not (plain.isdecimal() and len(plain) <= 4):
        return day_in(turn, words, "/week next, /week 3 or /week 12 March")
    weeks = show_plan(turn.context, NoArguments()).weeks
    if not 1 <= int(plain) <= len(weeks):
        raise CoachError(f"Your plan has weeks 1 to {len(weeks)}. Try /week 1")
    return weeks[int(plain) - 1].start
