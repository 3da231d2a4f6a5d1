"""What a triathlon adds to the planner: shared hours, two workouts a day, bricks and swims."""
