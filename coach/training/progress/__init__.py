"""Pure analysis of an athlete's history: periods, trends, bests, time in zones, and what they show."""
