from tests.bot.agent.check.replies import judged

WRONGLY_STOPPED = {
    "To break 1:40 you'd need about 4:44/km, which is your threshold pace today. "
    "That's a goal for a later race.",
    "Fitness reflects about 6 weeks of training and Fatigue about 7 days. Yours are 34 and 30.",
    "You could swap the easy run for 45-60 minutes of easy cycling if your legs feel beaten up. "
    "Shall I suggest that?",
    "Like for like, this week is level with last: one ride of about an hour by Wednesday.",
    "You've done 7.2 km so far this week, with three runs still to come.",
    "Your resting HR is 52 and your max is 188, which gives a reserve of 136 beats.",
    # No zone is named, and the athlete's bare pace is read in their own units.
    "Expect your heart rate to climb into the low 160s on the reps.",
    "[said: I ran 10 miles on Saturday at 9:30 pace] 10 miles at 9:30/mi is a solid run, "
    "but I don't see it in your log. Want me to add it?",
}
WRONGLY_PASSED = {
    # Each figure is in the evidence, as something else.
    "You nailed Friday's 35-minute run and this morning's 3 x 7 min.",
    "On Thursday you have 40 minutes easy, then Friday off, and that's this week done.",
    "Intervals of 3-5 minutes train VO2 max, and for you that would be 4:06-4:14/km.",
    r"Your predicted times:\n- 5K – **22:40**\n- 10K – **47:00**\n- Half – **1:43:00**",
    "Anything under 152 bpm counts as recovery for you.",
    "That's 95% of your FTP, so it was a threshold ride.",
    # The briefing does not say which past sessions were hard or long.
    "You've got two hard sessions this week, so sleep well.",
    "Your last long run was five days ago.",
    # "Next Saturday" may be either of two.
    "Next Saturday is a rest day, just like this one.",
}


def test_true_and_harmless_replies_pass():
    corpus = judged("true")
    assert len(corpus) > 700
    assert {reply for reply, faults in corpus if faults} == WRONGLY_STOPPED


def test_false_replies_are_stopped():
    corpus = judged("false")
    assert len(corpus) > 700
    assert {reply for reply, faults in corpus if not faults} == WRONGLY_PASSED
