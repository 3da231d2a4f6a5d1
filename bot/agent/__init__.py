"""The language model: what it sees, what it may do, and the check on what it says."""
