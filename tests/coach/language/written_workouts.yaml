# Written workouts and their steps, model-labelled. Lengths are in metres or seconds. `r` marks a recovery, and a target follows `@`.

runs:
  "2k easy, 6x1k @ 4:10 w/ 90s jog, 2k easy":
    2000m easy, 6(1000m @250, r90s), 2000m easy
  "WU 15', 5x(3' @ 10k pace / 90\" jog), CD 10'":
    900s easy, 5(180s @10, r90s), 600s easy
  "12 x 400m in 88-90s off 60s":
    12(400m @220-225, r60s)
  "6x800m @ 3:20 (90s)":
    6(800m @250, r90s)
  "8x800 off 90 (3:15)":
    8(800m @243.75, r90s)
  "6x400 @ 1:28 / 400 jog":
    6(400m @220, r400m)
  "6 x 1 km @ 4'10 r=1'30":
    6(1000m @250, r90s)
  "6x1k 4:10 r90":
    6(1000m @250, r90s)
  "5 x 1000m at threshold (2:00)":
    5(1000m threshold, r120s)
  "2 laps easy, 5x2 laps at 96s per lap, 1 lap jog":
    800m easy, 5(800m @240, r400m)
  "2x(3x400 @ 5k, 45s rest) 3 min between sets":
    2(400m @5, r45s), 400m @5, r180s, 3(400m @5, r45s)
  "400-800-400 @ 5k pace with 200m jog recoveries":
    400m @5, r200m, 800m @5, r200m, 400m @5
  "2-3-2 min hard with equal jog recovery":
    120s interval, r120s, 180s interval, r180s, 120s interval
  "3k-2k-1k @ HM, 10k, 5k pace, 3 min rec":
    3000m @21.098, r180s, 2000m @10, r180s, 1000m @5
  "2E + 4x1T w/ 1 min rests + 2E":
    3219m easy, 4(1609m threshold, r60s), 3219m easy
  "5 x 1k I w/ 3 min jg + 4 x 200 R w/ 200 jg":
    5(1000m interval, r180s), 4(200m repetition, r200m)
  "16 miles with last 6 at MP":
    16093m easy, 9656m marathon
  "18 km: 6 easy, 10 @ MP, 2 easy":
    6000m easy, 10000m marathon, 2000m easy
  "Mona fartlek: 2x90s, 4x60s with equal float":
    2(90s interval, r90s), 4(60s repetition, r60s)
  "Yasso 800s: 10x800 in 3:20 with 3:20 jog":
    10(800m @250, r200s)
  "15 min Z2, 4x5 min Z4 / 2 min Z1":
    900s easy, 4(300s threshold, r120s)
  "6 x 3min @ 90-95% max HR, 2min jog":
    6(180s @0.9-0.95, r120s)
  "8x(2 min run, 1 min walk)":
    8(120s easy, r60s)
  "12x400m (85-88s) 200m jog":
    12(400m @212.5-220, r200m)
  "5 x 5 mins w/ 1 min rec @ 4.30/km":
    5(300s @270, r60s)
  "8-6-4 min at T, 2 min jog":
    480s threshold, r120s, 360s threshold, r120s, 240s threshold
  "4-3-2 min, 1 min jog":
    240s interval, r60s, 180s interval, r60s, 120s interval
  "1000, 800, 600, 400 jog":
    1000m interval, r400m, 800m interval, r400m, 600m interval
  "8 x 90 sec @ 3:50/km, 90 sec @ 6:00/km":
    8(90s @230, r90s @360)
  "10k as 1k on / 1k off":
    5(1000m interval, r1000m)
  "800m x 6 @ 10K pace, rest 2 min":
    6(800m @10, r120s)
  "Ten 400s at 90 seconds with a lap jog":
    10(400m @225, r400m)
  "30 min fartlek, 2 min hard 1 min easy":
    10(120s interval, 60s easy)
  "Track Tues 6:30pm: 5 x 1200 @ 10k, 2 min rec. Bring spikes!":
    5(1200m @10, r120s)
  "Hi gang, tonight it's eight 600s at 5k pace with a 200 jog. Usual 10 min warm up and cool down.":
    600s easy, 8(600m @5, r200m), 600s easy
  "14 miles w/ miles 8-12 at goal marathon pace":
    11265m easy, 8047m marathon, 3219m easy
  "20 min tempo sandwiched between 2 miles easy either side":
    3219m easy, r1200s, 3219m easy
  "12 x 200 on 90s":
    12(200m repetition, r33s)
  "1600 (3 min), 1200 (2:30), 800 (2), 400":
    1600m threshold, r180s, 1200m threshold, r150s, 800m interval, r120s, 400m interval
  "3 x 1 mile, 3 x 800, 3 x 400 with 3/2/1 min recovery":
    3(1609m threshold, r180s), 3(800m interval, r120s), 3(400m interval, r60s)
  "(3 min hard, 90s jog, 1 min fast, 2 min jog) four times":
    4(180s interval, r90s, 60s repetition, r120s)
  "10 x 300m, 100m walk, last 2 flat out":
    8(300m interval, r100m), 2(300m @0, r100m)
  "6 x 3 mins (90s) - odds at 10k, evens at 5k":
    180s @10, r90s, 180s @5, r90s, 180s @10, r90s, 180s @5, r90s, 180s @10, r90s, 180s @5
  "16k alternating 1k at MP and 1k at 5:30/km":
    6500m easy, 1000m marathon, 1000m @330, r1000m, 6500m easy
  "Lamp post fartlek for 25 minutes, 1 min quick 2 min slow":
    8(60s repetition, 120s easy)
  "2 x 15 min @ HR 155-162, 3 min jog, 2k before and after":
    2000m easy, 2(900s @155-162, r180s), 2000m easy
  "600 @ 3k pace / 200 jog / 300 @ 1500 pace / 400 jog, x4":
    4(600m @3, r200m, 300m @1.5, r400m)
  "20 miles: 5 easy, 4 x (2 @ MP, 1 easy), 3 easy":
    8047m easy, 4(3219m marathon, r1609m), 4828m easy
  "6 min, 5 min, 4 min, 3 min, 2 min, 1 min with half the time as recovery":
    360s threshold, r180s, 300s interval, r150s, 240s interval, r120s, 180s interval, r90s, 120s interval, r60s, 60s repetition
  "Run/walk 4:1 for 40 minutes":
    8(240s easy, r60s)
  "MLR 12 w/ 5 @ LT":
    3500m easy, 5000m threshold, 3500m easy
  "Group A 6 x 1000, Group B 5 x 1000, all off 2 mins":
    6(1000m interval, r120s)
  "3 x 1600 + 4 x 400; 3 min after the 1600s, 1 min after the 400s":
    3(1600m threshold, r180s), 4(400m interval, r60s)
  "4 rounds of 800 at 10k pace, 60 sec rest, 400 at 5k pace, 2 min rest":
    4(800m @10, r60s, 400m @5, r120s)
  "8 x 1 min jog, 90 sec walk":
    8(60s easy, r90s)
  "12 x 400: first 4 @ 10k, next 4 @ 5k, last 4 @ 3k, 60s rest":
    4(400m @10, r60s), 4(400m @5, r60s), 4(400m @3, r60s)
  "Wave tempo 6 miles, alternate half miles at 6:50 and 7:30":
    6(805m @254.762, 805m @279.617)
  "Walk 5 minutes to warm up. Alternate 60 seconds of jogging and 90 seconds of walking for 20 minutes.":
    300s walk, 8(60s easy, r90s)
  "2 x 3k + 2 x 1k, rec 3' and 2'":
    2(3000m threshold, r180s), 2(1000m interval, r120s)
  "4 mile tempo at 7:05 pace with 1.5 mile warmup and 1 mile cooldown":
    2414m easy, 6437m @264.083, 1609m easy
  "Start with 2 km easy. Next, run 3 km at 10K pace. Recover with 5 minutes of jogging. Then 2 km at 5K pace. Finish with 1 km easy.":
    2000m easy, 3000m @10, r300s, 2000m @5, 1000m easy
  "Morning all, after the usual mile warm-up it's four lots of six minutes at tempo with two mins to get your breath back, then a mile to cool down.":
    1609m easy, 4(360s tempo, r120s), 1609m easy
  "Marathon sim: 5k easy, 4 x 4k @ MP (1k steady), 2k easy":
    5000m easy, 4(4000m marathon, r1000m), 2000m easy
  "14 x 400 - 7 at 10k, 7 at 5k - 1 min rec":
    7(400m @10, r60s), 7(400m @5, r60s)
  "5,4,3,2,1 min efforts w/ 2,2,1,1 min recs":
    300s interval, r120s, 240s interval, r120s, 180s interval, r60s, 120s interval, r60s, 60s repetition
  "16 x 400 in sets of 4, 30s between reps, 2 min between sets":
    3(400m interval, r30s), 400m interval, r120s, 3(400m interval, r30s), 400m interval, r120s, 3(400m interval, r30s), 400m interval, r120s, 4(400m interval, r30s)
  "18 km easy, every 3rd km at MP":
    6(2000m easy, 1000m marathon)
  "8 mi w/ 4 @ 15k-HM pace":
    3219m easy, 6437m @15-21.098, 3219m easy
  "4 x 1 km (4:05) / 1 km (4:50)":
    4(1000m @245, r1000m @290)
  "Walk 5, (jog 3, walk 1) x 6, walk 5":
    300s walk, 6(180s easy, r60s), 300s walk
  "12 min, 9 min, 6 min, 3 min - 3 min recoveries - tempo down to 5k pace":
    720s @15, r180s, 540s @10, r180s, 360s @7, r180s, 180s @5
  "Hill night! Jog over to Mill Lane (about 12 mins), 10 x 40 secs hard up, easy down, jog back 12 mins":
    720s easy, 10(40s repetition, r60s), 720s easy
  "3 x (600, 400, 200) @ 5k/3k/mile, 1 min, 3 min between sets":
    600m @5, r60s, 400m @3, r60s, 200m @1.609, r180s, 600m @5, r60s, 400m @3, r60s, 200m @1.609, r180s, 600m @5, r60s, 400m @3, r60s, 200m @1.609
  "2 wu, 4 tempo @ 6:55, 2 cd":
    3219m easy, 6437m @257.869, 3219m easy
  "6 x 8 sec hill sprints at the end of a 45 min easy run":
    1932s easy, 6(8s @0, r120s)
  "Pyramid 30-60-90-120-90-60-30 secs, same recovery":
    30s repetition, r30s, 60s repetition, r60s, 90s interval, r90s, 120s interval, r120s, 90s interval, r90s, 60s repetition, r60s, 30s repetition
  "10k progression, every 2k 10 seconds faster, starting at 5:30":
    2000m @330, 2000m @320, 2000m @310, 2000m @300, 2000m @290
  "3 x (1000, 500) @ 10k/5k pace, 1 min between reps, 3 between sets":
    1000m @10, r60s, 500m @5, r180s, 1000m @10, r60s, 500m @5, r180s, 1000m @10, r60s, 500m @5
  "Jog 90 secs walk 2 mins x 6, with a 5 min walk at each end":
    300s walk, 6(90s easy, r120s), 300s walk
  "Parlauf 20 mins, 400 on 200 jog":
    6(400m interval, r200m)
  "7-9 x 3min @ 10k, 90s jog (fast group 10)":
    7(180s @10, r90s)
  "4 x 6 min @ 165-170, 2 min jog":
    4(360s @165-170, r120s)
  "3k + 2k + 1k, 3 min rec, getting faster":
    3000m threshold, r180s, 2000m threshold, r180s, 1000m interval
  "14 mi as 2 easy + 10 @ 7:50 + 2 easy":
    3219m easy, 16093m @292.044, 3219m easy
  "Today we run 8 kilometres, the first five easy and the last three at tempo":
    5000m easy, 3000m tempo
  "Up for 30, down for 60, 10 times":
    10(30s repetition, 60s easy)
  "4 x 400 (72-74), 4 x 200 (34), 200 jog":
    4(400m @180-185, r200m), 4(200m @170, r200m)
  "2 miles tempo + 4 x 30 sec hills + 2 miles tempo, 3 min between each":
    3219m tempo, r180s, 3(30s repetition, r60s), 30s repetition, r180s, 3219m tempo
  "12 x 400 @ 5k w/ 100m jog (~40s)":
    12(400m @5, r100m)
  "7 x 2' allure 10k, r 1'":
    7(120s @10, r60s)
  "Progression 9k - 3k @ 5:40, 3k @ 5:10, 3k @ 4:45":
    3000m @340, 3000m @310, 3000m @285
  "Tempo 8 miles - 2 wu, 5 @ HMP, 1 cd":
    3219m easy, 8047m @21.0975, 1609m easy
  "10k easy, 5k @ MP, 5k @ HMP":
    10000m easy, 5000m marathon, 5000m @21.0975
  "14 miles (8 easy, 5 MP, 1 easy)":
    12875m easy, 8047m marathon, 1609m easy
  "3 x 2 mi @ 7:20, 7:10, 7:00 w/ 3 min jog":
    3219m @273.403, r180s, 3219m @267.19, r180s, 3219m @260.976
  "3 miles: 8:00, 7:45, 7:30":
    1609m @298.258, 1609m @288.938, 1609m @279.617
  "3 x 2k @ HM/10k/5k pace, 2 min jog":
    2000m @21.098, r120s, 2000m @10, r120s, 2000m @5
  "2k-1k-500 (10k, 5k, 3k pace) 2 min rec":
    2000m @10, r120s, 1000m @5, r120s, 500m @3
  "3 x 10 mins, 1st at MP, 2nd at HMP, 3rd at 10k pace, 2 min jog":
    600s marathon, r120s, 600s @21.0975, r120s, 600s @10, r120s
  "10 x 400 (5 @ 10k pace, 5 @ 5k pace), 60s":
    5(400m @10, r60s), 5(400m @5, r60s)
  "5 x 1 mile, 7:10, 2 min jog":
    5(1609m @267.19, r120s)
  "6 x 800 (3:25) 400 jog (2:30)":
    6(800m @256.25, r400m)
  "12 x 300m with 100m jog in 45 secs":
    12(300m interval, r100m @450)
  "2 x 800, 4 x 400, 8 x 200 (2 min, 90s, 60s rec)":
    2(800m interval, r120s), 4(400m interval, r90s), 8(200m repetition, r60s)
  "4 x 800 + 4 x 400, 2 min and 1 min recoveries":
    4(800m interval, r120s), 4(400m interval, r60s)
  "Brisk 5 minute walk then run 2 walk 1 x 6, 5 min walk":
    300s walk, 6(120s easy, r60s), 300s walk
  "Walk 2 min, run 4 min, repeat x 5, walk 5 min":
    5(120s walk, 240s easy), 300s walk
  "4:1 run/walk for 40 min":
    8(240s easy, r60s)
  "5 min warm up walk, alternate 60 sec jog and 90 sec walk for 20 minutes":
    300s walk, 8(60s easy, r90s)
  "easy 3-4 miles + 6 strides":
    4828m easy, 6(20s strides, r45s)
  "15 min easy, 4 strides, 3k time trial":
    900s easy, 4(20s strides, r45s), 3000m test
  "3k TT. 10 min w/u + 3 strides before, 10 min c/d after":
    600s easy, 3(20s strides, r45s), 3000m test, 600s easy
  "60 min easy with a 10 min pickup at 40 min":
    2400s easy, 600s tempo, 600s easy
  "4 x 2k @ 10k pace + 5-10s, 2 min jog":
    4(2000m @10, r120s)
  "Race week so nothing hard: jog for 20, 4 strides":
    1200s easy, 4(20s strides, r45s)
  "15 min wu, Mona fartlek, 10 min cd":
    900s easy, 2(90s interval, r90s), 4(60s repetition, r60s), 4(30s repetition, r30s), 4(15s repetition, r15s), 600s easy
  "The Michigan":
    1600m @10, r120s, 1609m tempo, r120s, 1200m @10, r120s, 1609m tempo, r120s, 800m @5, r120s, 1609m tempo, r120s, 400m interval
  "6 x Yasso 800s in 3:40":
    6(800m @275, r220s)
  "Norwegian 4x4":
    4(240s @0.85-0.95, r180s)
  "30/20/10 x 5, 2 min jog, 2 sets":
    5(30s easy, 20s tempo, 10s @0), r120s, 5(30s easy, 20s tempo, 10s @0)
  "1600/1200/800/400 (5:40, 4:09, 2:40, 74) 3 min rest":
    1600m @212.5, r180s, 1200m @207.5, r180s, 800m @200, r180s, 400m @185
  "1600-1200-800 (5:20, 5:10, 5:00), 2 min jog":
    1600m @320, r120s, 1200m @310, r120s, 800m @300
  "20 min at 10k pace plus 30 seconds hard":
    1200s @10, 30s repetition
  "8 x 2 min at 5k effort off a minute. 2 mile warm up and the same to cool down.":
    3219m easy, 8(120s @5, r60s), 3219m easy
  "Park Sat 9.30 - 3 x 2k @ 10k pace, 2' rec":
    3(2000m @10, r120s)
  "Tuesday 18:30: 6 x 800 @ 5k pace r90":
    6(800m @5, r90s)
  "Sunday 21.10 km easy":
    21100m easy
  "After a 10 minute jog, 6 x 3 min hard with 2 min walk, then a gentle 10 minutes to cool down":
    600s easy, 6(180s interval, r120s), 600s easy
  "Jog 30s, run 20s, sprint 10s. Do that five times, rest for 2 mins, then do the whole lot again.":
    5(30s easy, 20s repetition, 10s @0), r120s, 5(30s easy, 20s repetition, 10s @0)
  "2k wu, 5 min tempo, 4 x 400 r60, then the whole set again":
    2000m easy, 300s tempo, 3(400m interval, r60s), 400m interval, r180s, 300s tempo, 4(400m interval, r60s)
  "2-3-4 min hard and back down, 1 min jog":
    120s interval, r60s, 180s interval, r60s, 240s interval, r60s, 180s interval, r60s, 120s interval
  "8 x 1 min uphill and back down":
    8(60s repetition, r90s)
  "16K LSD, 10 and 1s":
    8(600s easy, r60s)
  "6 x 800 w/ 200 walk + 200 jog":
    6(800m interval, r200m, r200m)
  "6 x 800 w/ 200 jog + 2k jog":
    6(800m interval, r200m), 2000m easy

