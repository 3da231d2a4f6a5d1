"""The walk-through of `coachline init`."""
