"""Whole matches: the sentences that act at once, and the look-alikes that must not."""

import pytest

from bot.sentences.commands import command_for


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("What should I do today?", "/today today"),
        ("wot am i doing tmrw", "/today tomorrow"),
        ("what is the plan on thu", "/today thu"),
        ("How long is my long run on Sunday?", "/today sunday"),
        ("how fast shud i go", "/today"),
        ("what does my week look like?", "/week"),
        ("show me my plan", "/plan"),
        ("how am I doing", "/status"),
        ("why is my form negative", "/status"),
        ("how was Tuesday's ride?", "/last tuesday"),
        ("what was my NP", "/last"),
        ("what's my easy pace?", "/zones"),
        ("what is my w/kg", "/zones"),
        ("how fast could I run a marathon?", "/predict marathon"),
        ("best 20 min power", "/records"),
        ("am i getting faster", "/trends"),
        ("how many days til my race", "/goal"),
        ("How does this week compare with last?", "/compare"),
        ("compare January to December", "/compare january vs december"),
        ("could you skip Friday?", "/skip friday"),
        ("skip today's ride", "/skip today ride"),
        ("skip climbing on Saturday", "/skip climbing saturday"),
        ("too busy, not running today", "/skip running today"),
        ("no run tmrw", "/skip run tomorrow"),
        ("take weds off", "/skip weds"),
        ("rest day tomorrow pls", "/skip tomorrow"),
        ("Can you move my run to Friday please?", "/move run to friday"),
        ("push today's run to tomorrow", "/move today run to tomorrow"),
        ("do the long run on Saturday instead", "/move long run to saturday"),
        ("swap today and thursday", "/move today to thursday"),
        ("too hard can we do less", "easier_today"),
        ("I'm away 10-14 Feb", "/away 10-14 feb"),
        ("actually trip is cancelled", "/away off"),
        ("undo the last change", "/undo"),
        ("Done!", "done_today"),
        ("just finished", "done_today"),
        ("slept like crap", "/checkin 1"),
        ("my FTP is 250 now", "/profile ftp 250"),
        ("i weigh 175 now", "/profile weight 175"),
        ("switch to km", "/settings units km"),
        ("remind me at 6:30pm", "/settings push 6:30pm"),
        ("STOP", "/settings pause"),
        ("signed up for a half, sub 1:45", "/goal signed up for a half, sub 1:45"),
        ("my race got moved to 11 april", "/goal date 11 april"),
        ("ran with a friend for 40 min", "/log ran with a friend for 40 min"),
        ("did a lovely hilly run, 40 min", "/log did a lovely hilly run, 40 min"),
        ("ran 8k in 45 min, is that good?", "/log ran 8k in 45 min"),
    ],
)
def test_a_plain_sentence_stands_for_its_command(text, line):
    assert command_for(text) == line


LOOK_ALIKES = """
    no run today? | can I take today off | not running today would be a shame | not done | well done
    finished? | im so done | if it rains, no run today | don't skip today | should I skip today?
    can I skip today? | move on | skipping rope is fun | away from my desk today | away game on Saturday
    away thursday and sunday | travelling tomorrow but I can still run
    on holiday from 10 to 15 Jan, I'll keep training | skipping breakfast today | skip the warm up today
    skip today's strides | skip tomorrow if it rains | move dinner from Tuesday to Thursday
    shift work on Thursday | ran errands for 2 hours | i need to stop | rode the bus for 40 min
    finished work 30 min early, going for a run | the race is now sold out
    ran a marathon in 3:30 last April | I ran a marathon in 3:30 last year | I ran 40k in 4 hours this week
    I want to run 10k in 45 min | did I run 8k in 45 min? | I'll run 8k in 45 min tomorrow
    run 8k in 45 min | I didn't run 8k in 45 min | my wife ran 8k in 45 min
    ran 10k with Sam, she did 48 min | next week is busy | what a great run today | zone 2 felt hard
    I can't run on Mondays | no running on fridays | skip thursdays | ran 5k in 15 min, just kidding
    how long did i sleep
"""


@pytest.mark.parametrize(
    "text", [each.strip() for line in LOOK_ALIKES.strip().splitlines() for each in line.split("|")]
)
def test_a_question_a_remark_or_someone_elses_session_is_no_command(text):
    assert command_for(text) is None
