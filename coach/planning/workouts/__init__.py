"""Single workouts: their library, steps and targets."""
