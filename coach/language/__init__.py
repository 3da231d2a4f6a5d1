"""What people type, read with no model."""
