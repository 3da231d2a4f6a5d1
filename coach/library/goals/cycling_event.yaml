name: event
title: Cycling event
sport: cycling
phases: {build: 0.45, peak: 0.20}
taper: [0.80, 0.45]

needs:
  cycling:
    long_min: {beginner: 120, intermediate: 180, advanced: 210}
    long_shares: [1.0, 0.60, 0.60, 0.55]

rotations:
  cycling:
    base: [[sweet_spot], [tempo]]
    build: [[sweet_spot], [threshold]]
    peak: [[sweet_spot], [intervals]]
    taper: [[threshold]]
    rehearsal: event_rehearsal
    rehearsal_from: 0.4
    beginner:
      base: [[tempo, sweet_spot]]
      build: [[sweet_spot], [tempo]]
      peak: [[sweet_spot], [threshold]]
      taper: [[sweet_spot]]
      rehearsal: event_rehearsal
      rehearsal_from: 0.4
