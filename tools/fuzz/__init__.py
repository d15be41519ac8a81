"""Fuzz testing: makes odd but valid levels from a seed, and rides them with random buttons."""
