"""The rules that every plan keeps to."""
