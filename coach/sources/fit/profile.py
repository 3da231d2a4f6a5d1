"""The numbers that the FIT profile gives to the messages, fields and sports that are read."""

from dataclasses import replace
from enum import IntEnum

from coach.language.sports import Kind, known_sport, sport_named

# FIT counts from 31 December 1989, UTC. Small values count from the device's power-on instead.
EPOCH_UNIX_S = 631_065_600
FIRST_REAL_TIME = 0x10000000

ACTIVITY_FILES = (4, 20)
OTHER_FILES = {
    1: "a device's description",
    2: "a device's settings",
    3: "sport settings",
    5: "a planned workout",
    6: "a route (course)",
    7: "a training schedule",
    9: "weight readings",
    10: "a device's totals",
    11: "goals",
    14: "blood pressure readings",
    **dict.fromkeys((15, 28, 32), "daily monitoring (steps, heart rate)"),
    **dict.fromkeys((34, 35), "a route (segment)"),
    49: "sleep data",
}

TRANSITION = 3
MULTISPORT = 18
# Generic, fitness equipment, training, racket and team sport: only the sub-sport says what was done.
UMBRELLA_SPORTS = {0: "other", 4: "workout", 10: "workout", 64: "racket", 70: "team_sport"}
# fmt: off
SPORTS = {
    1: "running", 2: "cycling", 5: "swimming", 6: "basketball", 7: "soccer", 8: "tennis",
    9: "american_football", 11: "walking", 12: "cross_country_skiing", 13: "alpine_skiing",
    14: "snowboarding", 15: "rowing", 16: "hiking", 17: "hiking", 18: "multisport", 19: "paddling",
    20: "flying", 21: "cycling", 22: "motorcycling", 23: "boating", 24: "driving", 25: "golf",
    27: "horseback_riding", 28: "hunting", 29: "fishing", 30: "inline_skating", 31: "climbing",
    32: "sailing", 33: "ice_skating", 35: "snowshoeing", 37: "stand_up_paddleboarding", 38: "surfing",
    39: "wakeboarding", 41: "kayaking", 42: "rafting", 43: "windsurfing", 44: "kitesurfing",
    47: "boxing", 48: "stair_climbing", 49: "baseball", 53: "diving", 62: "hiit", 65: "wheelchair",
    66: "wheelchair", 67: "meditation", 69: "disc_golf", 71: "cricket", 72: "rugby", 73: "hockey",
    74: "lacrosse", 75: "volleyball", 80: "martial_arts", 82: "snorkeling", 83: "dance",
    84: "jump_rope", 86: "mobility", 88: "canoeing",
}
SPORTS_BY_SUB_SPORT = {
    1: "running", 5: "cycling", 6: "cycling", 14: "rowing", 15: "elliptical", 16: "stair_climbing",
    17: "swimming", 18: "swimming", 19: "stretching", 20: "strength", 25: "skiing", 26: "cardio",
    27: "walking", 43: "yoga", 44: "pilates", 45: "running", 62: "breathwork", 68: "climbing",
    69: "climbing", 70: "hiit", 73: "hiit", 74: "hiit", 75: "hiit", 84: "pickleball", 85: "padel",
    94: "squash", 95: "badminton", 96: "racquetball", 97: "table_tennis",
}
# fmt: on
INDOOR_SUB_SPORTS = (1, 5, 6, 14, 15, 16, 25, 27, 45, 58, 68)
EBIKE_SPORT = 21
EBIKE_SUB_SPORTS = (28, 47, 127)
RUN_KINDS = {
    1: Kind("running", "treadmill", indoor=True),
    2: Kind("running", "road"),
    3: Kind("running", "trail"),
    4: Kind("running", "track"),
    58: Kind("running", "treadmill", indoor=True),
}


class Message(IntEnum):
    FILE_ID = 0
    SPORT = 12
    SESSION = 18
    LAP = 19
    RECORD = 20
    EVENT = 21
    ACTIVITY = 34
    LENGTH = 101
    HR = 132
    FIELD_DESCRIPTION = 206


def kind_of(sport: int, sub_sport: int, profile_name: str) -> Kind:
    """An unknown sub-sport leaves the sport as it is. `profile_name` is what the watch's menu calls it."""
    name = SPORTS.get(sport) or SPORTS_BY_SUB_SPORT.get(sub_sport)
    if name is None:
        return known_sport(profile_name) or sport_named(UMBRELLA_SPORTS.get(sport, "other"))
    if name == "running" and sub_sport in RUN_KINDS:
        return RUN_KINDS[sub_sport]
    ebike = name == "cycling" and (sport == EBIKE_SPORT or sub_sport in EBIKE_SUB_SPORTS)
    return replace(sport_named(name), indoor=sub_sport in INDOOR_SUB_SPORTS, ebike=ebike)
