"""Repairs one broken file of an athlete's: sets it aside, and rebuilds what can be rebuilt."""

import re
from typing import Any

from coach.ops.context import Context
from coach.ops.new_plan import new_plan
from coach.ops.rebuilding import rebuild_activity
from coach.ops.registry import NoArguments
from coach.records.health import Flag, Health
from coach.records.units import count_text
from coach.store.activity_index import ACTIVITY
from coach.store.athlete_files import PROFILE
from coach.store.health import HEALTH
from coach.store.integrity import ORIGINAL_FILES, SOURCE_RECORDS, document_of, fits
from coach.store.journal import JOURNAL
from coach.store.plans import OUTLINE, WEEK, WEEKS
from coach.store.salvage import Salvaged, salvage, set_aside
from coach.training.safety.body import place_named
from coach.training.safety.flags import next_flag_id


def question_before(path: str) -> str | None:
    """What to ask first, where fixing the line by hand would lose less than a repair."""
    if is_of_the_plan(path):
        return "Set the plan aside and make a new one from the profile?"
    return {
        PROFILE.path: "Set the profile aside? It cannot be rebuilt: the athlete is set up again with /start.",
        HEALTH.path: "Rebuild the record of injuries and illnesses from what can be read? One may be lost.",
        JOURNAL: "Give up the interrupted change? It may be left half made.",
    }.get(path)


def is_of_the_plan(path: str) -> bool:
    return path == OUTLINE.path or fits(path, WEEK.path)


def repair_file(context: Context, path: str) -> str:
    """Say what was done besides setting the file aside."""
    if is_of_the_plan(path):
        return _rebuild_plan(context)
    if fits(path, ACTIVITY.path):
        return rebuild_activity(context, path)
    content = context.files.read_bytes(path) or b""
    set_aside(context.files, path)
    if path == PROFILE.path:
        return "Send /start, or run `coachline profile load FILE`, to make a new profile."
    if fits(path, SOURCE_RECORDS):
        return "The activity itself is unchanged."
    if fits(path, ORIGINAL_FILES):
        return "The activity keeps its totals. Delete it and import its file again for its charts."
    # A chat's files hold passing state, and half of a question or of a draft is worse than none.
    document = None if path.startswith("chat/") else document_of(path)
    salvaged = salvage(document, content) if document else None
    if document is None or salvaged is None:
        return "It starts afresh."
    if path == HEALTH.path:
        return _rebuild_health(context, salvaged)
    context.files.write(document, salvaged.record)
    left_out = f", and {count_text(len(salvaged.lost), 'entry', 'entries')} left out" if salvaged.lost else ""
    return f"What could be read was kept{left_out}."


def _rebuild_plan(context: Context) -> str:
    for path in (OUTLINE.path, *(f"{WEEKS}/{name}" for name in context.files.names(WEEKS))):
        set_aside(context.files, path)
    if not context.has_profile:
        return "A new plan needs a profile first."
    return f"A new plan of {count_text(len(new_plan(context, NoArguments()).weeks), 'week')} was made."


def _rebuild_health(context: Context, salvaged: Salvaged[Any]) -> str:
    """A damaged flag that shows no end is raised again, so that a typo never makes anyone well."""
    health: Health = salvaged.record
    entries = [text for text in salvaged.lost if re.search("kind:|raised_at:|source:", text)]
    if not entries and "flags" not in health.model_fields_set:
        entries = [""]  # Nothing at all can be told.
    open_ended = [text for text in entries if not re.search(r"cleared_at: *['\"]?\d", text)]
    for text in open_ended:
        flag = Flag(id=next_flag_id(health), raised_at=context.now, source="command", **_complaint_in(text))
        health = health.replace(flags=(*health.flags, flag))
    context.files.write(HEALTH, health)
    raised = f" To be safe, I raised {count_text(len(open_ended), 'flag')} in place of the rest."
    return f"What could be read was kept.{raised if open_ended else ''}"


def _complaint_in(text: str) -> dict[str, Any]:
    """Whatever cannot be told is taken for an illness that calls for rest."""
    if re.search(r"kind: *inj|body_part:", text):
        place = place_named(" ".join(re.findall(r"(?:side|body_part): *(.+)", text)[::-1]))
        return {"kind": "injury", "body_part": place and place.part, "side": place and place.side}
    return {"kind": "illness", "severity": "severe" if re.search(r"severity: *sev", text) else "moderate"}
