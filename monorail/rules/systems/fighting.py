"""What all bad guys have in common: they wait, think, fall, lose their nerve and die."""

from monorail.rules import physics
from monorail.rules.bad_guys import BREEDS
from monorail.rules.bad_guys.breed import become
from monorail.rules.entities import BadGuy
from monorail.rules.events import Happening
from monorail.rules.gravity import pulled_down
from monorail.rules.state import State
from monorail.rules.units import SUBPIXELS

FLINCH_TICKS = 8


def move_bad_guys(world: State) -> None:
    rails = world.level.rails * SUBPIXELS
    heroes = world.standing
    for guy in world.live_bad_guys[:]:
        if guy.timer:
            guy.timer -= 1
        if guy.on_ground and world.is_adrift(guy):
            if guy.state != "panic":
                become(world, guy, "panic")
            guy.vx, guy.facing = 0, 1
        elif not heroes:
            become(world, guy, "idle")
            guy.vx = 0
        elif guy.state != "idle" or world.camera.sees(guy):
            nearest = min(heroes, key=lambda hero: abs(hero.middle - guy.middle))
            BREEDS[guy.breed].think(world, guy, nearest)

        if guy.vx or guy.vy or not guy.on_ground:
            physics.slide(world, guy, guy.vx)
            guy.vy = pulled_down(guy.vy, floating=True)
            physics.move_vertically(world, guy)
            if guy.feet > rails:
                _fell(world, guy, -1, points=0)


def wound(world: State, guy: BadGuy, direction: int) -> None:
    guy.health -= 1
    if guy.health <= 0:
        _fell(world, guy, direction, BREEDS[guy.breed].points)
        return
    if guy.on_ground:
        become(world, guy, "hurt", FLINCH_TICKS)
        guy.vx = 0
    world.report(Happening.BAD_GUY_HIT, guy.middle, guy.feet, direction, guy.id)


def _fell(world: State, guy: BadGuy, direction: int, points: int) -> None:
    world.live_bad_guys.remove(guy)
    world.tally.bad_guys += points
    world.report(Happening.BAD_GUY_DOWN, guy.middle, guy.feet, direction, guy.id, points)
