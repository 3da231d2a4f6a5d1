# An example runner. Load it with: coachline profile load data/profiles/runner.yaml
# Every field is optional; docs/profile.md lists them all.
name: Example Runner
age: 44
weight: 68 kg
timezone: Europe/Lisbon
units: metric
experience: intermediate
hours_per_week: 5
max_hr: 181
current_weekly_run_km: 26
current_longest_run_min: 65
recent_race: {distance: 5k, time: "24:10"}
goal:
  type: 10k
  date: in 14 weeks # or a day, such as 2030-05-12
  target_time: "48:30"
constraints:
  rest_days: [monday]
  min_run_days_per_week: 3
  max_run_days_per_week: 4
  max_session_min: {weekday: 60, weekend: 120}
other_sports:
  - {sport: strength, days: [thursday], duration_min: 45}
push_time: "06:45"
