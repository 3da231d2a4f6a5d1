"""The warning before training despite a flag or an overload."""

from bot.views.health import ids_of
from bot.views.injury_advice import region_of, spares_running, sport_cautions
from bot.views.reply import Button, Reply, paragraphs, rows
from coach.records.health import Flag, Restriction
from coach.records.profile import Profile

ILLNESS_WARNING = "Training while ill can make it last longer. Never train with a fever or chest symptoms."
OVERLOAD_WARNING = (
    "I strongly advise against it. You have not recovered, and training now adds fatigue, not fitness."
)


def override_action(restriction: Restriction) -> str:
    """It names the flags that were warned of, so that it overrides no later one."""
    return f"override_sure {restriction.day} {ids_of(restriction.flags)}".strip()


def override_warning(restriction: Restriction, profile: Profile) -> Reply:
    injuries = [flag for flag in restriction.flags if flag.kind == "injury"]
    warnings = [*dict.fromkeys(_risk(flag, profile) for flag in restriction.flags)]
    warnings += sport_cautions(injuries, profile)
    if restriction.overloaded:
        warnings.append(OVERLOAD_WARNING)
    buttons = [Button("Yes, train today", override_action(restriction)), Button("No, hold back", "hold_back")]
    return Reply(paragraphs(*warnings, "Train as planned today anyway?"), rows(buttons))


def _risk(flag: Flag, profile: Profile) -> str:
    if flag.kind == "illness":
        return ILLNESS_WARNING
    stop = f"Stop if {region_of(flag).stop_if}."
    if spares_running([flag], profile):
        return f"Running puts little load on your {flag.place}, but a fall would: keep to even ground. {stop}"
    return f"Training on an injury can turn days off into weeks. {stop}"
