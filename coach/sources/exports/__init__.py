"""Lists of sessions: services' exports, logs kept by hand, and Apple Health's export."""
