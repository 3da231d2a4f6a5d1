"""Reads a workout as runners and riders write it: `tokens` to `legs` to `sets`, joined in `reader`."""
