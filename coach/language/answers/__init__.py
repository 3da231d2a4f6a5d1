"""Answers about an athlete, in their own words, read into changes to their profile."""
