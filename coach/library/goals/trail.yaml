# The figures are coaching convention. A race takes the first size that holds its distance.
name: trail race
title: Trail or ultra
sport: running
phases: {build: 0.45, peak: 0.20}
long_benefit: Time on your feet, up and down, prepares your legs and your stomach for

needs:
  running:
    long_min: {}
    long_sessions: {beginner: 2, intermediate: 2, advanced: 3}
    most_long_min: 330
    long_step_min: 20
    long_shares: [1.0, 0.60, 0.55, 0.55, 0.50]
    fewest_sessions: 3

sizes:
  - up_to_km: 17
    usual_weeks: 8
    taper: [0.80, 0.55]
    week_min: {beginner: 200, intermediate: 280, advanced: 380}
    long_min: {beginner: 90, intermediate: 105, advanced: 120}
  - up_to_km: 32
    usual_weeks: 12
    taper: [0.75, 0.45]
    week_min: {beginner: 300, intermediate: 380, advanced: 480}
    long_min: {beginner: 150, intermediate: 165, advanced: 180}
    back_to_backs: 2
  - up_to_km: 45
    usual_weeks: 16
    taper: &three_weeks [0.75, 0.55, 0.30]
    week_min: {beginner: 400, intermediate: 470, advanced: 570}
    long_min: {beginner: 195, intermediate: 210, advanced: 240}
    back_to_backs: 2
  - up_to_km: 65
    usual_weeks: 16
    taper: *three_weeks
    week_min: {beginner: 440, intermediate: 530, advanced: 630}
    long_min: {beginner: 210, intermediate: 240, advanced: 270}
    back_to_backs: 3
  - up_to_km: 90
    usual_weeks: 20
    taper: *three_weeks
    week_min: {beginner: 540, intermediate: 600, advanced: 690}
    long_min: {beginner: 270, intermediate: 285, advanced: 300}
    back_to_backs: 3
  - up_to_km: 125
    usual_weeks: 24
    taper: &long_ultra [0.70, 0.50, 0.25]
    week_min: {beginner: 600, intermediate: 660, advanced: 750}
    long_min: {beginner: 300, intermediate: 315, advanced: 330}
    back_to_backs: 3
  - up_to_km: 170
    usual_weeks: 26
    taper: *long_ultra
    week_min: {beginner: 660, intermediate: 730, advanced: 840}
    long_min: {beginner: 315, intermediate: 330, advanced: 330}
    back_to_backs: 4

rotations:
  running:
    base: [[hills, tempo, steady_climbs]]
    build: [[descents, climbs, descents, steady_climbs], [steady_climbs, tempo, climbs, threshold]]
    taper: [[steady_climbs, tempo]]
    goal_pace: tempo
    beginner:
      base: [[hills, tempo]]
      build: [[descents, steady_climbs, tempo, steady_climbs]]
      taper: [[tempo]]
      goal_pace: tempo
