# The swims as templates. docs/library.md explains the fields.
# Distances are in the pool's own unit, and are rounded to whole lengths. Rests are in seconds.

drills:
  - {name: catch-up, how: "one hand waits in front until the other arrives"}
  - {name: side kick, how: "on your side, lower arm ahead; change sides each length"}
  - {name: fingertip drag, how: "elbow high, fingertips brushing the water as the arm comes over"}
  - {name: fist drill, how: "swim with closed hands, and pull with the forearm"}
  - {name: single arm, how: "the other arm stays ahead; change arms each length"}
  - {name: six-kick switch, how: "six kicks on your side, one stroke, six on the other"}

kinds:
  easy:
    title: Aerobic swim
    benefit: Relaxed repeats build endurance while your stroke stays tidy
    effort: easy
    drills: 1
    sets:
      - {swim: 50, rest: 20}
      - {swim: 100, rest: 20}
      - {swim: [100, 50], rest: 15}
      - {swim: 150, rest: 20}
      - {swim: 200, rest: 20}
      - {swim: [200, 100], rest: 15}
      - {swim: 300, rest: 30}
      - {swim: [300, 200, 100], rest: 20}
      - {swim: 400, rest: 30}

  recovery:
    title: Recovery swim
    benefit: Gentle lengths help you recover, and slower is better
    effort: recovery
    drills: 1
    sets:
      - {swim: 50, rest: 30}
      - {swim: 100, rest: 30}
      - {swim: 200, rest: 30}

  technique:
    title: Technique swim
    benefit: Drills make each stroke go further for the same effort
    effort: easy
    drills: 3
    cue: long strokes; count them each length
    sets:
      - {swim: 25, rest: 20}
      - {swim: 50, rest: 20}
      - {swim: 100, rest: 20}
      - {swim: 150, rest: 20}
      - {swim: 200, rest: 20}

  threshold:
    title: Threshold swim
    benefit: Even repeats on short rests raise the pace that you can hold
    effort: threshold
    drills: 1
    work_min: [14, 32]
    sets:
      - {swim: 50, rest: 15}
      - {swim: [100, 50], rest: 20}
      - {swim: 100, rest: 20}
      - {swim: 100, rest: 15}
      - {swim: 150, rest: 20}
      - {swim: [200, 100], rest: 20}
      - {swim: 200, rest: 20}
      - {swim: 300, rest: 30}

  fast:
    title: Fast swim
    benefit: Short, fast repeats with full rests build speed and a firm catch
    effort: interval
    drills: 1
    work_min: [6, 14]
    sets:
      - {swim: 25, rest: 30}
      - {swim: 50, rest: 40}
      - {swim: 50, rest: 30}
      - {swim: [100, 50], rest: 40}
      - {swim: 100, rest: 45}

  long:
    title: Long swim
    benefit: Long, steady repeats get you used to covering the distance
    effort: easy
    drills: 0
    cue: even pace
    sets:
      - {swim: 100, rest: 20}
      - {swim: 150, rest: 20}
      - {swim: 200, rest: 20}
      - {swim: 300, rest: 20}
      - {swim: 400, rest: 30}
      - {swim: 500, rest: 30}
      - {swim: 600, rest: 30}
      - {swim: 800, rest: 30}
      - {swim: 1000, rest: 45}

  open_water:
    title: Open-water swim
    benefit: Sighting and swimming with no wall take practice
    note: Never swim there alone. Use a supervised venue, a bright cap and a tow float. If it is cold or rough, swim in the pool.
    effort: easy
    timed: true
    cue: sight every 6-8 strokes
    sets: # In minutes.
      - {swim: 2, rest: 60}
      - {swim: 3, rest: 60}
      - {swim: 5, rest: 60}
      - {swim: 8, rest: 60}
      - {swim: 10, rest: 60}
      - {swim: 15, rest: 60}

  css_test:
    title: Swim test
    benefit: Two timed swims give your critical swim speed, which sets your paces
    note: 'Push off the wall, with no dive. Then send me both times, such as "400 in 6:40, 200 in 3:00".'
    effort: test
    drills: 1
    once: true
    cue: as fast as you can hold evenly; note the time
    sets:
      - {swim: [400, 200], rest: 300}
