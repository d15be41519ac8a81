"""What all bad guys have in common: they wait, think, fall, lose their nerve and die."""

from monorail.rules import collision
from monorail.rules.bad_guys.breed import Breed, Contact, become, kill
from monorail.rules.breeds import BREEDS
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import pulled_down
from monorail.rules.state import WorldState
from monorail.rules.systems import arena
from monorail.rules.units import SUBPIXELS

FLINCH_TICKS = 8


def move_bad_guys(world: WorldState) -> None:
    rails = world.level.rails * SUBPIXELS
    for guy in world.live_bad_guys[:]:
        breed = BREEDS[guy.breed]
        if guy.timer:
            guy.timer -= 1
        _decide(world, guy, breed)
        if BREEDS[guy.breed].flies:  # asked afresh: a rider may have just become a gunman
            guy.middle += guy.vx
            guy.feet += guy.vy
        elif guy.vx or guy.vy or not guy.on_ground:
            collision.slide(world, guy, guy.vx)
            guy.vy = pulled_down(guy.vy, floating=True)
            collision.move_vertically(world, guy)
            if guy.feet > rails:
                kill(world, guy, -1, 0, breed.boss)


def _decide(world: WorldState, guy: BadGuy, breed: Breed) -> None:
    heroes = world.standing
    if guy.on_ground and not breed.boss and world.is_adrift(guy):
        become(world, guy, "panic")
        guy.vx, guy.facing = 0, 1
    elif not heroes:
        if breed.flies:
            guy.vx = guy.vy = 0
        elif guy.on_ground:
            guy.vx = 0
            become(world, guy, "idle")
    elif guy.state != "idle" or _wakes(world, guy, breed):
        breed.think(world, guy, _nearest(heroes, guy))


def _nearest(heroes: list[Hero], guy: BadGuy) -> Hero:
    first, last = heroes[0], heroes[-1]  # there are two at most
    return last if abs(last.middle - guy.middle) < abs(first.middle - guy.middle) else first


def _wakes(world: WorldState, guy: BadGuy, breed: Breed) -> bool:
    return world.camera.sees(guy) and not (breed.boss and arena.is_waiting(world, guy))


def contact(world: WorldState, guy: BadGuy, direction: int) -> Contact:
    breed = BREEDS[guy.breed]
    if breed.boss and guy.state == "idle" and arena.is_waiting(world, guy):
        return Contact.BLOCK
    return breed.meets_shot(guy, direction)


def wound(world: WorldState, guy: BadGuy, direction: int, damage: int = 1) -> None:
    breed, damage = BREEDS[guy.breed], min(damage, guy.health)
    guy.health -= damage
    guy.hit_at = world.tick
    if breed.boss:
        world.boss_damage += damage
    elif not guy.health:
        kill(world, guy, direction, breed.points)
        return
    if guy.on_ground and breed.flinches:
        become(world, guy, "hurt", FLINCH_TICKS)
        guy.vx = 0
    world.report(EventKind.BAD_GUY_HIT, guy.middle, guy.feet, direction, guy.id)
