"""A columnar reader of FIT files: one pass finds the messages, then numpy gathers each field."""
