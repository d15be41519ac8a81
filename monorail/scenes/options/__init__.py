"""The options screen and its pages."""

from monorail.scenes.options.scene import OptionsScene

__all__ = ["OptionsScene"]
