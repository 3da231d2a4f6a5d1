"""The four phases of a report, each with an agent of its own when there is a model."""
