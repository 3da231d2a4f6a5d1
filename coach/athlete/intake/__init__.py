"""How activities come in, are merged and are corrected."""
