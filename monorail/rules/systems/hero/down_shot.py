"""The down-shot: Jump in mid-air fires straight down, and the recoil lifts the hero.

It is a hitscan: it lands in the tick of the press, on the nearest target in a column below him.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.entities import BadGuy, Bomb, Car, Hero, HitResult, Prop
from monorail.rules.entities.flood import Flood
from monorail.rules.events import EventKind
from monorail.rules.gravity import GRAVITY, apply_gravity, impulse_for
from monorail.rules.level.terrain import Box
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, couplings, dynamite, uncoupling
from monorail.rules.systems.hero import steam
from monorail.rules.systems.motion.paths import velocity_of
from monorail.rules.systems.props import OVERHANG
from monorail.rules.units import LAND_SPEED, SUBPIXELS, px

RANGE, HALF_WIDTH = px(112), px(14)
BOUNCE, MISS_IMPULSE = 40, impulse_for(16)
# Over close targets, full bounces would add up until he was out of range. So after the first links
# of a chain, a bounce tops out this many pixels over its target.
FULL_LINKS, CHAIN_CEILING, LEAST_BOUNCE = 2, 96, 8
LANDING_TICKS = 8  # this near to landing, a press with no target is a buffered jump
# After a miss he can still hit, but not this soon after any press: mashing finds no target.
RECOVERY_TICKS = 14
COUPLING_HALF_WIDTH, COUPLING_HALF_HEIGHT = px(10), px(10)
# Water is a target for a hero who is falling and this near to it. Each skip tops out lower over it.
SKIP_RANGE, SKIP_HEIGHTS = px(56), (64, 52, 40)


class Target(NamedTuple):
    hitbox: Box  # on the map
    what: BadGuy | Bomb | Prop | Car | Flood  # a car stands for the coupling behind it
    car: Car | None = None  # the one that a prop is on


def press_in_air(world: WorldState, hero: Hero) -> None:
    """Jump has been pressed, and it is too late for coyote time."""
    target = find_target(world, hero)
    if target and not glances_off(world, target):
        _hit(world, hero, target)
    elif _is_about_to_land(world, hero):
        hero.jump_buffer_ticks = LANDING_TICKS + 2  # as for any buffered jump
        return
    elif hero.loaded:
        _miss(world, hero, target)
    else:
        world.emit_from(hero, EventKind.DOWN_SHOT_CLICKED)
    hero.down_shot_at, hero.jump_buffer_ticks = world.tick, 0


def find_target(world: WorldState, hero: Hero) -> Target | None:
    """What a down-shot would strike now."""
    if not hero.loaded and world.tick - hero.down_shot_at < RECOVERY_TICKS:
        return None
    in_line = (each for each in targets_near(world, hero) if _is_in_line(world, hero, each.hitbox))
    target = min(in_line, key=lambda target: target.hitbox.top, default=None)
    return target or (_water_below(world, world.flood, hero) if world.flood else None)


def glances_off(world: WorldState, target: Target) -> bool:
    guy = target.what
    return (
        isinstance(guy, BadGuy) and bad_guy_health.down_shot_result(world, guy) is HitResult.BLOCK
    )


def launch(hero: Hero, impulse: int) -> None:
    """Throw him upward in an arc that is the same whether Jump is held or not.

    It never slows a faster rise, so a hasty press cannot shorten a jump.
    """
    hero.vy = min(hero.vy, -impulse - GRAVITY)  # gravity is yet to act in this tick
    hero.launched, hero.on_ground, hero.climbing, hero.coyote_ticks = True, False, False, 0


def targets_near(world: WorldState, hero: Hero, within: int = HALF_WIDTH) -> Iterator[Target]:
    """All that are `within` this distance to either side of him, and perhaps a few more."""
    for guy in world.live_bad_guys:
        near = abs(guy.middle - hero.middle) < within + guy.half_width
        if near and bad_guy_health.down_shot_result(world, guy) is not HitResult.MISS:
            yield Target(collision.hitbox_of(guy), guy)
    for bomb in world.bombs:
        yield Target(collision.hitbox_of(bomb), bomb)
    reach = within + OVERHANG
    for car in world.carriers:
        if car.left - reach < hero.middle < car.right + reach:
            for prop in car.props:
                if prop.takes_down_shot(world.tick):
                    yield Target(car.hitbox_of(prop), prop, car)
    for rear, front in pairwise(world.live_cars):
        near = rear.right - reach < hero.middle < front.left + reach
        if near and uncoupling.may_shoot_coupling(world, hero, rear, front):
            x, y = couplings.coupling_ahead(world, rear)
            across, up = COUPLING_HALF_WIDTH, COUPLING_HALF_HEIGHT
            yield Target(Box(x - across, y - up, x + across, y + up), front)


def _is_in_line(world: WorldState, hero: Hero, box: Box) -> bool:
    """Whether its centre is below him, and some of it is in the column and not under a roof."""
    left, right = max(box.left, hero.middle - HALF_WIDTH), min(box.right, hero.middle + HALF_WIDTH)
    distance = box.top - hero.feet
    if left >= right or (box.top + box.bottom) // 2 < hero.feet:
        return False
    if distance > _range_to_land(world, hero):
        return False
    return any(
        not collision.floor_below(world, x, x + 1, hero.feet, distance - 1, solid_only=True)
        for x in (left, (left + right) // 2, right - 1)
    )


def _water_below(world: WorldState, flood: Flood, hero: Hero) -> Target | None:
    """Open water only: near a floor, a press is meant for a jump."""
    surface = flood.surface_at(hero.middle)
    drop = surface - hero.feet
    if hero.vy < 0 or hero.skips >= len(SKIP_HEIGHTS) or not -HALF_WIDTH < drop <= SKIP_RANGE:
        return None
    if collision.floor_under(world, hero, drop=drop + HALF_WIDTH) or _is_about_to_land(world, hero):
        return None
    left, right = hero.middle - HALF_WIDTH // 2, hero.middle + HALF_WIDTH // 2
    return Target(Box(left, surface, right, surface + 1), flood)


def _range_to_land(world: WorldState, hero: Hero) -> int:
    """Its range, unless the top of a ridge stops it short."""
    tops = (hazard.floor_at(hero.middle) for hazard in world.hazards)
    return min([RANGE, *(top - hero.feet for top in tops if top is not None and top >= hero.feet)])


def _is_about_to_land(world: WorldState, hero: Hero) -> bool:
    """If he goes on as he is going."""
    room = collision.room_beside(world, hero, hero.vx * LANDING_TICKS)
    dx, feet, vy = 0, hero.feet, hero.vy
    for tick in range(1, LANDING_TICKS + 1):
        dx, vy = collision.approach(dx, room, abs(hero.vx)), apply_gravity(vy, apex_hang=True)
        left, right = hero.middle + dx - hero.half_width, hero.middle + dx + hero.half_width
        if vy > 0 and collision.floor_below(world, left, right, feet, vy):
            return True
        for steed in world.steeds[hero.player : hero.player + 1]:
            if vy > 0 and feet + vy >= steed.saddle and not steed.is_stopped:
                return True
        for hazard in world.hazards:
            ground = hazard.floor_at(hero.middle + dx + tick * LAND_SPEED)
            if vy > 0 and ground is not None and hero.feet <= hazard.y and feet + vy >= ground:
                return True
        feet += vy
    return False


def _miss(world: WorldState, hero: Hero, armoured: Target | None) -> None:
    hero.loaded = False
    launch(hero, MISS_IMPULSE)
    if armoured:
        what, end = EventKind.DOWN_SHOT_GLANCED, armoured.hitbox.top
    else:
        reach = _range_to_land(world, hero)
        floor = collision.floor_under(world, hero, drop=reach, solid_only=True)
        what, end = EventKind.DOWN_SHOT_MISSED, hero.feet + (floor.distance if floor else reach)
    world.emit(what, hero.middle, end, hero.facing, player=hero.player)


def _drift_of(world: WorldState, target: Target) -> int:
    """A bounce goes along with its target, or a chain would keep a fast floor's speed for ever."""
    what = target.what
    carrier = what if isinstance(what, Car) else target.car
    if isinstance(what, BadGuy | Bomb) and what.on_ground:
        carrier = world.carrier_of(what)
    return velocity_of(world, carrier)[0] if carrier else 0


