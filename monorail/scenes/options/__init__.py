"""The options: a list of pages, and the rows of the one that is open."""

from monorail.scenes.options.scene import OptionsScene

__all__ = ["OptionsScene"]
