"""The language model: what it sees, what it may do, and the verifier of what it says."""
