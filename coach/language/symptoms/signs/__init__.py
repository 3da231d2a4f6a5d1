"""Finds the words of each symptom in a clause."""
