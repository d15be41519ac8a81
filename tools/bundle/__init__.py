"""Builds a Monorail that needs no Python, for the system that it is run on."""
