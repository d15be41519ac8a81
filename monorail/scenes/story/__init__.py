"""Cutscenes, the ending and the credits."""
