name: event
title: Cycling event
sport: cycling
phases: {build: 0.35, peak: 0.15}
taper: [0.80, 0.45]

rotations:
  cycling:
    base: [[tempo]]
    early_build: [[sweet_spot], [tempo]]
    build: [[threshold], [sweet_spot]]
    peak: [[intervals], [threshold]]
    taper: [[threshold]]
    rehearsal: event_rehearsal
    rehearsal_from: 0.51
