"""A horse with no rider, galloping beside the train. rides/horse.py moves it."""

from dataclasses import dataclass

from monorail.rules.entities.body import NEVER, Entity
from monorail.rules.units import px

SADDLE_HEIGHT = px(30)


@dataclass(slots=True)
class Horse(Entity):
    middle: int
    feet: int
    home: int | None = None  # the x where a marker has it wait; without one, it follows a hero
    leaves_at: int = NEVER  # the tick when it tires of following
    vx: int = 0
