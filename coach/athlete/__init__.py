"""What operations share: one athlete's context, history, schedule and intake."""
