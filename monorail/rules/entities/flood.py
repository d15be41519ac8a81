"""The flood, of which a ride has one at most, and its wave. flood/water.py moves them."""

from typing import NamedTuple

from monorail.rules.units import px

WAVE_FACE, WAVE_BACK = px(192), px(512)  # from the crest to level water, ahead and behind


class Wave(NamedTuple):
    x: int  # of its crest
    height: int
    speed: int
    rises_to: int  # the height that it is building up to; 0 once it has broken
    meets_at: int  # it hurries until its crest is at this x
    breaks_at: int  # the x at which it throws a hero off

    def height_at(self, x: int) -> int:
        """Each side is a parabola."""
        side = WAVE_FACE if x > self.x else WAVE_BACK
        left = max(side - abs(x - self.x), 0)
        return self.height * left * left // (side * side)


class Flood(NamedTuple):
    level: int  # the y of its surface
    goal: int  # the level that it is rising or falling to
    speed: int  # at which it does so
    current: int  # towards the rear
    bites_after: int  # ticks for which a hero can be wet; 0 if it has no alligator
    wave: Wave | None = None

    def surface_at(self, x: int) -> int:
        return self.level - self.wave.height_at(x) if self.wave else self.level
