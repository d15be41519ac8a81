"""Bullets and thrown dynamite. systems/shots.py and systems/dynamite.py move them."""

from dataclasses import dataclass

from monorail.rules.entities.body import Body, Entity


@dataclass(slots=True)
class Shot(Entity):
    x: int
    y: int
    vx: int
    vy: int
    ticks_left: int
    gun: str = ""  # a hero's; a bad guy's shot has none
    outside: bool = False  # it flies in front of the cars, and no wall stops it
    source: str = ""  # the breed that fired it


@dataclass(slots=True)
class Bomb(Body):
    """A lit stick of dynamite."""

    id: int = 0
    fuse: int = 0  # ticks left
