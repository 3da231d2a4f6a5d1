"""The question for each topic of the profile, and the few answers that fit on buttons."""

from coach.records.condition_text import NAMES, uncleared
from coach.records.profile import RACE_KM, Profile
from coach.records.sports import sport_text
from coach.records.units import distance_unit

# A question that a small number answers has no buttons, unless button N means N:
# the terminal reads a bare number as a button.
_QUESTIONS = {
    "name": "What should I call you?",
    "units": "Do you think in km or miles?",
    "age": "How old are you?",
    "gender": "Your gender? I only use it to score heart-rate load.",
    "weight": "What do you weigh, in {weight_unit}?",
    "sports": "Which sports do you do? Name them all, such as: running and climbing.",
    "main_sport": "Which sport comes first?",
    "experience": (
        "How experienced are you at {training}? Under a year is beginner; advanced is years of "
        "structured training."
    ),
    "background": "Anything I should know about your training so far?",
    "injuries": "Any past injuries or limitations? Medicines and health conditions count too.",
    "conditions": (
        "Does any of these apply to you: beta blockers or other heart-rate medication, a heart condition, "
        "pregnancy, or signs of too little fuel (missed periods, a stress fracture, restrictive eating)?"
    ),
    "ftp": "What is your FTP, in watts? A test works too: 20 min 260, or ramp 340 for its best minute.",
    "max_hr": "What is your max heart rate?",
    "resting_hr": "What is your resting heart rate?",
    "threshold_hr": "What is your threshold heart rate, the one you can hold for an hour?",
    "vdot": "What is your VDOT? Say none to go by your recent race.",
    "recent_race": (
        "A recent race or all-out run? It sets your paces. For example: 10k in 47:00, or half 1h45."
    ),
    "weekly_distance": (
        "How many {distance_word} a week have you been running lately? 0 is fine if you are just starting."
    ),
    "longest_run": "How long was your longest run in the last month? For example: 50 min, or 6 {unit}.",
    "weekly_riding": "How many hours a week have you been riding lately?",
    "css": (
        "What is your critical swim speed, the pace per 100 that you can hold for about 1,500? Give the "
        "pace, such as 1:55, or a test: 400 in 6:40, 200 in 3:00."
    ),
    "weekly_swimming": "How much have you been swimming in a week lately? For example: 2 x 40 min, or none.",
    "pool": "How long is your pool?",
    "swim_days": "On which days can you swim? For example: Tue and Fri. Or say any day.",
    "records": "Any personal records? For example: 5k 22:30, half 1:45.",
    "zones": (
        "Give the top of each zone but the last, such as: power 150 200 225 275, or run hr 140 152 "
        "161 170. Say seven for seven power zones, or default."
    ),
    "multipliers": (
        "How much does a sport tire you, against running at 1? For example: climbing load 0.6 legs "
        "0.2. Or say default."
    ),
    "goal": "What are you training for? Pick one, or say it your way, such as: {goal_example}.",
    "goal_date": "When is your race or event? For example: 11 April, or in 14 weeks.",
    "target_time": "Do you have a target time?",
    "event_distance": "How long is the event, in {distance_word}?",
    "event_climb": "How much does the race climb in all? For example: 2000 m, or 6500 ft.",
    "climbs_on": "What can you train your climbing on: hills, a treadmill or stairs?",
    "event_name": "What is the event called?",
    "hours": "How many hours a week can you give to {training}? For example: 4, or 6-8.",
    "days_off": "Which days are out for {training}? For example: Mon and Fri.",
    "no_run_days": "On which days can you not run?",
    "runs": "How many runs a week? Pick a number, or give the fewest and most, such as 3-4.",
    "rides": "How many rides a week? Pick a number, or give the fewest and most, such as 4-5.",
    "long_run_day": "Which day suits your long run?",
    "long_ride_day": "Which day suits your long ride?",
    "regulars": "Any {club} every week? I build the plan around it. For example: {club_example}.",
    "peak_running": "How many {distance_word} a week should I build up to? Or say default.",
    "peak_riding": "How many hours of riding a week should I build up to? Or say default.",
    "prescribe": "Should your runs be set by time or by distance?",
    "session_limits": (
        "How long can a session be on weekdays, and at weekends? For example: 1h, 2h30. Or say no limit."
    ),
    "hard_sessions": "How many hard sessions a week at most, from 0 to 3?",
    "long_run_limit": "How long may your long run get, from 30 to 330 minutes?",
    "doubles": "May I plan two workouts on one day?",
    "other_sports": (
        "Do you have fixed days for {other}? I plan around them. For example: {other_example} Mon "
        "and Thu 90 min. Add hard if it is."
    ),
    "strength": "How many strength sessions a week? Each takes 20-50 min, on top of your hours.",
    "equipment": "Do you have a gym or weights for your strength sessions?",
    "races": "Any other races on the way? For example: 10k on 7 March.",
    "clashes": "When a key run and another sport clash, which wins?",
    "push_time": "When should the daily card arrive? For example: 06:30. It is set to {push_time}.",
    "push_days": "On which days should the card arrive? For example: Mon-Sat.",
    "timezone": "Where are you? Name a big city or a time zone, or tell me what time it is for you now.",
    "detail": "How much detail do you want?",
    "targets": "Which target should lead on your runs?",
    "nudge": "Should I ask in the evening about a workout that is not logged?",
    "pause": "Pause the daily card and the other messages that I start?",
}
_CHOICES = {
    "units": ("Km", "Miles"),
    "gender": ("Female", "Male", "Other", "Skip"),
    "weight": ("Skip",),
    "sports": ("Running", "Cycling", "Running and cycling"),
    "experience": ("Beginner", "Intermediate", "Advanced"),
    "css": ("Don't know",),
    "weekly_swimming": ("None",),
    "swim_days": ("Any day",),
    "ftp": ("Don't know", "No power meter"),
    "max_hr": ("Don't know",),
    "strength": ("Once a week", "Twice a week", "None"),
    "equipment": ("Gym", "Body weight"),
    "pool": ("25 m", "50 m", "25 yd"),
    "goal_date": ("No date",),
    "target_time": ("Just finish",),
    "event_name": ("Skip",),
    "event_climb": ("Flat", "Don't know"),
    "climbs_on": ("Hills", "Treadmill", "Stairs"),
    **dict.fromkeys(("runs", "rides"), ("1", "2", "3", "4", "5", "6")),
    **dict.fromkeys(("long_run_day", "long_ride_day"), ("Saturday", "Sunday", "Any")),
    "prescribe": ("Time", "Distance"),
    "clashes": ("Ask me each time", "Main sport", "Running goal"),
    "push_days": ("Every day", "Weekdays"),
    "detail": ("Brief", "Normal", "Full"),
    "targets": ("Pace", "Heart rate", "Effort"),
    **dict.fromkeys(("doubles", "nudge", "pause"), ("Yes", "No")),
    **dict.fromkeys(("recent_race", "records", "days_off", "no_run_days", "other_sports"), ("None",)),
    **dict.fromkeys(("races", "injuries", "background"), ("None",)),
}
LONGEST_CHOICE_BYTES = 32


