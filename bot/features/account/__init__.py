"""Who may use the bot, from which chats, and what becomes of their data."""
