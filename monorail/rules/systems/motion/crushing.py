"""What becomes of a body that is caught between a moving solid and another."""

from monorail.rules.entities import BadGuy, Body, Bomb, Hero
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, safe_footing
from monorail.rules.systems.hero import health


def crush(world: WorldState, body: Body) -> None:
    """Nobody is left inside a wall."""
    match body:
        case Hero():
            if not safe_footing.set_down(world, body, body.middle, body.feet):
                health.kill_hero(world, body, Outcome.CRUSHED)
            else:
                health.hurt_hero(world, body, 0, Outcome.CRUSHED)
        case BadGuy():
            if not (body.is_boss and safe_footing.set_down(world, body, body.middle, body.feet)):
                bad_guy_health.kill(world, body, 0, body.points)
        case Bomb():
            world.bombs.remove(body)
