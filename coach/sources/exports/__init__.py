"""The activity lists that Strava and Garmin export."""
