"""In the saddle of a steed. Jump takes the next hurdle or leap, or else leaves the saddle."""

from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.buttons import DOWN, JUMP, UP
from monorail.rules.entities import NEVER, Hero, HeroRide
from monorail.rules.entities.steed import Gait, Steed
from monorail.rules.events import EventKind
from monorail.rules.gallop import vault
from monorail.rules.gallop.lineside import GALLOP_SPEED, Hurdle, Lineside, Ravine, Stampede
from monorail.rules.gravity import impulse_for
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.hero.movement import JUMP_BUFFER_TICKS, steering
from monorail.rules.systems.hero.steam import FULL_STEAM
from monorail.rules.units import LAND_SPEED, TOP_SPEED, px, px_per_second

ACCELERATION = px_per_second(20)
SPEED_PER_NOTCH = (TOP_SPEED - GALLOP_SPEED) // FULL_STEAM
PAST_THE_ENDS = px(120)  # of the train: she goes no further
HOP = impulse_for(60)
TAKES_OFF_WITHIN = 30  # ticks of a hurdle or a brink: a hop from there still clears it
LEAP_SPEED = TOP_SPEED
LANDS_BEYOND = px(96)  # the place of a ravine's end


@dataclass(frozen=True, slots=True)
class Astride(HeroRide):
    """This moves her along, and gallop/steeds.py up and down."""

    kind = vault.KIND
    outside = True

    def update(self, world: WorldState, hero: Hero) -> None:
        steed = world.steeds[hero.player]
        _steer(world, hero, steed)
        hero.jump_buffer_ticks = (
            JUMP_BUFFER_TICKS if hero.pressed & JUMP else max(hero.jump_buffer_ticks - 1, 0)
        )
        is_landing = steed.gait is Gait.HOP and steed.vy > 0  # the press can wait for the ground
        if hero.jump_buffer_ticks and not is_landing:
            hero.jump_buffer_ticks = 0
            _jump(world, hero, steed)


def next_to_jump(world: WorldState, steed: Steed, ticks: int) -> Lineside | None:
    """A hurdle or a ravine that she will be at within that time, and can jump."""
    reach = ticks * (LAND_SPEED + max(steed.vx, 0))
    for each in world.hazards:
        if 0 < each.left - steed.middle <= reach:
            if isinstance(each, Hurdle) and each.smashed_at == NEVER:
                return each
            if isinstance(each, Ravine) and each.is_for_leaping:
                return each
    return None


def should_jump(world: WorldState, steed: Steed) -> bool:
    """Whether anything is so near that a press of Jump now is neither early nor late."""
    for each in world.hazards if steed.gait is Gait.GALLOP else ():
        speed = GALLOP_SPEED if isinstance(each, Stampede) else LAND_SPEED + max(steed.vx, 0)
        if isinstance(each, Lineside) and 0 < each.left - steed.middle <= TAKES_OFF_WITHIN * speed:
            return True
    return False


def take_off(world: WorldState, steed: Steed, over: Lineside) -> None:
    if isinstance(over, Ravine):
        end = max(over.span[1], steed.middle + (over.left + over.length - steed.middle) // 3)
        steed.gait, steed.leap = Gait.LEAP, (steed.middle, end + LANDS_BEYOND)
        what = EventKind.STEED_LEAPT
    else:
        steed.gait, steed.vy, what = Gait.HOP, -HOP, EventKind.STEED_HOPPED
    world.emit(what, steed.middle, steed.feet, 1, source=vault.KIND)


def _steer(world: WorldState, hero: Hero, steed: Steed) -> None:
    steer = steering(hero)
    hero.facing, hero.ducking = steer or hero.facing, bool(hero.held & DOWN)
    hero.aiming_up = bool(hero.held & UP) and not hero.ducking
    if steed.gait is Gait.LEAP:
        hero.vx = LEAP_SPEED
    elif steer or not (hero.ducking or hero.aiming_up):  # he can do either with no third key
        speed = GALLOP_SPEED + hero.steam * SPEED_PER_NOTCH
        hero.vx = collision.approach(hero.vx, steer * speed, ACCELERATION)
    steed.vx = _within_the_train(world, hero, limit_move(world, hero, hero.vx))
    steed.middle = hero.middle = hero.middle + steed.vx
    behind = (car.index for car in reversed(world.live_cars) if car.left <= hero.middle)
    hero.car = next(behind, hero.car)


def _within_the_train(world: WorldState, hero: Hero, dx: int) -> int:
    if dx < 0:
        return min(max(dx, px(world.level.cars[0].x) - PAST_THE_ENDS - hero.middle), 0)
    if world.level.endless:
        return dx
    return max(min(dx, px(world.level.cars[-1].span[1]) + PAST_THE_ENDS - hero.middle), 0)


def _jump(world: WorldState, hero: Hero, steed: Steed) -> None:
    if steed.gait is Gait.GALLOP and (over := next_to_jump(world, steed, TAKES_OFF_WITHIN)):
        take_off(world, steed, over)
        return
    vault.spring(world, hero, vault.IMPULSE + max(-steed.vy, 0) // 2)
    world.emit_from(hero, EventKind.JUMPED)
