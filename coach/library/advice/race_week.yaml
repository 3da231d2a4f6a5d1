# What a day's card says in race week, by the days that are left. A line may be only for one `sport`, for a race
# that is `long` enough to load for, or for one that is `short` enough to need a full warm-up.
7:
  - text: The training is done, and extra now only tires you. Sleep well this week.
6:
  - text: Read your race plan, and add the course to it if you have not.
5:
  - text: Feeling heavy or restless is usual in a taper. Try no new shoes, food or exercises.
4:
  - text: Check the start time, the way there and the aid stations.
  - {sport: triathlon, text: "Check your tyres, brakes and chain, and whether wetsuits are allowed."}
  - {sport: cycling, text: "Check your tyres, brakes and chain while there is time for a repair."}
3:
  - {long: true, text: "Buy the gels that you have practised with, and food for the next days."}
  - text: Go to bed early tonight and tomorrow. Those nights count for more than the last one.
2:
  - {long: true, text: "{loading}"}
  - {long: false, text: "Eat as usual, with no need to load."}
1:
  - {long: true, text: "{loading}"}
  - {sport: running, text: "Lay out your number and pins, worn-in shoes, tried kit, any gels and a charged watch."}
  - {sport: cycling, text: "Lay out your number, helmet, kit, bottles, food, spare tubes and a charged computer."}
  - {sport: triathlon, text: "Lay out your kit leg by leg: goggles, cap and wetsuit; helmet, bottles, food and tubes; shoes and number."}
  - text: "Plan for the morning. {breakfast}"
0:
  - text: "{breakfast}"
  - {sport: triathlon, text: "Walk through transition and find your bike. If you may, swim a few easy minutes before the start."}
  - {sport: running, short: true, text: "Warm up with 10-15 min of easy running and 4 strides, ending 10 min before the start."}
  - {sport: running, short: false, text: "Warm up with 5 min of walking or easy running. The slow start does the rest."}
  - {sport: cycling, short: true, text: "Warm up with 15-20 min of easy riding and three efforts of 1 min."}
  - {sport: cycling, short: false, text: "Spin easily to the start. The first part of the ride is your warm-up."}
