"""The hero's guns. One that is picked up lasts until the next hit."""

from typing import NamedTuple

from monorail.rules.units import px_per_second

REVOLVER = "revolver"  # the one that he starts with


class Gun(NamedTuple):
    reload: int  # the cooldown: ticks from one shot to the next
    speed: int
    flight: int  # ticks that a shot lasts
    damage: int = 1
    pierces: bool = False  # goes on through those whom it kills
    spread: tuple[int, ...] = (0,)  # a shot for each: its speed across the line of fire
    about: str = ""  # describes its pickup in Tiled; a gun with no description has no pickup
    since_format: int = 1  # the level format that introduced its pickup


GUNS = {
    # Its range is well short of the screen's edge, so a gunman aims before he can be hit.
    REVOLVER: Gun(reload=10, speed=px_per_second(480), flight=32),
    "mounted_gun": Gun(reload=4, speed=px_per_second(720), flight=48, since_format=2),
    "shotgun": Gun(
        reload=14,
        speed=px_per_second(480),
        flight=28,
        spread=(px_per_second(-120), px_per_second(-60), 0),
        about="Three pellets a shot, until the next hit.",
    ),
    "rifle": Gun(
        reload=14,
        speed=px_per_second(720),
        flight=40,
        damage=3,
        pierces=True,
        about="Reaches far and pierces, until the next hit.",
    ),
}
