"""The commands that are more than one operation and its card; the rest are generated from the features.

Each imports heavy modules only when it runs.
"""
