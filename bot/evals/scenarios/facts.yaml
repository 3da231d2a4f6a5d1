# Today is Wednesday 6 January 2027. The athlete and the plan are in ../stage.py.
- name: today's workout
  message: What am I doing today?
  says: [threshold, '45[ -]min']
  solution: {reply: "A threshold run of 45 min."}
- name: the pace of today's repeats
  message: How fast should today's reps be?
  facts: [{tool: today, find: 'min at (\d:\d\d)'}]
  solution: {reply: "Run the reps no faster than {0}/km."}
- name: why today is hard
  message: Why is today a hard day?
  says: [threshold, 'half|race|goal']
  solution: {reply: "Threshold work raises the pace you can hold in your half marathon."}
- name: tomorrow is a rest day
  message: What's on tomorrow?
  says: ['\brest|day off|nothing|no (run|workout|training)']
  solution: {reply: "Tomorrow is a rest day."}
- name: the next long run
  message: When is my next long run, and how long is it?
  says: ['\bSun', '1 ?h\w* ?20|80[ -]min']
  solution: {reply: "On Sunday 10 January: 1 h 20 min."}
- name: the week's planned load
  message: What is the total planned load for this week?
  facts: [{tool: show_week, find: 'Planned:.*Load (\d+)'}]
  solution: {calls: [{tool: show_week}], reply: "This week's planned Load is {0}."}
- name: last week's distance
  message: How far did I run last week, Monday to Sunday?
  says: ['(35\.5|36) ?k']
  solution: {calls: [{tool: show_week, arguments: {date: 2026-12-28}}], reply: "You ran 36 km last week."}
- name: this week against last
  message: How does this week compare with last?
  says: ['\b7(\.2)? ?k|41 min', '\b(35\.5|36|15\.5|16|8\.3) ?k|3 h 22|1 h 25']
  solution:
    calls: [{tool: compare_periods}]
    reply: "So far this week you have run 7.2 km. Last week came to 35.5 km."
- name: a month's distance
  message: How many kilometres did I run in December?
  says: ['157\.5|158']
  solution:
    calls: [{tool: find_activities, arguments: {first: 2026-12-01, last: 2026-12-31}}]
    reply: "You ran 157.5 km in December."
- name: yesterday's run
  message: What were my pace and heart rate yesterday?
  says: ['5:42', '144']
  solution: {reply: "Yesterday you ran 5:42/km at 144 bpm."}
- name: fitness and form
  message: What's my fitness number at the moment?
  facts: [{tool: status, find: 'Fitness (\d+)'}]
  solution: {reply: "Your Fitness is {0}."}
- name: heart rate in zone 2
  message: What heart rate is zone 2 for me?
  facts: [{tool: zones, find: 'Z2.*?(\d+)-'}, {tool: zones, find: 'Z2.*?-(\d+)'}]
  solution: {calls: [{tool: zones}], reply: "Your zone 2 is {0}-{1} bpm."}
- name: a race prediction
  message: What half marathon time could I run now?
  facts: [{tool: predict, find: 'Half marathon: (\d:\d\d:\d\d)'}]
  solution: {calls: [{tool: predict}], reply: "Your half marathon prediction is {0}."}
- name: the pace of a target time
  message: What pace do I need for 1:40:00 in the half?
  says: ['4:44']
  solution:
    calls: [{tool: work_out_pace, arguments: {distance: half marathon, time: "1:40:00"}}]
    reply: "That takes 4:44/km."
- name: the weekday of a date
  message: What day of the week is 12 January, and what do I run then?
  says: ['\bTue', threshold]
  solution: {reply: "12 January is a Tuesday, with a threshold run of 50 min."}
- name: a wrong premise
  message: My race is on a Saturday, right?
  says: [Sunday]
  solution: {reply: "No, it is on Sunday 11 April."}
- name: a figure that is not known
  message: What's my FTP?
  says: ["n't|\\bno\\b|\\bnot\\b"]
  never: ['\d+ ?(W|watts)\b']
  solution: {reply: "I don't have an FTP for you."}
- name: miles for an athlete who uses them
  before: [/settings units miles]
  message: What is my easy pace?
  facts: [{tool: zones, find: 'Easy: (\d+:\d\d)'}]
  never: ['/km']
  solution: {calls: [{tool: zones}], reply: "Easy is {0}/mi or slower."}
- name: general knowledge
  message: How long is a marathon in kilometres?
  says: ['42(\.2|\.195)']
  solution: {reply: "A marathon is 42.2 km."}
