"""The athlete's own changes to the plan: /move, /skip, /away and easing a workout."""
