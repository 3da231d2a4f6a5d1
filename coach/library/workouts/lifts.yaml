# The strength sessions. docs/library.md explains the fields.
# Rests and holds are in seconds.

warm_up: brisk walking, leg swings and a few shallow squats

exercises:
  chair_squat: {name: Chair squat, movement: squat, how: "Sit back to touch a chair, then stand tall."}
  squat: {name: Squat, movement: squat, how: "Sit down between your heels, chest up, knees over your toes."}
  one_leg_squat: {name: Single-leg squat to a chair, movement: squat, each_side: true, how: "Lower slowly on one leg until you touch the seat, knee in line with your foot."}
  goblet_squat: {name: Goblet squat, movement: squat, how: "Hold a weight at your chest, and sit down between your heels."}
  back_squat: {name: Back squat, movement: squat, how: "Set the rack's safety bars, brace, and go down until your thighs are level."}
  hip_hinge: {name: Hip hinge, movement: hinge, how: "Hands on hips and back flat, push your hips back, then stand tall."}
  one_leg_hinge: {name: Single-leg deadlift, movement: hinge, each_side: true, how: "Tip forward from the hip with a flat back and level hips; hold a wall if you need to."}
  romanian_deadlift: {name: Romanian deadlift, movement: hinge, how: "Push your hips back with a flat back, and slide the weight to just below your knees."}
  held_split_squat: {name: Shallow split squat, movement: split_squat, each_side: true, how: "One foot ahead and a hand on a wall, go halfway down."}
  split_squat: {name: Split squat, movement: split_squat, each_side: true, how: "One foot well ahead, lower the back knee toward the floor."}
  raised_split_squat: {name: Bulgarian split squat, movement: split_squat, each_side: true, how: "Back foot on a chair, go straight down; add a rucksack once it is easy."}
  loaded_split_squat: {name: Dumbbell split squat, movement: split_squat, each_side: true, how: "A weight in each hand, lower the back knee toward the floor."}
  calf_raise: {name: Calf raise, movement: calf_raise, how: "Rise as high as you can, and take 3 s to come down."}
  one_leg_calf_raise: {name: Single-leg calf raise, movement: calf_raise, each_side: true, how: "On a step, rise as high as you can, and take 3 s to come down."}
  loaded_calf_raise: {name: Weighted calf raise, movement: calf_raise, each_side: true, how: "On one leg on a step, with a weight in one hand; take 3 s to come down."}
  bird_dog: {name: Bird dog, movement: trunk, each_side: true, how: "On all fours, reach out one arm and the opposite leg with your back still."}
  plank: {name: Plank, movement: trunk, hold: 30, how: "On your forearms, straight from head to heels; keep breathing."}
  side_plank: {name: Side plank, movement: trunk, hold: 30, each_side: true, how: "On one forearm, with your hips high and in line."}

# A kind has a routine for each equipment. `lifts` is the dose of its first two exercises, and `others` of the rest.
kinds:
  easy:
    title: Light strength
    benefit: Gentle movement keeps the habit without tiring you
    none:
      exercises: [chair_squat, hip_hinge, held_split_squat, calf_raise, bird_dog]
      lifts: {sets: 2, reps: [8, 8], rest: 30}
      effort: [3, 4]
      load: Body weight only, with no straining. Keep breathing.

  foundation:
    title: Strength basics
    benefit: Learn the movements first; some soreness in the first week is normal
    none:
      exercises: [squat, one_leg_hinge, split_squat, calf_raise, plank]
      lifts: &learning {sets: 2, reps: [10, 12], rest: 60}
      effort: [5, 6]
      load: Move slowly, and stop each set with 3 or 4 reps left in you.
    gym:
      exercises: [goblet_squat, romanian_deadlift, split_squat, calf_raise, plank]
      lifts: *learning
      effort: [5, 6]
      load: Choose light weights that leave 3 or 4 reps in you.

  build:
    title: Strength
    benefit: Stronger legs use less energy at the same pace
    none: &at_home
      exercises: [one_leg_squat, one_leg_hinge, raised_split_squat, one_leg_calf_raise, side_plank]
      simpler: [squat, one_leg_hinge, split_squat, one_leg_calf_raise, plank]
      lifts: {sets: 3, reps: [8, 10], rest: 45}
      effort: [6, 7]
      load: Stop each set with 2 or 3 reps left in you.
    gym: &in_the_gym
      exercises: [back_squat, romanian_deadlift, loaded_split_squat, loaded_calf_raise, side_plank]
      simpler: [goblet_squat, romanian_deadlift, loaded_split_squat, one_leg_calf_raise, plank]
      lifts: {sets: 3, reps: [6, 8], rest: 120}
      others: {sets: 3, reps: [8, 8], rest: 45}
      effort: [7, 8]
      load: Work up to weights that leave 2 reps in you, and add a little once every set reaches the top number.

  heavy:
    title: Strength
    benefit: Stronger legs use less energy at the same pace
    none: *at_home
    gym:
      <<: *in_the_gym
      lifts: {sets: 4, reps: [4, 6], rest: 150}

  maintenance:
    title: Short strength
    benefit: Less work keeps what you have gained, and leaves you fresh
    none:
      <<: *at_home
      lifts: {sets: 2, reps: [8, 8], rest: 45}
    gym:
      <<: *in_the_gym
      lifts: {sets: 3, reps: [4, 6], rest: 120}
      others: {sets: 2, reps: [6, 6], rest: 45}
      load: Keep your usual weights, add nothing, and leave 2 or 3 reps in you.
