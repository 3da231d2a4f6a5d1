"""A ride as a ZWO file, for Zwift and other trainer apps. Power in it is a fraction of FTP."""

from xml.etree import ElementTree

from coach.records.workout import Repeat, Step, Workout


def zwo_workout(workout: Workout, ftp: float | None) -> bytes:
    root = ElementTree.Element("workout_file")
    about = {
        "author": "Coachline",
        "name": f"{workout.date:%m-%d} {workout.title}",
        "description": workout.purpose,
        "sportType": "bike",
    }
    for tag, text in about.items():
        ElementTree.SubElement(root, tag).text = text
    blocks = ElementTree.SubElement(root, "workout")
    for part in workout.steps:
        blocks.extend(_repeat(part, ftp) if isinstance(part, Repeat) else [_block(part, ftp)])
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _repeat(repeat: Repeat, ftp: float | None) -> list[ElementTree.Element]:
    if len(repeat.steps) != 2:
        return [_block(step, ftp) for step in repeat.steps * repeat.times]
    on, off = repeat.steps
    intervals = ElementTree.Element(
        "IntervalsT",
        Repeat=str(repeat.times),
        OnDuration=str(on.duration_s),
        OffDuration=str(off.duration_s),
        OnPower=_power(on, ftp),
        OffPower=_power(off, ftp),
    )
    return [intervals]


def _block(step: Step, ftp: float | None) -> ElementTree.Element:
    if step.effort in ("test", "race"):
        # A trainer that held the power steady would decide the result.
        block = ElementTree.Element("FreeRide", Duration=str(step.duration_s))
    else:
        block = ElementTree.Element("SteadyState", Duration=str(step.duration_s), Power=_power(step, ftp))
    if step.cue:
        ElementTree.SubElement(block, "textevent", timeoffset="0", message=step.cue)
    return block


def _power(step: Step, ftp: float | None) -> str:
    return f"{step.power_w.middle / ftp if step.power_w and ftp else step.intensity:.3f}"
