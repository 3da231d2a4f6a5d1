"""`profile load` and `profile set`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.program import command_group, open_app, print_reply, warn
from bot.core.reply import paragraphs
from bot.core.words import unused_text
from bot.features.profile.cards import receipt_text, whole_profile_text
from coach.athlete.context import Athlete, Context
from coach.language.answers.answer import Answer
from coach.language.answers.reading import pairs_in
from coach.ops.profile import ProfileReceipt, change_in_words, unused_in
from coach.ops.profile_files import Loaded, WhichFile, athlete_id_for, load_profile
from coach.records.base import CoachError
from coach.records.profile_text import goal_text

NEEDS_A_NEW_PLAN = "The goal or the limits changed. Run `coachline plan new` for a plan that fits them."
profile_commands = command_group("profile", "Load, change or show the athlete's profile.")


@profile_commands.command()
def load(cli: typer.Context, file: Annotated[Path, typer.Argument(help="A YAML or JSON profile.")]) -> None:
    """Create or update the athlete from a file."""
    athlete = open_app(cli).athlete()
    loaded = athlete.transact(lambda context: load_profile(context, WhichFile(path=file)))
    print_reply(paragraphs(f"Loaded {file} as the athlete {athlete.id}.", whole_profile_text(loaded.profile)))
    report_loading(loaded)
    if loaded.before is None:
        warn("Next: `coachline import PATH` for your history, then `coachline plan new`.")
    elif loaded.shapes_the_plan:
        warn(NEEDS_A_NEW_PLAN)
    if loaded.data_path and loaded.data_path.exists():
        warn(f'The file names training data. Import it with: coachline import "{loaded.data_path}"')


@profile_commands.command("set")
def set_in_words(
    cli: typer.Context,
    words: Annotated[list[str], typer.Argument(help="As after /profile in chat: ftp 220 from 1 December.")],
) -> None:
    """Change a detail, a setting or a threshold, for a past period too."""
    text = " ".join(words)

    def change(context: Context) -> tuple[str, ProfileReceipt]:
        if not (answers := pairs_in(Answer(text, context.profile, context.now))):
            raise CoachError("Name what to change and its new value, such as: coachline profile set ftp 260")
        return unused_in(context, text), change_in_words(context, answers)

    unused, receipt = open_app(cli).athlete().transact(change)
    print_reply(receipt_text(receipt))
    if unused:
        warn(unused_text(unused))
    if receipt.shapes_the_plan:
        warn(NEEDS_A_NEW_PLAN)


def open_profile_file(athlete: Athlete, file: Path, *, separate: bool) -> tuple[Athlete, Loaded]:
    """For `--profile`: the athlete to act as, who is the file's own if `separate`."""
    chosen = replace(athlete, id=athlete_id_for(file)) if separate else athlete
    wanted = WhichFile(path=file, only_if_changed=True)
    return chosen, chosen.transact(lambda context: load_profile(context, wanted))


def report_loading(loaded: Loaded) -> None:
    """Say how the goals in words were read, and what was left out."""
    for words, goal in loaded.mapped_goals:
        warn(f'Goal "{words}" was read as: {goal_text(goal, loaded.profile.units)}.')
    for warning in loaded.warnings:
        warn(f"Warning: {warning}")
    if loaded.data_path and not loaded.data_path.exists():
        warn(f"Warning: raw_training_data_path leads to {loaded.data_path}, which does not exist.")
