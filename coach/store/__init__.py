"""The data folder: transactions, YAML, migrations and caches."""
