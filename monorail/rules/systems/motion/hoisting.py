"""A mover that a flying boss lifts by its rope, once he is high enough to pull that taut."""

from monorail.rules import collision
from monorail.rules.entities import BadGuy, Car
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, px

WINCH_STEP, DROP_STEP = px(3), px(6)  # the most that it rises and falls in a tick


def hoister_of(world: WorldState, load: Car) -> BadGuy | None:
    return next((guy for guy in world.live_bad_guys if guy.rope_to(load) is not None), None)


def hoist(world: WorldState, load: Car) -> int:
    """How far it goes down in this tick. With nobody to hold it up, it drops back."""
    wanted = 0
    if guy := hoister_of(world, load):
        rest = load.top + load.lifted - load.path_y
        wanted = max(rest - guy.feet - (guy.rope_to(load) or 0), 0) // SUBPIXELS * SUBPIXELS
    before = load.lifted
    load.lifted = collision.approach(before, wanted, WINCH_STEP if wanted > before else DROP_STEP)
    return before - load.lifted
