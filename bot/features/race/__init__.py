"""Racing: the plan, its course, race week, fuelling and the debrief."""
