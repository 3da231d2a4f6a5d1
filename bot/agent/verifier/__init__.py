"""Judges a model's words before an athlete reads them: a second call to a model, then code's last word."""
