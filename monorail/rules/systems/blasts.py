"""Dynamite and powder kegs."""

from monorail.rules import bombs, collision, crates
from monorail.rules.bad_guys.breed import Contact
from monorail.rules.breeds import BREEDS
from monorail.rules.entities import NEVER, Body, Bomb, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import fighting, health
from monorail.rules.things import CRATE, KEG
from monorail.rules.units import SUBPIXELS, px, seconds

STICK_RADIUS, KEG_RADIUS = px(36), px(48)
KEG_FUSE = seconds(0.4)
DAMAGE = 3


def fly_bombs(world: WorldState) -> None:
    rails = world.level.rails * SUBPIXELS
    for bomb in world.bombs[:]:
        if not collision.slide(world, bomb, bomb.vx) and bomb.vy > 0:  # rising, it may clear it
            bomb.vx = 0
        bomb.vy += bombs.GRAVITY
        collision.move_vertically(world, bomb)
        if bomb.on_ground:
            bomb.vx = 0
        bomb.fuse -= 1
        if bomb.feet > rails:
            world.bombs.remove(bomb)
        elif not bomb.fuse:
            set_off(world, bomb, ours=False)


def set_off(world: WorldState, bomb: Bomb, ours: bool) -> None:
    """A stick that a hero has shot is ours: it harms only bad guys, as theirs harms only heroes."""
    world.bombs.remove(bomb)
    x, y = bomb.middle, bomb.feet - bomb.height // 2
    _wreck(world, x, y, STICK_RADIUS)
    (_hurt_bad_guys if ours else _hurt_heroes)(world, x, y, STICK_RADIUS)


def light_keg(world: WorldState, car: Car, keg: Prop) -> None:
    if keg.used_at == NEVER:
        car.change_prop(keg, keg._replace(used_at=world.tick))
        world.report(EventKind.KEG_LIT, car.left + keg.x, car.top + keg.y)


def burn_keg(world: WorldState, car: Car, keg: Prop) -> None:
    if keg.used_at != NEVER and world.tick - keg.used_at >= KEG_FUSE:
        car.change_prop(keg, None)
        x, y = car.left + keg.x, car.top + keg.y - px(KEG.height) // 2
        _wreck(world, x, y, KEG_RADIUS)
        _hurt_bad_guys(world, x, y, KEG_RADIUS)
        _hurt_heroes(world, x, y, KEG_RADIUS)


def _wreck(world: WorldState, x: int, y: int, radius: int) -> None:
    world.report(EventKind.EXPLODED, x, y, amount=radius // SUBPIXELS)
    for car in world.live_cars:
        for prop in car.props:
            if prop.kind in (KEG.name, CRATE.name):
                size = KEG if prop.kind == KEG.name else CRATE
                box = Body(
                    car.left + prop.x, car.top + prop.y, px(size.width) // 2, px(size.height), 0
                )
                if not _reaches(world, x, y, radius, box):
                    continue
                if size is KEG:
                    light_keg(world, car, prop)
                else:
                    crates.batter(world, car, prop, DAMAGE)


def _hurt_heroes(world: WorldState, x: int, y: int, radius: int) -> None:
    """A little less far than it looks, as every hurt box is."""
    for hero in world.standing:
        if _reaches(world, x, y, radius - px(6), hero):
            health.hurt(world, hero, collision.sign(hero.middle - x), Outcome.BLOWN_UP)


def _hurt_bad_guys(world: WorldState, x: int, y: int, radius: int) -> None:
    for guy in world.live_bad_guys[:]:
        if not _reaches(world, x, y, radius, guy):
            continue
        way = collision.sign(guy.middle - x)
        met = fighting.contact(world, guy, way)
        # No shield stops a blast, but a boss's armour does.
        if met is Contact.WOUND or (met is Contact.BLOCK and not BREEDS[guy.breed].boss):
            fighting.wound(world, guy, way, DAMAGE)


def _reaches(world: WorldState, x: int, y: int, radius: int, body: Body) -> bool:
    """Whether the nearest point of a body is in range, with no wall or roof between."""
    dx = min(max(x, body.middle - body.half_width), body.middle + body.half_width) - x
    dy = min(max(y, body.feet - body.height + 1), body.feet - 1) - y
    if dx * dx + dy * dy > radius * radius:
        return False
    top, bottom = sorted((y, y + dy))
    if collision.room_above(world, x, x + 1, bottom, bottom - top) < bottom - top:
        return False
    return collision.room_across(world, x, y + dy, x, y + dy + 1, dx) == dx
