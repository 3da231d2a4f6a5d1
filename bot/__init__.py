"""Every way in to the coach."""
