"""Raise this with any change that makes the same level, seed and buttons play differently."""

RULES_VERSION = 1
