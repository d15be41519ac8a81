"""Warnings of a thing that has no floor to stand on."""

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import HERO
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import Spawn
from monorail.rules.level.terrain import Terrain
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.props.keg import KEG
from monorail.rules.props.pin import PIN
from monorail.rules.units import TILE, px
from monorail.tiled.problems import Location, ProblemReport

_FALLING_KINDS = (HERO.name, *(name for name, breed in BREEDS.items() if not breed.flies))
_STANDING_KINDS = (BRAKE.name, PIN.name, AMBUSH.name, CRATE.name, KEG.name)


def check_footing(terrain: Terrain, spawn: Spawn, place: Location, report: ProblemReport) -> None:
    drop = drop_to_floor(terrain, spawn)
    if spawn.kind in _FALLING_KINDS and drop is None:
        cause = f"This {spawn.kind} has no floor below him, and will fall off the train."
        report.warn(place, cause, "Move him over a solid or platform tile.")
    elif spawn.kind in _STANDING_KINDS and (drop is None or drop > px(TILE / 2)):
        report.warn(place, f"This {spawn.kind} hangs in the air.", "Stand it on a floor.")


def drop_to_floor(terrain: Terrain, spawn: Spawn) -> int | None:
    """In subpixels; None if there is no floor below it."""
    half = px(THINGS[spawn.kind].width / 2)
    left, right, feet = px(spawn.x) - half, px(spawn.x) + half, px(spawn.y)
    drops = (
        floor.top - feet
        for floor in terrain.near(left, right).floors
        if floor.left < right and floor.right > left and floor.top >= feet
    )
    return min(drops, default=None)
