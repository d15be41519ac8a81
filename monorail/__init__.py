"""Monorail: a monochrome run-and-gun on a runaway train."""
