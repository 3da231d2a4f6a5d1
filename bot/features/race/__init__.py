"""Racing: the plan, its course and its fuelling."""
