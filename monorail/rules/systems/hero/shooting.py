"""Firing a hero's gun: the reload cooldown, a buffered press, and the auto-fire assist."""

from monorail.rules import collision
from monorail.rules.buttons import SHOOT
from monorail.rules.entities import Body, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.guns import GUNS
from monorail.rules.junction.signal import open_signals
from monorail.rules.state import WorldState
from monorail.rules.units import px

# From the feet: ahead, and up.
MUZZLE = px(14), px(18)
MUZZLE_DUCKING = px(14), px(9)
MUZZLE_UP = px(3), px(38)
AUTO_FIRE_CRATE_RANGE = px(48)


def fire_guns(world: WorldState) -> None:
    for hero in world.living_heroes:
        if hero.reload_ticks:
            hero.reload_ticks -= 1
        if hero.pressed & SHOOT:
            hero.shot_buffered = True  # a tap while reloading still gets its shot
        if hero.reload_ticks:
            continue
        if (
            hero.shot_buffered
            or hero.held & SHOOT
            or (world.assists.auto_fire and _has_target(world, hero))
        ):
            hero.shot_buffered = False
            if not (hero.ride and hero.ride.fire(world, hero)):
                _fire(world, hero)


def muzzle_of(world: WorldState, body: Body, muzzle: tuple[int, int]) -> tuple[int, int]:
    """Where a shot starts: at the muzzle, or at the wall that the gun is poking into."""
    ahead, up = muzzle
    x = body.middle
    y = body.feet - collision.room_above(world, x, x + 1, body.feet, up)
    return x + collision.room_across(world, x, y, x, y + 1, body.facing * ahead), y


def _has_target(world: WorldState, hero: Hero) -> bool:
    """Whether there is a bad guy or a crate to shoot. Kegs, pins and signals are the player's."""
    gun = GUNS[hero.gun]
    for car, signal in open_signals(world):
        if 0 < (car.left + signal.x - hero.middle) * hero.facing < gun.speed * gun.flight:
            return False
    on_screen = [guy for guy in world.live_bad_guys if world.camera.sees(guy)]
    if hero.aiming_up:
        return any(guy.feet < hero.feet for guy in on_screen)
    return any(
        -guy.half_width < (guy.middle - hero.middle) * hero.facing < gun.speed * gun.flight
        for guy in on_screen
    ) or any(
        prop.solid
        and 0 < (car.left + prop.x - hero.middle) * hero.facing < AUTO_FIRE_CRATE_RANGE
        and abs(car.top + prop.y - hero.feet) < hero.height
        for car in world.carriers
        for prop in car.props
    )


def _fire(world: WorldState, hero: Hero) -> None:
    gun, direction = GUNS[hero.gun], 0 if hero.aiming_up else hero.facing
    is_low = hero.ducking or (hero.ride and hero.ride.is_upside_down())
    muzzle = MUZZLE_UP if hero.aiming_up else MUZZLE_DUCKING if is_low else MUZZLE
    x, y = muzzle_of(world, hero, muzzle)
    hero.reload_ticks, outside = gun.reload, bool(hero.ride and hero.ride.outside)
    for across in gun.spread:
        vx, vy = (direction * gun.speed, across) if direction else (across, -gun.speed)
        world.shots.append(Shot(x, y, vx, vy, gun.flight, hero.gun, outside))
    world.emit(EventKind.FIRED, x, y, direction, source=hero.gun, player=hero.player)
