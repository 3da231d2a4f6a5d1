"""Regular expressions that read typed English when there is no model."""
