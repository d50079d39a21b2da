"""Scores the program from outside, and shares no code with it."""
