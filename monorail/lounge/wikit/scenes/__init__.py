"""Wikit's screens: the set-up, and the match with its menus."""

from monorail.lounge.wikit.scenes.setup import WikitSetupScene

__all__ = ["WikitSetupScene"]
