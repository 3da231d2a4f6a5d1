"""Connectors to Strava, intervals.icu and Garmin."""
