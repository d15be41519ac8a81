"""Stunts: jumps that are steered in the air, by the down-shot, a hook or an updraught.

A stunt is a closed-loop controller. Played on a copy of the world, it writes an ordinary plan,
whose presses are then mistimed like any others.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice, product, repeat
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.bad_guys.mob import Mob
from monorail.rules.buttons import JUMP, LEFT, RIGHT
from monorail.rules.entities import NEVER, Hero
from monorail.rules.gravity import GRAVITY
from monorail.rules.level.terrain import Box
from monorail.rules.props.bouncer import Bouncer
from monorail.rules.props.charge import Charge
from monorail.rules.props.triggers import Switch
from monorail.rules.props.updraught import RISE_SPEED, Updraught, updraught_round
from monorail.rules.rides.hook import ONE, Hook, Swing
from monorail.rules.rides.springboard import Springboard
from monorail.rules.systems import signals
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.movement import AIR_ACCELERATION
from monorail.rules.systems.motion.paths import launcher_of
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds
from monorail.rules.world import World
from monorail.runs.pilot import plans, tuning
from monorail.runs.pilot.navigation.nav_node import awaits_a_blast, in_flight
from monorail.runs.pilot.plans import Plan

LONGEST_FLIGHT = seconds(12)
_PROPS_WITHIN = px(280)
_HEAD_WITHIN = px(80)
_STRAIGHT_OVER = px(8)
_FIRES_AT_A_MOB = px(56)  # over their heads; from higher up, the bounces are too fast to time
_LANDING_BELOW = px(200)
_LET_GO_ANGLES = ONE * 6 // 10, ONE * 3 // 10, ONE * 9 // 10
_RECOIL_SPEEDS = px_per_second(240), 0  # late for length, and at the top for height
_END_OF_SWING = px_per_second(60)
_CLIMB_MEMORY = seconds(3)
_WAITS_FOR_A_TROLLEY = seconds(2)  # in the pilot's belief, an unseen signal is due but never comes
_SIGNS = {RIGHT: 1, LEFT: -1, 0: 0}


class Aim(Enum):
    """What to bounce on next."""

    NOTHING = auto()
    AHEAD = auto()
    HIGHER = auto()
    HEAD = auto()  # a bad guy's


class Flight(NamedTuple):
    direction: int  # RIGHT, LEFT or 0, whenever there is nothing to aim at
    aim: Aim = Aim.NOTHING
    recoil_at: int | None = None  # the speed of fall at which he fires at nothing, for the lift
    let_go_at: int = _LET_GO_ANGLES[0]  # a hook's angle
    stops_over_floor: bool = False

    def buttons(self, world: World) -> int:
        hero = world.heroes[0]
        if isinstance(hero.ride, Swing):
            steer, press = (0, False) if hook_has_further_to_go(world) else self._swing(hero.ride)
        elif awaits_a_blast(world) or _would_leave_low(world, hero):
            steer, press = 0, False
        elif self.aim is not Aim.NOTHING and (drop := _drop_to_mob(world, hero)) is not None:
            is_due = hero.vy >= 0 and drop < _FIRES_AT_A_MOB
            steer, press = self.direction, is_due and bool(down_shot.find_target(world, hero))
        elif target := self._next_target(world, hero):
            steer, press = self._home_on(world, hero, target)
        elif (
            self.stops_over_floor
            and hero.vy >= 0
            and collision.floor_under(world, hero, drop=_LANDING_BELOW)
        ):
            steer, press = 0, False
        else:
            steer = self.direction
            press = self.recoil_at is not None and hero.loaded and hero.vy >= self.recoil_at
        if hero.held & JUMP:  # kept down for the height of a jump, and let up before a new press
            is_rising = hero.vy < 0 and not (hero.launched or hero.ride)
            return steer | JUMP if is_rising and not press else steer
        return steer | JUMP if press else steer

    def _swing(self, swing: Swing) -> tuple[int, bool]:
        sign = _SIGNS[self.direction] or 1
        angle, speed = swing.angle * sign, swing.speed * sign
        far_enough = angle >= self.let_go_at or (angle > 0 and speed < _END_OF_SWING)
        return (RIGHT if swing.speed > 0 else LEFT), speed > 0 and far_enough

    def _next_target(self, world: World, hero: Hero) -> Box | None:
        if self.aim is Aim.NOTHING:
            return None
        apex = hero.feet - min(hero.vy, 0) ** 2 // (2 * GRAVITY)
        below = [box for box in _hitboxes(world, self.aim) if (box.top + box.bottom) // 2 > apex]
        if self.aim is Aim.HIGHER:
            last = _highest_bounce(world)
            higher = (box for box in below if last is None or box.top < last)
            return min(higher, key=lambda box: box.top, default=None)
        sign = _SIGNS[self.direction]
        ahead = (box for box in below if _offset(hero, box) * sign > -down_shot.HALF_WIDTH)
        return min(ahead, key=lambda box: abs(_offset(hero, box)), default=None)

    def _home_on(self, world: World, hero: Hero, target: Box) -> tuple[int, bool]:
        """Steer over it, and fire. On the way, the recoil keeps him from dropping below it."""
        offset, drop = _offset(hero, target), target.top - hero.feet
        in_passing = self.aim is not Aim.HIGHER and drop <= down_shot.RANGE
        is_low = hero.vy > 0 and drop < tuning.COMFORTABLE_BOUNCE
        if abs(offset) <= (2 if is_low else 1) * _STRAIGHT_OVER + abs(hero.vx):
            press = (in_passing or hero.vy >= 0) and bool(down_shot.find_target(world, hero))
        else:
            press = hero.loaded and hero.vy > 0 and _needs_the_recoil(hero, offset, drop)
        if in_passing:
            return self.direction, press
        offset -= hero.vx * abs(hero.vx) // (2 * AIR_ACCELERATION)  # where he would stop
        return (0 if abs(offset) <= _STRAIGHT_OVER else RIGHT if offset > 0 else LEFT), press


class Stunt(NamedTuple):
    takeoff: Plan
    flight: Flight


Move = Plan | Stunt


def buttons_for(move: Move, world: World) -> Iterator[int]:
    """For each tick of a world that the caller steps. It never ends."""
    if not isinstance(move, Stunt):
        return plans.buttons_by_tick(move)
    return _perform(move, world)


def script_of(move: Move) -> Plan:
    """The part of it that is fixed in advance."""
    return move.takeoff if isinstance(move, Stunt) else move


def after(first: tuple[int, int], move: Move) -> Move:
    """The move, with a step before it."""
    return (
        move._replace(takeoff=(first, *move.takeoff)) if isinstance(move, Stunt) else (first, *move)
    )


def stunts_with_props(world: World, direction: int) -> list[Stunt]:
    """Those that use what hangs or lies near the hero; none if there is nothing."""
    kinds = _kinds_near(world)
    takeoffs = _takeoffs(direction)
    found = [Stunt(*each) for each in product(takeoffs, flights(world, direction))] if kinds else []
    if Charge in kinds or _is_a_mover_to_be_thrown(world):
        approaches = (), ((direction | JUMP, 16),), ((direction | JUMP, 4),)
        rides = (Flight(direction, stops_over_floor=stops) for stops in (False, True))
        found[:0] = [Stunt(takeoff, flight) for flight, takeoff in product(rides, approaches)]
    if Springboard in kinds:
        onto_it = ((direction, 12),), ((direction | JUMP, 4), (direction, 16))
        onward = [flight for way in (RIGHT, LEFT, 0) for flight in flights(world, way)]
        found += [Stunt(*each) for each in product(onto_it, onward)]
    return found


def hook_has_further_to_go(world: World) -> bool:
    """Whether the hook that he holds is carrying him up the train, or is about to."""
    carrier = world.carrier_of(world.heroes[0])
    if not (carrier and carrier.number and carrier.plan.path):
        return False
    due = signals.due_at(world, carrier.plan.tags, carrier.index)
    is_due = carrier.travelled <= 0 <= due <= world.tick + _WAITS_FOR_A_TROLLEY
    return carrier.vx > 0 or (is_due and carrier.plan.path.points[-1][0] > 0)


def recoil_jumps(direction: int) -> list[Stunt]:
    recoils = [Flight(direction, recoil_at=speed) for speed in _RECOIL_SPEEDS]
    return [Stunt(*each) for each in product(_takeoffs(direction), recoils)]


def jumps_onto_heads(direction: int) -> list[Stunt]:
    flight = Flight(direction, Aim.HEAD, recoil_at=_RECOIL_SPEEDS[0])
    return [Stunt(takeoff, flight) for takeoff in _takeoffs(direction)]


def is_head_ahead(world: World) -> bool:
    """Whether the hero is flying over a bad guy, or is about to."""
    hero = world.heroes[0]
    return world.level.down_shot and any(
        0 < guy.middle - hero.middle < _HEAD_WITHIN and 0 < guy.feet - hero.feet < down_shot.RANGE
        for guy in world.live_bad_guys
    )


def flights(world: World, direction: int) -> list[Flight]:
    """The ways to go on from mid-air, the plainest first."""
    kinds = _kinds_near(world)
    aims = (Aim.AHEAD, Aim.HIGHER) if kinds & {Bouncer, Switch} else (Aim.AHEAD,)
    angles = _LET_GO_ANGLES if Hook in kinds else _LET_GO_ANGLES[:1]
    recoils = _RECOIL_SPEEDS if world.level.down_shot else ()
    endings = [(None, False), (None, True), *((speed, False) for speed in recoils)]
    return [
        Flight(direction, aim if world.level.down_shot else Aim.NOTHING, recoil, angle, stops)
        for (recoil, stops), aim, angle in product(endings, aims, angles)
    ]


def _takeoffs(direction: int) -> list[Plan]:
    leap = (direction | JUMP, 16)
    return [(leap,), ((direction, 6), leap), ((JUMP, 14),)]


def _perform(stunt: Stunt, world: World) -> Iterator[int]:
    if stunt.takeoff:
        yield from islice(plans.buttons_by_tick(stunt.takeoff), plans.duration(stunt.takeoff))
    while True:
        buttons = stunt.flight.buttons(world) if in_flight(world) else stunt.flight.direction
        changed = buttons != world.heroes[0].held & (LEFT | RIGHT | JUMP)
        yield from repeat(buttons, tuning.MIN_TICKS_BETWEEN_CHANGES if changed else 1)


def _kinds_near(world: World) -> set[type]:
    x = world.heroes[0].middle
    mobs = (guy for guy in world.live_bad_guys if isinstance(guy, Mob))
    return {type(mob) for mob in mobs if abs(mob.middle - x) < _PROPS_WITHIN} | {
        type(prop)
        for car in world.carriers
        for prop in car.props
        if isinstance(prop, Bouncer | Switch | Hook | Springboard | Charge | Updraught)
        and abs(car.left + prop.x - x) < _PROPS_WITHIN
    }


def _drop_to_mob(world: World, hero: Hero) -> int | None:
    """How far he is above its heads; None unless he is over one."""
    for guy in world.live_bad_guys:
        is_near = abs(guy.middle - hero.middle) < guy.half_width + down_shot.HALF_WIDTH
        if is_near and isinstance(guy, Mob) and guy.men and guy.feet > hero.feet:
            return guy.feet - guy.height - hero.feet
    return None


def _is_a_mover_to_be_thrown(world: World) -> bool:
    x = world.heroes[0].middle
    near = (mover for mover in world.live_movers if abs(mover.left - x) < _PROPS_WITHIN)
    return any(launcher_of(world, mover) for mover in near)


def _hitboxes(world: World, aim: Aim) -> list[Box]:
    hero = world.heroes[0]
    if aim is Aim.HEAD:
        boxes = [collision.hitbox_of(guy) for guy in world.live_bad_guys]
    else:
        boxes = [
            car.hitbox_of(prop)
            for car in world.carriers
            for prop in car.props
            if isinstance(prop, Bouncer | Switch | Charge) and prop.takes_down_shot(world.tick)
        ]
    return [box for box in boxes if abs(_offset(hero, box)) < _PROPS_WITHIN]


def _highest_bounce(world: World) -> int | None:
    """The top of the highest bouncer that he has just hit."""
    tops = (
        car.hitbox_of(prop).top
        for car in world.carriers
        for prop in car.props
        if isinstance(prop, Bouncer) and prop.used_at != NEVER
        if world.heroes[0].chain and world.tick - prop.used_at < _CLIMB_MEMORY
    )
    return min(tops, default=None)


def _would_leave_low(world: World, hero: Hero) -> bool:
    """Whether he would run out of an updraught's side before it had carried him to its top."""
    draught = updraught_round(world, hero)
    if draught is None:
        return False
    room = draught.right - hero.middle if hero.facing > 0 else hero.middle - draught.left
    is_well_in = min(hero.middle - draught.left, draught.right - hero.middle) > _STRAIGHT_OVER
    return is_well_in and (hero.feet - draught.top) * RUN_SPEED > room * RISE_SPEED


def _offset(hero: Hero, box: Box) -> int:
    return (box.left + box.right) // 2 - hero.middle


def _needs_the_recoil(hero: Hero, offset: int, drop: int) -> bool:
    """Whether he would reach a target too low, and this is the last good moment for a lift."""
    ticks = (abs(offset) - _STRAIGHT_OVER) // max(abs(hero.vx), RUN_SPEED)
    fall = hero.vy * ticks + GRAVITY * ticks * ticks // 2
    ticks_to_spare = ticks - down_shot.RECOVERY_TICKS
    return fall > drop and ticks_to_spare > 0 and (ticks_to_spare < 6 or drop < _STRAIGHT_OVER)
