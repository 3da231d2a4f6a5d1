"""Connecting to intervals.icu, Garmin and Strava, and syncing with them."""
