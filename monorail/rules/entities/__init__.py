"""The entities of a world. The systems in systems/ act on them.

Lengths are subpixels on the map and speeds are subpixels a tick, unless a name says otherwise.
No field holds anything mutable, so a shallow copy is an independent one.
"""

from monorail.rules.entities.bad_guy import BadGuy, CommonState, HitResult
from monorail.rules.entities.body import NEVER, Body, Entity
from monorail.rules.entities.camera import CAMERA_HEIGHT, CAMERA_WIDTH, Camera
from monorail.rules.entities.car import BESIDE_THE_TRAIN, LINE, OVER_THE_TRAIN, Car, Prop
from monorail.rules.entities.hazard import Hazard
from monorail.rules.entities.hero import HERO, MAX_HEARTS, Hero, HeroRide
from monorail.rules.entities.horse import Horse
from monorail.rules.entities.projectiles import Bomb, Shot

__all__ = [
    "BESIDE_THE_TRAIN",
    "CAMERA_HEIGHT",
    "CAMERA_WIDTH",
    "HERO",
    "LINE",
    "MAX_HEARTS",
    "NEVER",
    "OVER_THE_TRAIN",
    "BadGuy",
    "Body",
    "Bomb",
    "Camera",
    "Car",
    "CommonState",
    "Entity",
    "Hazard",
    "Hero",
    "HeroRide",
    "HitResult",
    "Horse",
    "Prop",
    "Shot",
]