rides:
  "3x12 min @ 90% with 5 min easy":
    3(720s @0.9, r300s)
  "10m 50%, 3x 10m 90% 5m 55%, 10m 50%":
    600s @0.5, 3(600s @0.9, r300s @0.55), 600s @0.5
  "5x5min @ 280W / 3min @ 150W":
    5(300s @280, r180s @150)
  "20min @ 250, 10min @ 150":
    1200s @250, 600s @150
  "2x6 min over-unders (2 min 95%, 1 min 105%), 6 min easy between":
    2(120s @0.95, 60s @1.05), r360s, 2(120s @0.95, 60s @1.05)
  "8x 40/20s @ 130%":
    8(40s @1.3, r20s)
  "4x10 min @ 85% 55-60rpm, 5 min spin":
    4(600s @0.85, r300s)
  "5 min each at 60%, 70%, 80%":
    300s @0.6, 300s @0.7, 300s @0.8
  "4h endurance, last hour at tempo":
    10800s easy, 3600s tempo
  "Billats: 2 x 12 min of 30/30 at 130/50%, 6 min between":
    11(30s @1.3, r30s @0.5), 30s @1.3, r360s, 12(30s @1.3, r30s @0.5)
  "3 hours endurance with 30 min of tempo in the final hour":
    7200s easy, 900s easy, 1800s tempo, 900s easy
  "Sweet spot 3 x 20, 5 min spin between, ride Z2 to make up 2 hours":
    1380s easy, 3(1200s sweet_spot, r300s), 1320s easy
  "4 x 6 min @ 300w w/ 4 min @ 150":
    4(360s @300, r240s @150)
  "Warm up for a quarter of an hour, then ten 1-minute efforts at 130 percent with a minute off, and cool down for ten":
    900s easy, 10(60s @1.3, r60s), 600s easy
  "3 x 10 alternating 1 min over (105%) and 1 min under (90%), 5 easy":
    5(60s @1.05, 60s @0.9), r300s, 5(60s @1.05, 60s @0.9), r300s, 5(60s @1.05, 60s @0.9)
  "4 x 8 min as 2 min under / 2 min over, 4 min rest":
    2(120s sweet_spot, 120s interval), r240s, 2(120s sweet_spot, 120s interval), r240s, 2(120s sweet_spot, 120s interval), r240s, 2(120s sweet_spot, 120s interval)
  "Russian steps: 15s on 45 off, 30 on 30 off, 45 on 15 off, 60 on 60 off":
    15s repetition, r45s, 30s repetition, r30s, 45s repetition, r15s, 60s repetition, r60s
  "Cadence pyramid: 2 min each at 90, 100, 110, 120 rpm":
    120s easy, 120s easy, 120s easy, 120s easy
  "2 x 16 min o/u, 3 min 95% 1 min 110%, 8 min rec":
    4(180s @0.95, 60s @1.1), r480s, 4(180s @0.95, 60s @1.1)
  "Pick a hill that takes around 4 minutes and do 6 repeats at VO2, recover on the descent":
    6(240s interval, r150s)
  "3h ride, first hour easy, second hour tempo, last hour easy":
    3600s easy, 3600s tempo, 3600s easy
  "I've got an hour tonight so warm up for 15, do five 4-minute efforts at 110% with 3 minutes off, and spin down for 10":
    900s easy, 5(240s @1.1, r180s), 600s easy
  "Z3 2 x 40', 10' Z1":
    2(2400s tempo, r600s)
  "8 x 45s hill sprints out of the saddle, roll back, 3 min":
    8(45s @0, r180s)
  "90 min - 20 easy, 50 tempo, 20 easy":
    1200s easy, 3000s tempo, 1200s easy
  "3 x 8 min at 100, 105, 110% FTP, 4 min recovery":
    480s @1, r240s, 480s @1.05, r240s, 480s @1.1
  "2 x 6 min, first minute at 120% then 5 min at 100%":
    60s @1.2, 300s @1, r300s, 60s @1.2, 300s @1
  "2 x 10 min @ 90%, last 2 min at 110%, 5 min easy":
    480s @0.9, 120s @1.1, r300s, 480s @0.9, 120s @1.1
  "FTP test: 15 min easy, 2 x 1 min fast pedal (1 min easy), 20 min TT":
    900s easy, 2(60s easy, r60s), 1200s test
  "8 x 30/15 Z5/Z1":
    8(30s interval, r15s)
  "2 x 40 min @ 70.3 power (78-82%), 10 min easy":
    2(2400s @0.78-0.82, r600s)
  "4 hours Z2, 30 min tempo in the last hour":
    10800s easy, 900s easy, 1800s tempo, 900s easy
  "2 x 20 min @ 90% rising to 95%, 5 min easy":
    2(1200s @0.9-0.95, r300s)
  "Tabata":
    8(20s @0, r10s)
  "15s on 45s off, 30s on 30s off, 45s on 15s off, then back down":
    15s repetition, r45s, 30s repetition, r30s, 45s repetition, r15s, 30s repetition, r30s, 15s repetition, r45s
  "5 min tempo, 2 min hard, 3 min easy. Twice through.":
    2(300s tempo, 120s interval, r180s)
  "20min E1, 2 x 25min @ 240w (8min E1), 20min E2":
    1200s easy, 2(1500s @240, r480s), 1200s easy
  "90min at 190w and finish with 5 x 1min at 400w, 2min soft pedal between":
    5400s @190, 5(60s @400, r120s)
