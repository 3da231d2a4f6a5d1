"""The athlete's own changes to the plan: /move, /skip, /away, /undo and easing a workout."""
