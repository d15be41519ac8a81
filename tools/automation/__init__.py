"""Drives the real game from code, for the tests and the other tools."""
