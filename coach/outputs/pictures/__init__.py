"""PNG charts for chat, sized for a phone."""
