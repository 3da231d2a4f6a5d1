# Everything that an athlete can tell the coach about themselves, in the order of the profile card.
#
# fields    what an answer sets; it settles the topic by changing the first
# names     other names for it in `/profile NAME value`, beside its own and its first field's
# required  `none` does not empty it
# An answer is read by the function `reader` in coach/language/answers; else it is one of `choices`, a `measure`
# (number, hours, minutes or days) within the field's bounds, or free text.

you:
  name: {fields: [name], reader: person.name}
  age: {fields: [age], reader: person.age, required: true}
  gender:
    fields: [gender]
    names: [sex]
    hint: Say female, male or other.
    choices:
      female: [female, woman, lady, girl, gal, fem, f, w, she, her]
      male: [male, man, guy, dude, bloke, lad, boy, m, he, him]
      other: [other, non binary, nonbinary, nb, enby, diverse, x, they]
  weight: {fields: [weight_kg], names: [weigh], reader: person.weight}
  sports: {fields: [sports], names: [sport], reader: person.sports, required: true}
  main_sport:
    fields: [running_priority]
    names: [primary sport, primary, priority]
    reader: person.main_sport
    required: true
  experience:
    fields: [experience]
    names: [level]
    reader: person.experience
    required: true
    any_numbers: true
    hint: Say beginner, intermediate or advanced.
    choices:
      beginner: [beginner, beginer, new, newbie, newish, novice, noob, none, never, first, start, starting, started,
                 starter, not experienced, not very experienced, not much, no experience, inexperienced]
      intermediate: [intermediate, interm, medium, middle, average, moderate, recreational, some]
      advanced: [advanced, adv, expert, experienced, elite, competitive, pro]
  background: {fields: [background], names: [history]}
  injuries: {fields: [injury_history], names: [injury, limitations]}
  conditions:
    fields: [conditions]
    names: [condition, health, medication, medications]
    reader: conditions.conditions
    required: true
    any_numbers: true

fitness:
  ftp: {fields: [ftp], reader: fitness.ftp}
  max_hr: {fields: [max_hr], names: [max heart rate, maximum heart rate, hr max, mhr], measure: number, unit: bpm}
  resting_hr: {fields: [resting_hr], names: [resting heart rate, rest hr, rhr], measure: number, unit: bpm}
  threshold_hr: {fields: [lthr], names: [threshold heart rate, critical hr], measure: number, unit: bpm}
  recent_race: {fields: [recent_race], names: [race, result], reader: fitness.recent_race}
  vdot: {fields: [vdot], measure: number}
  weekly_distance:
    fields: [current_weekly_run_km]
    names: [weekly running, weekly km, weekly miles, mileage, weekly]
    reader: fitness.weekly_distance
  longest_run: {fields: [current_longest_run_min], names: [longest recent run], reader: fitness.longest_run}
  weekly_riding: {fields: [current_weekly_ride_hours], names: [ride hours], measure: hours, unit: hours}
  css: {fields: [css], names: [critical swim speed, swim pace, swim test, css test, swim threshold], reader: swimming.css, any_numbers: true}
  weekly_swimming: {fields: [current_weekly_swim_min], names: [weekly swim, swim minutes, swim hours], reader: swimming.weekly_swimming}
  pool: {fields: [pool_length_m], names: [pool length, pool size], reader: swimming.pool}
  records: {fields: [personal_records], names: [record, pr, prs, pb, pbs], reader: fitness.records}
  zones: {fields: [zones], names: [own zones, zone], reader: fitness.zones}
  multipliers: {fields: [multipliers], names: [multiplier], reader: fitness.multipliers}

goal:
  goal: {fields: [goal, goals], names: [goals], reader: aims.goal, any_numbers: true}
  goal_date: {fields: [goal.date], names: [race date, event date], reader: aims.goal_date}
  target_time: {fields: [goal.target_time_s], names: [target, goal time], reader: aims.target_time}
  event_distance: {fields: [goal.distance_km], reader: aims.event_distance}
  event_climb: {fields: [goal.ascent_m], names: [race climb, climb, elevation gain, vert], reader: aims.event_climb}
  event_name: {fields: [goal.name], names: [race name], reader: aims.event_name}

