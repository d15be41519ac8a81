"""The warnings that `check` gives for a level that loads. Start at design_warnings.py."""