def question_text(topic: str, profile: Profile) -> str:
    metric = profile.units == "metric"
    others = [sport_text(sport) for sport in profile.sports if sport not in profile.planned_sports]
    training = [name for name, done in (("running", profile.runs), ("riding", profile.rides)) if done]
    return _QUESTIONS[topic].format(
        unit=distance_unit(profile.units),
        distance_word="km" if metric else "miles",
        weight_unit="kg" if metric else "lb or stone",
        training="swimming, riding and running" if profile.goal.is_triathlon else " and ".join(training),
        goal_example="half marathon on 11 April in 1:45" if profile.runs else "a gran fondo on 16 May",
        other=" and ".join(others) or "any other sport",
        other_example=others[0] if others else "gym",
        club="club session or parkrun" if profile.runs else "group ride",
        club_example="club track Tuesday 60 min hard" if profile.runs else "group ride Saturday 3h hard",
        push_time=profile.push_time,
    )


def choices_for(topic: str, profile: Profile) -> tuple[str, ...]:
    """The labels of a topic's buttons. Each, typed as it stands, is also the answer."""
    if topic == "main_sport":
        own = [sport_text(sport).capitalize() for sport in profile.sports]
        return (*(name for name in own if len(name.encode()) <= LONGEST_CHOICE_BYTES), "Equal")
    if topic == "conditions":
        own = [f"Remove {NAMES[name]}" for name in profile.conditions]
        others = [NAMES[name].capitalize() for name in NAMES if name not in profile.conditions]
        return (*(f"{NAMES[name].capitalize()} cleared" for name in uncleared(profile)), *own, *others)
    if topic == "regulars":
        names = dict.fromkeys(f"Remove {each.name}" for each in profile.regulars)
        own = [name for name in names if len(name.encode()) <= LONGEST_CHOICE_BYTES]
        return (
            *["None"] * (not names),
            *own,
            *["Parkrun"] * (profile.runs and "Remove parkrun" not in own),
        )
    if topic == "goal":
        races = [race.replace("_", " ").capitalize() for race in RACE_KM] if profile.runs else []
        races = ["Triathlon", *races] if profile.swims else races
        return (*races, *(("Raise FTP", "Cycling event") if profile.rides else ()), "General fitness")
    return _CHOICES.get(topic, ())
