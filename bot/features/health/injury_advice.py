"""Advice that fits the injured part and the athlete's sports. The pairings are heuristics."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.reply import lines
from coach.records.health import Complaint
from coach.records.profile import Profile
from coach.records.sports import ON_FOOT, PLANNED_SPORTS, sport_text
from coach.records.text import series_text

LEGS_ONLY = (*ON_FOOT, "soccer")


class Region(NamedTuple):
    parts: tuple[str, ...]
    worrying: str
    """What, besides sharp pain and swelling, calls for a physio or a doctor."""
    stop_if: str
    hinders: str
    spared_by: tuple[str, ...] = ()
    """The sports that put no load on it."""
    on_the_bike: str | None = None


HAND = Region(
    parts=("finger", "hand", "wrist"),
    worrying="it is numb or out of shape, if you cannot grip",
    stop_if="it hurts or throbs",
    hinders="weaken your grip",
    spared_by=LEGS_ONLY,
    on_the_bike="Ride only indoors until you can hold the bars and brake hard without pain.",
)
ARM = Region(
    parts=("shoulder", "arm", "elbow"),
    worrying="it is numb or out of shape, if you cannot lift or straighten the arm",
    stop_if="it hurts to swing or lean on the arm",
    hinders="limit how you move the arm",
    spared_by=LEGS_ONLY,
    on_the_bike="Ride only indoors until you can lean on the bars and steer without pain.",
)
SPINE = Region(
    parts=("back", "neck"),
    worrying="it followed a fall, if an arm or leg goes numb or weak",
    stop_if="it hurts, or spreads into an arm or leg",
    hinders="change how you move",
)
RIBS = Region(
    parts=("rib",),
    worrying="breathing gets harder",
    stop_if="it hurts or you cannot breathe freely",
    hinders="change how you breathe",
)
SEAT = Region(
    parts=("saddle area",),
    worrying="it is hot, weeping or spreading",
    stop_if="it hurts or rubs",
    hinders="change how you sit on the bike",
    spared_by=LEGS_ONLY,
    on_the_bike="Stay off the saddle until you can sit on it without pain.",
)
LEG = Region(
    parts=(),
    worrying="you cannot put weight on it",
    stop_if="it hurts or you limp",
    hinders="change how you move",
    spared_by=("swimming",),
)
UNPLACED = Region(parts=(), worrying="you cannot use it normally", stop_if="it hurts", hinders=LEG.hinders)


def region_of(injury: Complaint) -> Region:
    if injury.body_part in (None, "muscle"):
        return UNPLACED
    regions = (HAND, ARM, SPINE, RIBS, SEAT)
    return next((region for region in regions if injury.body_part in region.parts), LEG)


def spares_running(injuries: Sequence[Complaint], profile: Profile | None) -> bool:
    """Whether this athlete runs, and running loads none of these."""
    runs = profile is None or profile.runs
    return runs and all(one.kind == "injury" and "running" in region_of(one).spared_by for one in injuries)


def injury_advice(injuries: Sequence[Complaint], profile: Profile | None) -> str:
    regions = list(dict.fromkeys(map(region_of, injuries)))
    worrying = ", if ".join(region.worrying for region in regions)
    return lines(
        "Rest today, then easy only. This lasts three days, or until you send /recovered.",
        *(sport_cautions(injuries, profile) if profile else ()),
        f"See a physio or doctor if it is sharp or swollen, if {worrying}, or if it lasts a week.",
    )


def sport_cautions(injuries: Sequence[Complaint], profile: Profile) -> list[str]:
    regions = [region_of(injury) for injury in injuries]
    others = [sport for sport in sports_of(profile) if sport not in PLANNED_SPORTS]
    loading = [sport for sport in others if any(sport not in region.spared_by for region in regions)]
    cautions = [f"Until it is pain-free, skip any {_listed(loading)} that loads it."] if loading else []
    if profile.rides:
        cautions += [region.on_the_bike for region in regions if region.on_the_bike][:1]
    return cautions


def sports_of(profile: Profile) -> list[str]:
    fixed = (commitment.sport for commitment in profile.other_sports)
    return list(dict.fromkeys((profile.primary_sport, *profile.sports, *fixed)))


def _listed(sports: Sequence[str]) -> str:
    return series_text(
        ("strength work" if sport == "strength" else sport_text(sport) for sport in sports), "or"
    )