def _bounce_height(hero: Hero, target: Target) -> int:
    """In pixels."""
    above = (target.hitbox.top - hero.feet) // SUBPIXELS
    if isinstance(target.what, Flood):
        return max(SKIP_HEIGHTS[hero.skips] - above, LEAST_BOUNCE)
    if hero.chain <= FULL_LINKS:
        return BOUNCE
    return min(max(CHAIN_CEILING - above, LEAST_BOUNCE), BOUNCE)


def _hit(world: WorldState, hero: Hero, target: Target) -> None:
    hero.loaded, hero.chain = True, hero.chain + 1
    hero.drift = _drift_of(world, target)
    launch(hero, impulse_for(_bounce_height(hero, target)))
    hero.skips = hero.skips + 1 if isinstance(target.what, Flood) else 0
    x, y = (target.hitbox.left + target.hitbox.right) // 2, target.hitbox.top
    world.emit(EventKind.DOWN_SHOT_HIT, x, y, hero.facing, amount=hero.chain, player=hero.player)
    steam.add_notch(world, hero)  # first, so that this hit is paid at the new rate
    match target:
        case Target(what=BadGuy() as guy):
            bad_guy_health.wound(world, guy, -hero.facing, guy.down_shot_damage)
        case Target(what=Bomb() as bomb):
            dynamite.detonate(world, bomb, by_hero=True)
        case Target(what=Prop() as prop, car=Car() as car):
            prop.on_down_shot(world, car)
        case Target(what=Flood()):
            world.emit(EventKind.SKIPPED, x, y, hero.facing, player=hero.player)
        case Target(what=Car() as front):
            front.take_aboard(hero)  # the camera is not to stay behind with the car that he left
            uncoupling.cut_behind(world, front, x, y)
