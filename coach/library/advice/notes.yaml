# Short answers to what athletes often ask. `names` are the other words that find a note. `unless` names a limit
# that a standing condition sets (coach/records/conditions.py), and the text to give under it.
warming up:
  names: warm up, warmup, warm ups, cool down, cooldown, cooling down
  text: >-
    An easy session needs no warm-up: just start slowly. Before faster work, go easy for 10-15 min, then do 3 or 4
    short, relaxed pick-ups. The shorter the race, the longer the warm-up. Afterwards, 5-10 easy minutes are enough.
stitches:
  names: stitch, side stitch, side stitches
  text: >-
    Slow down, press on the spot and breathe out long and deep. A stitch usually goes in a few minutes. To prevent one,
    leave 2 h after a meal, sip instead of gulping, and start gently. Pain in the chest, or pain that stays once you
    stop, is no stitch: stop, and get medical help.
shoes:
  names: shoe, trainers, sneakers, running shoes, new shoes
  text: >-
    Choose the pair that is most comfortable to run in, with a thumb's width at the toes. Most last about 500-800 km
    (300-500 miles). Bring in a new pair over a few short runs, and never race in shoes that you have not trained in.
sleep:
  names: sleeping, naps, nap
  text: >-
    Aim for 7-9 h at regular times, and for the upper end in heavy weeks. One bad night, even before a race, costs
    little. After several, keep training easy. /checkin tells me how you slept.
tapering:
  names: tapers
  text: >-
    For the last one to three weeks you train less, but keep a little work at race pace. You lose fatigue and keep your
    fitness. Feeling heavy, restless or doubtful is usual. Do not add sessions: your plan has the taper in it.
tests:
  names: test, testing, ftp test, fitness test
  text: >-
    Test when you are rested and well, on a flat course or indoors, after a full warm-up. Start a little slower than
    you think you can hold, and empty the tank only at the end. Every 6-8 weeks is often enough, and a race counts as
    one. Send me the file, and I offer new zones.
  unless:
    no_tests_or_races: With the health condition that you told me of, leave out tests and all-out efforts. Train by feel.
stretching:
  names: stretch, stretches, foam rolling, foam roll, foam roller, mobility
  text: >-
    Stretching has not been shown to prevent running injuries, so it is up to you. Before a session, easy movement and
    leg swings serve better than long holds. Afterwards, stretch or foam roll gently if you like it. Never stretch into pain.
missed runs:
  names: missed run, missed workout, missed workouts, missed sessions, missed session, catching up
  text: >-
    Let a missed session go, and never double up to repay it. A few days off cost almost no fitness. If it was the
    week's long or hard one, /move may find it a day. After a longer break, I ease you back in.
rest days:
  names: running daily, running every day
  text: >-
    You get fitter between sessions, and bones and tendons take longer than lungs to catch up. In your first months,
    keep a day between runs: a walk is fine on it. Later, add one easy day at a time. /add checks that it fits your week.
walking:
  names: walk breaks, walking breaks
  text: >-
    Walking is fine, in training and in races. Take a break before you are forced to, walk briskly for a minute or two,
    and run on slowly. It all counts. If you walk more than planned, run the running parts slower.
eating before:
  names: breakfast, eating, fasted
  text: >-
    For an easy hour, eat what suits you. Before a long or hard session, have a light meal with carbohydrate 2-3 h
    before, or a banana or toast in the last hour. Afterwards, eat a proper meal with some protein. /fuel covers long sessions.
caffeine:
  names: coffee
  text: >-
    If you are used to it, a coffee about an hour before a hard session or a race helps a little. More is not better,
    and late in the day it costs sleep. Try it in training first. With a heart condition, ask your doctor.
  unless:
    no_caffeine_advice: While you are pregnant I give no advice on caffeine. Ask your midwife or doctor.
hills:
  names: hill, uphill, downhill, climbing
  text: >-
    Go by effort and let the pace drop. On foot, shorten your stride going up, walk what is very steep, and keep your
    steps quick and light going down. On a bike, shift early and keep spinning.
breathing:
  names: breathe
  text: >-
    Breathe through mouth and nose, in whatever rhythm comes. If you cannot talk on an easy day, slow down. Wheezing,
    or breathlessness that is new or out of all proportion, needs a doctor.
chafing:
  names: blisters, blister, chafe
  text: >-
    Wear close-fitting kit and socks that are not cotton, and put balm or tape where they rub before a long session.
    Keep broken skin clean and covered. Spreading redness or pus needs a doctor.
