"""Holds the channels of a recording against each other, and leaves out what cannot be true."""
