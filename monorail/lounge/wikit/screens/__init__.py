"""Wikit's screens: the set-up, and the match that it leads to."""

from monorail.lounge.wikit.screens.setup import WikitScene

__all__ = ["WikitScene"]
