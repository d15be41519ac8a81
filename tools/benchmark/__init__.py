"""Measures the game against its speed targets. docs/performance.md gives the method."""
