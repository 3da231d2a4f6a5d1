"""The deterministic coach. It knows nothing of chat or language models."""
