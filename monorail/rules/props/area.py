"""The base class of a prop that is drawn as a rectangle of any size."""

from dataclasses import dataclass

from monorail.rules.entities import Prop
from monorail.rules.level.terrain import Box
from monorail.rules.units import px


@dataclass(frozen=True, slots=True)
class Area(Prop):
    """Its rectangle's `width` and `height` are among its properties."""

    @property
    def hitbox(self) -> Box:
        size = dict(self.properties)
        half_width, height = px(float(size["width"])) // 2, px(float(size["height"]))
        return Box(self.x - half_width, self.y - height, self.x + half_width, self.y)
