"""Your own trains: a station wall with a poster for each pack and map. See docs/own-trains.md."""

from monorail.scenes.menus.own_trains.scene import OwnTrainsScene

__all__ = ["OwnTrainsScene"]
