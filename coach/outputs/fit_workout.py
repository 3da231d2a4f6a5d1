"""A workout as a FIT file, which watches and head units load as a structured workout."""

import struct
import zlib
from datetime import UTC, datetime
from typing import Literal

from coach.outputs.targets import Lead, leading_target, step_name, swim_name
from coach.records.pools import Pool
from coach.records.workout import Repeat, Step, Workout

# Numbers from Garmin's FIT profile.
FIT_EPOCH = datetime(1989, 12, 31, tzinfo=UTC)
FILE_ID, WORKOUT, WORKOUT_STEP = 0, 26, 27
WORKOUT_FILE, DEVELOPMENT_MAKER = 5, 255
SPORTS = {"running": 1, "cycling": 2, "swimming": 5, "strength": 10}
LAP_SWIMMING, OPEN_WATER, STRENGTH_TRAINING = 17, 18, 20
STROKES = {"free": 0, "back": 1, "breast": 2, "fly": 3, "drill": 4, "mixed": 5}
EXERCISE_CATEGORIES = {"calf_raise": 1, "hinge": 8, "bridge": 10, "split_squat": 17, "trunk": 19, "squat": 28}
INTENSITIES = {"work": 0, "warmup": 2, "cooldown": 3, "recovery": 4}
REST = 1
ENDS_ON_TIME, ENDS_ON_DISTANCE, REPEAT_STEPS, ENDS_ON_SEND_OFF, ENDS_ON_REPS = 0, 1, 6, 28, 29
TARGET_SPEED, TARGET_HR, TARGET_OPEN, TARGET_POWER, TARGET_STROKE = 0, 1, 2, 4, 11
# Targets below these offsets would mean a percentage.
HR_OFFSET, POWER_OFFSET = 100, 1000
NAME_BYTES, NOTES_BYTES = 40, 200
# Older devices refuse protocol 2, and a workout needs nothing from it.
PROTOCOL_1 = 0x10

FieldType = Literal["enum", "uint16", "uint32", "uint32z", "string", "notes"]
Field = tuple[int, FieldType, int | str]
_NUMBER_TYPES = {
    "enum": (0x00, "<B"),
    "uint16": (0x84, "<H"),
    "uint32": (0x86, "<I"),
    "uint32z": (0x8C, "<I"),
}
_STRING_TYPE = 0x07


def fit_workout(workout: Workout, lead: Lead, created: datetime) -> bytes:
    steps = _steps(workout, lead)
    identity: list[Field] = [
        (0, "enum", WORKOUT_FILE),
        (1, "uint16", DEVELOPMENT_MAKER),
        (2, "uint16", 0),
        # Devices drop a file whose serial number and time they have seen before.
        (3, "uint32z", zlib.crc32(workout.model_dump_json().encode()) or 1),
        (4, "uint32", int((created - FIT_EPOCH).total_seconds())),
    ]
    summary: list[Field] = [
        (4, "enum", SPORTS[workout.sport]),
        (6, "uint16", len(steps)),
        (8, "string", f"{workout.date:%m-%d} {workout.title}"),
        *_setting(workout),
    ]
    body = _message(FILE_ID, identity) + _message(WORKOUT, summary)
    for index, fields in enumerate(steps):
        body += _message(WORKOUT_STEP, [(254, "uint16", index), *fields])
    header = _with_checksum(struct.pack("<BBHI4s", 14, PROTOCOL_1, 2132, len(body), b".FIT"))
    return _with_checksum(header + body)


def _setting(workout: Workout) -> list[Field]:
    if pool := workout.pool:
        length: Field = (14, "uint16", round(100 * pool.length_m))
        return [(11, "enum", LAP_SWIMMING), length, (15, "enum", int(pool.in_yards))]
    sub_sport = {"swimming": OPEN_WATER, "strength": STRENGTH_TRAINING}.get(workout.sport)
    return [(11, "enum", sub_sport)] if sub_sport else []


