"""The operations: the only way into the coach."""
