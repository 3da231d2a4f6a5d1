"""Chat platforms. A channel translates messages and does nothing else."""
