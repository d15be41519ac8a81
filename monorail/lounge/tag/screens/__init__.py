"""Wikipedian Tag as it is seen and played: setting up, starting pages, the chase and its end."""

from monorail.lounge.tag.screens.setup import TagScene

__all__ = ["TagScene"]
