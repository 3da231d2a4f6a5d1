# Copy to config/secrets.local.yaml in the data folder and chmod 600 it, or let `coachline init` write it.
# An empty value counts as not set.
telegram_bot_token:
discord_bot_token:
anthropic_api_key:
openai_api_key:
gemini_api_key:
