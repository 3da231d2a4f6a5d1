import pytest

from bot.agent.verifier.evidence import Evidence, Remark, Result
from bot.agent.verifier.figures import unfounded_figures

EVIDENCE = Evidence(
    "Easy: 5:35-6:16/km\nFTP: 245 W\nZ1 Recovery: under 128 bpm\nZ2 Endurance: 147-196 W\n"
    "Max HR 186. Load 310",
    earlier=(
        Remark("model", "Try 3:33/km."),
        Remark("card", "Run, 4:01/km", "Monday 4 January"),
        Remark("card", "Run, 4:11/km"),
    ),
    message="avg was 171 at 7:45 pace",
    results=(Result("change_goal", "refused", "I cannot read 2:13/km."), Result("today", "read", "400 W")),
)


@pytest.mark.parametrize(
    "draft",
    [
        "Run at 5:50/km, or **5:40–6:10 min/km**.",
        "That is 9:00/mi to 10:05 per mile.",
        "Ride at 150 to 190 watts; your FTP is 245W and you reached 400 W.",
        "Your max is 186 bpm, so recover at 115 bpm.",
        "You averaged 171 bpm at 7:45/mi, and 4:11/km before.",
        "Heat adds 5-10 bpm, 0:15/km, or costs 20 W.",
        "Week 3 - 245 W is 3.1 W/kg. Przebiegnij 300 w tempie.",
        "Meet at 7:30 for 310 minutes.",
    ],
)
def test_a_figure_in_the_evidence_or_inside_its_range_passes(draft):
    assert unfounded_figures(draft, EVIDENCE) == []


@pytest.mark.parametrize(
    "figure",
    [
        "2:13/km", "3:33/km", "4:01/km", "5:50/mi", "5:00-6:00/km", "5:34 min/km", "4'30\"/km", "4:30 per km",
        "4:30 Min. pro km", "4.30/km", "4:30/км", "４:３０/km", "**4:30**/km",
        "4:30\u00a0/km", "310 W", "310w",
        "1,200 watts", "310-watt", "150-210 W", "245 bpm", "160 BPM", "160 уд/мин",
    ],
)  # fmt: skip
def test_any_other_is_named(figure):
    assert len(unfounded_figures(f"Hold {figure} today.", EVIDENCE)) == 1


def test_a_figure_is_found_between_letters_of_a_script_without_spaces():
    assert unfounded_figures("今日は4:30/kmで、心拍160bpmです", EVIDENCE) == ["4:30/km", "160bpm"]
