"""What is made from the history for people to read: curves, charts and reports."""