def _steps(workout: Workout, lead: Lead) -> list[list[Field]]:
    steps: list[list[Field]] = []
    for part in workout.steps:
        if isinstance(part, Repeat):
            first = len(steps)
            steps += [_step(step, lead, workout.pool) for step in part.steps]
            steps.append(_repeat(first, part.times))
        else:
            steps.append(_step(part, lead, workout.pool))
    return steps


def _repeat(first: int, times: int) -> list[Field]:
    return [(1, "enum", REPEAT_STEPS), (2, "uint32", first), (3, "enum", TARGET_OPEN), (4, "uint32", times)]


def _step(step: Step, lead: Lead, pool: Pool | None) -> list[Field]:
    if step.distance_m:
        metres = pool.whole(step.distance_m) if pool else step.distance_m
        ends_on, length = ENDS_ON_DISTANCE, round(metres * 100)
    elif step.send_off_s:
        ends_on, length = ENDS_ON_SEND_OFF, step.send_off_s * 1000
    elif step.exercise and step.exercise.reps:
        ends_on, length = ENDS_ON_REPS, step.exercise.reps
    else:
        ends_on, length = ENDS_ON_TIME, step.duration_s * 1000
    stroke = step.stroke if pool else None
    target_type, low, high = (TARGET_STROKE, 0, 0) if stroke else _target(step, lead)
    return [
        *_words(step, pool),
        (1, "enum", ends_on),
        (2, "uint32", length),
        (3, "enum", target_type),
        (4, "uint32", STROKES[stroke] if stroke else 0),
        (5, "uint32", round(low)),
        (6, "uint32", round(high)),
        (7, "enum", REST if step.effort == "rest" else INTENSITIES[step.role]),
    ]


def _words(step: Step, pool: Pool | None) -> list[Field]:
    """A pool step's target is its stroke, so its pace goes in the notes."""
    name, notes = step_name(step), ""
    if exercise := step.exercise:
        return [
            (0, "string", exercise.name + (", each side" if exercise.each_side else "")),
            (8, "notes", step.cue or ""),
            (10, "uint16", EXERCISE_CATEGORIES[exercise.movement]),
        ]
    if step.stroke:
        pace = step.pace_s_per_km
        target = pool.pace_text(pace.low / 10, pace.high / 10) if pool and pace else None
        name, notes = swim_name(step), ", ".join(filter(None, [target, step.cue]))
    return [(0, "string", name), (8, "notes", notes)] if notes else [(0, "string", name)]


def _target(step: Step, lead: Lead) -> tuple[int, float, float]:
    match leading_target(step, lead):
        case "power", watts:
            return TARGET_POWER, watts.low + POWER_OFFSET, watts.high + POWER_OFFSET
        case "pace", s_per_km:
            return TARGET_SPEED, 1e6 / s_per_km.high, 1e6 / s_per_km.low  # mm/s
        case "hr", bpm:
            return TARGET_HR, bpm.low + HR_OFFSET, bpm.high + HR_OFFSET
    return TARGET_OPEN, 0, 0


def _message(number: int, fields: list[Field]) -> bytes:
    """A definition followed by its one data record."""
    definition = struct.pack("<BBBHB", 0x40, 0, 0, number, len(fields))
    data = b"\x00"
    for field_number, kind, value in fields:
        if isinstance(value, str):
            base_type, most = _STRING_TYPE, NOTES_BYTES if kind == "notes" else NAME_BYTES
            packed = value.encode()[: most - 1].decode(errors="ignore").encode() + b"\x00"
        else:
            base_type, layout = _NUMBER_TYPES[kind]
            packed = struct.pack(layout, value)
        definition += bytes((field_number, len(packed), base_type))
        data += packed
    return definition + data


def _with_checksum(content: bytes) -> bytes:
    """FIT uses CRC-16/ARC."""
    checksum = 0
    for byte in content:
        checksum ^= byte
        for _ in range(8):
            checksum = (checksum >> 1) ^ (0xA001 if checksum & 1 else 0)
    return content + struct.pack("<H", checksum)
