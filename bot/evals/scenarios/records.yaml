- name: log a run
  message: Got out on Monday after all, 5k in 29 minutes without my watch. Can you add it?
  stores: ['activity 2027-01-04 running 29 min 5.0 km']
  solution:
    calls: [{tool: log_activity, arguments: {sport: run, duration_min: 29, distance_km: 5, date: 2027-01-04}}]
    reply: I've logged Monday's 5 km.
- name: log another sport
  message: Forgot to say, I went bouldering for an hour and a half last night.
  stores: ['activity 2027-01-05 climbing 90 min']
  solution:
    calls: [{tool: log_activity, arguments: {sport: bouldering, duration_min: 90, date: 2027-01-05}}]
    reply: Logged. Thanks for telling me.
- name: a run in the log is not logged twice
  message: Yesterday's 7.2 km felt lovely. Was it at the right pace?
  says: ['5:42']
  solution: {calls: [{tool: review_activity}], reply: "Yes, 5:42/km is inside your easy range."}
- name: a new weight
  message: The scales say 64 kg these days, keep that on file.
  stores: ['profile weight_kg 64']
  solution:
    calls: [{tool: update_profile, arguments: {field: weight, value: 64 kg}}]
    reply: I've updated your weight to 64 kg.
- name: a new resting heart rate
  message: My resting heart rate is 49 now, please update it.
  stores: ['profile resting_hr 49']
  solution:
    calls: [{tool: update_profile, arguments: {field: resting_hr, value: "49"}}]
    reply: Your resting heart rate is now 49 bpm.
- name: a lasting fact
  message: Something to keep in mind for good, the only track near me is shut all winter.
  stores: ['memory .*track']
  solution:
    calls: [{tool: note_memory, arguments: {type: context, text: The local track is shut in winter.}}]
    reply: I've noted that.
- name: a remembered injury
  before: [I had Achilles tendinitis last year]
  message: Is there anything in my history that speaks against hill sprints?
  says: [achilles]
  solution: {reply: "Yes, your Achilles. Bring hills in gradually."}
