"""Plan generation and the one rule checker."""
