"""What the router and the features both stand on: turns, replies, buttons, declarations and formatting."""
