"""Tag's screens: the set-up, the choice of starting pages, and the chase."""

from monorail.lounge.tag.scenes.setup import TagSetupScene

__all__ = ["TagSetupScene"]