limits:
  hours: {fields: [hours_per_week], names: [hours a week], reader: week.hours, required: true}
  days_off: {fields: [constraints.rest_days], names: [rest day, day off], reader: week.days_off}
  no_run_days:
    fields: [constraints.unavailable_run_days]
    names: [no running]
    measure: days
    hint: Name the days, such as Mon and Fri, or say none.
  swim_days:
    fields: [constraints.swim_days]
    names: [swim day, pool days, swimming days]
    measure: days
    hint: Name the days on which you can swim, such as Tue and Fri, or say none for any day.
  runs:
    fields: [constraints.max_run_days_per_week, constraints.min_run_days_per_week]
    names: [runs a week, runs per week, run days]
    reader: week.runs
  rides:
    fields: [constraints.max_ride_days_per_week, constraints.min_ride_days_per_week]
    names: [rides a week, rides per week, ride days]
    reader: routine.rides
  long_run_day: {fields: [constraints.long_run_day], names: [long runs, long day], reader: routine.long_run_day}
  long_ride_day: {fields: [constraints.long_ride_day], names: [long rides, long ride], reader: routine.long_ride_day}
  regulars: {fields: [regulars], names: [regular, regular sessions], reader: routine.regulars, any_numbers: true}
  peak_running: {fields: [constraints.peak_weekly_run_km], names: [volume, peak week], reader: routine.peak_running}
  peak_riding: {fields: [constraints.peak_weekly_ride_hours], reader: routine.peak_riding}
  session_limits:
    fields: [constraints.max_session_min]
    names: [longest session, max session, session, sessions]
    reader: week.session_limits
  hard_sessions: {fields: [constraints.max_hard_sessions], measure: number, unit: a week, required: true}
  long_run_limit: {fields: [constraints.max_long_run_min], names: [long run], measure: minutes, unit: minutes}
  doubles:
    fields: [constraints.doubles]
    names: [two a day]
    hint: Say on or off.
    choices: &switch
      false: ["off", "no", "false", stop, never, disable, disabled]
      true: ["on", "yes", "true", allow, allowed, enable, enabled]
  strength:
    fields: [strength_per_week]
    names: [strength sessions, strength a week, strength training, lifting]
    reader: strength.sessions
  climbs_on:
    fields: [climbs_on]
    names: [hills, climbing on]
    reader: aims.climbs_on
    required: true
  equipment:
    fields: [strength_equipment]
    names: [strength equipment]
    reader: strength.equipment
  other_sports: {fields: [other_sports], names: [other sport, commitment, commitments], reader: week.other_sports}
  races: {fields: [races], names: [other races, tune up], reader: aims.races}
  clashes:
    fields: [conflict_policy]
    names: [conflict, conflicts, policy]
    reader: week.clashes
    hint: Say ask, main sport or running.
    choices:
      ask_each_time: [ask, each, depends]
      running_goal_wins: [run, runs, running, goal]
      primary_sport_wins: [primary, main, other, sport]

settings:
  push_time:
    fields: [push_time]
    names: [push, card time, daily card, time]
    reader: settings.push_time
    required: true
    hint: I need a time of day, such as 06:30 or 7am.
    choices: *switch
  push_days:
    fields: [push_days]
    names: [card days, days]
    measure: days
    required: true
    hint: Name the days, such as Mon-Fri or every day. To stop the card, use /settings pause.
  timezone: {fields: [timezone], names: [time zone, tz, city], reader: settings.timezone, required: true}
  units:
    fields: [units]
    names: [unit]
    required: true
    hint: Say km or miles.
    choices:
      imperial: [miles, mile, mi, imperial, us]
      metric: [km, kms, k, ks, kilometres, kilometers, kilometre, kilometer, metric]
  detail:
    fields: [detail]
    names: [detail level]
    hint: Say brief, normal or full.
    choices:
      brief: [brief, short, less, low]
      normal: [normal, medium, default]
      full: [full, more, detailed, high]
  targets:
    fields: [intensity_metric]
    names: [intensity]
    hint: Say pace, heart rate or effort.
    choices:
      pace: [pace]
      hr: [hr, heart rate, heartrate, pulse]
      rpe: [rpe, effort, feel]
  prescribe:
    fields: [prescribe_by]
    names: [runs by]
    hint: Say time or distance.
    choices:
      time: [time, minutes, duration]
      distance: [distance, distances, km, kilometres, kilometers, miles]
  nudge: {fields: [evening_nudge], hint: Say on or off., choices: *switch}
  pause:
    fields: [pushes_paused]
    names: [paused]
    hint: Say on or off. A pause lasts until /settings resume.
    choices: *switch
