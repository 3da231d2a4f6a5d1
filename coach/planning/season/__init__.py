"""Following an athlete from week to week: reviews, refinement and the turns of a season."""
