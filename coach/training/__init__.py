"""Pure training rules. They do no I/O and are handed the date."""
