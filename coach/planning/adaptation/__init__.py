"""Pure rules for changing a plan: edits, triggers, remedies and the gentle return."""
