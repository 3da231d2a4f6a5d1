import pytest

from bot.agent.tools import tools_for


def result_of(chat, name, arguments):
    tool = next(each for each in tools_for("model") if each.name == name)
    return chat.athlete.transact(lambda context: tool.call(context, arguments)).text


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (
            {"distance": "10k", "time": "50:00"},
            "10 km in 50:00 is 5:00/km (8:03/mi), or 12.0 km/h (7.5 mph).",
        ),
        (
            {"distance": "90 km", "time": "3:00:00", "sport": "ride"},
            "90 km in 3:00:00 is 30.0 km/h (18.6 mph).",
        ),
        ({"distance": "140 km", "speed": "28 km/h"}, "140 km in 5:00:00 is 28.0 km/h"),
        ({"distance": "1500 m", "time": "30 min", "sport": "swim"}, "in 30:00 is 2:00/100 m"),
        ({"distance": "1500 m", "time": "30:00", "sport": "swim"}, "in 30:00 is 2:00/100 m"),
        ({"distance": "2 km", "pace": "1:50/500m", "sport": "rowing"}, "in 7:20 is 1:50/500 m"),
        ({"distance": "40 km", "time": "1:10", "sport": "ride"}, "in 1:10:00 is 34.3 km/h"),
        ({"time": "40 min", "pace": "5:00"}, "8 km in 40:00"),
        ({"speed": "10 km/h"}, "6:00/km"),
        ({"distance": "10k", "time": "0:20:00", "sport": "run"}, "Nobody is that fast"),
        ({"distance": "10k"}, "Give two of"),
        ({"distance": "10k", "time": "50:00", "pace": "4:00"}, "Give two of"),
        ({"time": "40 min", "pace": "0:00"}, "Give two of"),
    ],
)
def test_pace_and_speed_for_any_sport(chat, arguments, answer):
    assert answer in result_of(chat.with_profile(), "work_out_pace", arguments)


@pytest.mark.parametrize(
    ("operation", "first", "other", "answer"),
    [
        ("difference", "1:43:51", "1:43:00", "1:43:51 is 51 s more than 1:43:00."),
        ("difference", "4:42/km", "4:53/km", "4:42/km is 11 s/km faster than 4:53/km."),
        ("difference", "8:03/mi", "5:00/km", "Both are 5:00/km."),
        ("difference", "10 miles", "12 km", "16.09 km is 4.09 km longer than 12 km."),
        ("difference", "230 W", "FTP", "230 W is 20 W lower than 250 W."),
        ("sum", "1 h 20 min", "45 min", "1:20:00 and 45:00 make 2:05:00."),
        ("percent_of", "FTP", 88, "88% of 250 W is 220 W."),
        ("percent_of", "max HR", 75, "75% of 186 bpm is 140 bpm."),
        ("as_percent", "200 W", "ftp", "200 W is 80% of 250 W."),
        ("as_percent", "5", "0", "Nothing is a share of zero"),
        ("difference", "200 W", "150 bpm", "of the same kind"),
        ("sum", "a lot", "5", "Give each amount as"),
    ],
)
def test_differences_sums_and_shares(chat, operation, first, other, answer):
    arguments = {
        "operation": operation,
        "first": first,
        "percent" if operation == "percent_of" else "second": other,
    }
    assert answer in result_of(chat.with_profile(ftp=250), "calculate", arguments)
