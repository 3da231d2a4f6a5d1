"""Whatever was handed over for import: files, folders and archives."""
