"""Following an athlete from week to week: reviews, refinement and when to make a new plan."""
