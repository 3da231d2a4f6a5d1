"""Chat commands and button handlers, one module per topic."""
