"""Pure numerics on streams and history."""
