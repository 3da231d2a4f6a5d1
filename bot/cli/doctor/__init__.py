"""The checks and repairs of `coachline doctor`."""
