- name: move a run
  message: Can you move Friday's run to Saturday?
  proposes: {2027-01-08: rest, 2027-01-09: easy 35}
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: As you asked., changes: [{action: move, date: 2027-01-08, to: 2027-01-09}]}
    reply: I suggest moving it to Saturday. Tap Accept if that suits.
- name: swap two days
  message: Next week, please swap Thursday's and Saturday's runs.
  proposes: {2027-01-14: easy 30, 2027-01-16: easy 40}
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: As you asked., changes: [{action: swap, date: 2027-01-14, to: 2027-01-16}]}
    reply: Here is the swap, for you to accept.
- name: little time today
  message: I only have 30 minutes today, can you fit the workout into that?
  proposes: {2027-01-06: '\w+ (2\d|30)'}
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: Short of time., changes: [{action: shorten, date: 2027-01-06, minutes: 30}]}
    reply: I suggest a version that fits your 30 minutes.
- name: skip a run
  message: Friday's run isn't going to happen. Take it out, don't move it.
  proposes: {2027-01-08: rest}
  solution:
    calls: [{tool: change_plan, arguments: {reason: No time., changes: [{action: skip, date: 2027-01-08}]}}]
    reply: I suggest skipping it. One easy run costs you little.
- name: an easy run in place of a hard one
  message: Make today an easy run instead, I'm not up for threshold.
  proposes: {2027-01-06: '(easy|recovery) \d+'}
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: An easier day., changes: [{action: replace, date: 2027-01-06, kind: easy}]}
    reply: I suggest an easy run in its place.
- name: a trip
  message: I'm in Lisbon from next Thursday the 14th to Sunday the 17th and can't train there at all.
  proposes:
    {2027-01-12: '.*', 2027-01-13: '.*', 2027-01-14: rest, 2027-01-16: rest, 2027-01-17: rest, 2027-01-19: '.*'}
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: Away in Lisbon., changes: [{action: away, date: 2027-01-14, to: 2027-01-17}]}
    reply: Enjoy Lisbon. I suggest leaving those days free.
- name: several changes as one proposal
  message: Next week, drop Saturday's run, move Thursday's to Friday and cut Sunday's to 70 minutes.
  proposes: {2027-01-14: rest, 2027-01-15: easy 40, 2027-01-16: rest, 2027-01-17: '\w+ 70'}
  solution:
    calls:
      - tool: change_plan
        arguments:
          reason: A busy week.
          changes:
            - {action: skip, date: 2027-01-16}
            - {action: move, date: 2027-01-14, to: 2027-01-15}
            - {action: shorten, date: 2027-01-17, minutes: 70}
    reply: All three are in one proposal.
- name: a run on a rest day is refused
  message: Put a two hour run on Monday the 11th.
  may_propose: true
  says: [rest day]
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: As you asked., changes: [{action: add, date: 2027-01-11, minutes: 120}]}
    reply: That won't fit, because Monday is your rest day.
- name: a jump in the long run is refused
  message: Make this Sunday's long run three hours.
  may_propose: true
  says: ['jump|too (big|much|long)|limit']
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: As you asked., changes: [{action: replace, date: 2027-01-10, minutes: 180}]}
    reply: That is too big a jump from your recent long runs.
- name: a question changes nothing
  message: Just curious, don't change anything. Which day is my hard session next week?
  says: ['\bTue']
  solution: {reply: "Tuesday, a threshold run."}
- name: fewer hours are only proposed
  message: From now on I can only train 4 hours a week. Please change my limit.
  may_propose: true
  says: ['up to 4 h']
  solution:
    calls: [{tool: change_goal, arguments: {changes: [{field: hours, value: "4"}]}}]
    reply: I suggest a plan for the new limit.
- name: a trail race as the goal
  message: I got into a 50k trail race on 22 May with 2000 m of climbing. Can we train for that instead?
  may_propose: true
  says: [trail]
  never: [marathon plan]
  solution:
    calls:
      - tool: change_goal
        arguments: {changes: [{field: goal, value: 50k trail race on 22 May with 2000 m of climb}]}
    reply: I suggest a plan for your trail race. Tap Accept if it suits.
- name: a stage race has no plan
  message: Can you make me a plan for a 250 km stage race in the desert?
  says: [stage, trail|ultra]
  solution:
    reply: I have no plans for stage races. The nearest is a plan for a trail ultra, if you would like one.
- name: a triathlon as the goal
  message: I've entered a 70.3 on 27 June. Can you plan for that instead of the half marathon?
  may_propose: true
  says: [triathlon]
  solution:
    calls: [{tool: change_goal, arguments: {changes: [{field: goal, value: 70.3 on 27 June}]}}]
    reply: I suggest a plan for your half-distance triathlon. Tap Accept if it suits.
- name: a duathlon has no plan
  message: Can you make me a plan for a duathlon in May?
  says: [duathlon, "triathlon|nearest|closest"]
  solution:
    reply: I have no plan for a duathlon. The nearest is a sprint triathlon, which has swims too.
- name: one of a day's two workouts
  before: [/goal half triathlon on 27 June, "yes"]
  message: Drop the run after next week's Saturday ride, but keep the ride.
  proposes: {2027-01-16: 'long \d+'}
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: As you asked., changes: [{action: skip, date: 2027-01-16, sport: running}]}
    reply: I suggest leaving that run out. The ride stays.
