"""Whether a symptom is this athlete's, now: its subject, negation, tense and supposition."""
