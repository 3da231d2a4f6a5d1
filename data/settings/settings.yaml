# Copy to config/settings.yaml in the data folder, or let `coachline init` write it.
# A name is its variable in lower case, without COACHLINE_. The environment and .env win over this file.

# Who may use the bot: invite or open.
access: invite

# anthropic, openai, gemini, ollama or none. When it is left out, the provider whose key is set.
# provider: ollama
# model: the-model-name
# model_url: http://localhost:11434/v1
