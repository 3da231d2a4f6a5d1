"""What a triathlon adds to the planner: two workouts a day, bricks and swims."""
