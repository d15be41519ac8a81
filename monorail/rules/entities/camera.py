"""The part of the map that is on screen. systems/camera.py moves it."""

from dataclasses import dataclass

from monorail.rules.entities.body import Body, Entity
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, px

CAMERA_WIDTH, CAMERA_HEIGHT = px(VIEW_WIDTH), px(VIEW_HEIGHT)


@dataclass(slots=True)
class Camera(Entity):
    left: int = 0
    top: int = 0
    lead: int = 0  # look-ahead: how far from its left edge it keeps the hero
    least_lead: int = 0  # in place of the usual, to make room for what pursues him

    def sees(self, body: Body) -> bool:
        """Whether all of the body is on screen."""
        return (
            self.left + body.half_width <= body.middle <= self.left + CAMERA_WIDTH - body.half_width
            and self.top + body.height <= body.feet <= self.top + CAMERA_HEIGHT
        )
