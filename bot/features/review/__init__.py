"""What the coach says and asks about training that was done."""
