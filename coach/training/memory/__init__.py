"""Durable facts about an athlete: finding them, keeping them and using them."""
