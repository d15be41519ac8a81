"""Swimming. A hero is a cork: under water he falls upward, and can run on a ceiling.

Jump always pushes off from where he has come to rest: up from the surface, or down from a ceiling.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import isqrt

from monorail.rules import collision, rails
from monorail.rules.buttons import DOWN, JUMP, UP
from monorail.rules.entities import Hero, HeroRide
from monorail.rules.entities.flood import Flood
from monorail.rules.events import EventKind
from monorail.rules.flood.marker import FLOOD
from monorail.rules.gravity import impulse_for
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero import health
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.movement import COYOTE_TICKS, GROUND_ACCELERATION, steering
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.units import RUN_SPEED, SUBPIXELS, px, px_per_second, px_per_second_squared

DRAUGHT = px(16)  # of a hero who floats; in less water than this he wades
BUOYANCY = px_per_second_squared(1080)
TOP_RISE_SPEED = px_per_second(450)
DEEPEST_PLUNGE = px(144)
POPS_OUT_FROM = px_per_second(300)  # rising slower than this, he stays at the surface
HIGHEST_POP = 120  # pixels
SWIM_SPEED, SWIM_ACCELERATION = px_per_second(130), px_per_second(9)
DIVE_SPEED = px_per_second(150)
KICK = px_per_second(345)  # down from a ceiling
LEAP, TOSS = impulse_for(64), impulse_for(88)
JUMP_BUFFER_TICKS = 16  # long, since a press made while he is bobbing up should count
GROWL_TICKS = 36  # before the alligator bites
CEILING_WITHIN = px(96)  # of his head, for him to turn his feet to it


class Stroke(StrEnum):
    TREADING = auto()  # at the surface
    PLUNGING = auto()
    ON_CEILING = auto()
    OFF_CEILING = auto()  # upside down, from coming under one until he reaches the surface


@dataclass(frozen=True, slots=True)
class Swim(HeroRide):
    kind = FLOOD.name
    survives_a_push = True

    stroke: Stroke = Stroke.PLUNGING

    @property
    def is_at_rest(self) -> bool:
        return self.stroke in (Stroke.TREADING, Stroke.ON_CEILING)

    def is_upside_down(self) -> bool:
        return self.stroke in (Stroke.ON_CEILING, Stroke.OFF_CEILING)

    def update(self, world: WorldState, hero: Hero) -> None:
        assert world.flood, "a flood never goes away"
        self._swim_along(world, world.flood, hero)
        afloat = world.flood.surface_at(hero.middle) + DRAUGHT
        hero.jump_buffer_ticks = (
            JUMP_BUFFER_TICKS if hero.pressed & JUMP else max(hero.jump_buffer_ticks - 1, 0)
        )
        if hero.jump_buffer_ticks and self.stroke is Stroke.TREADING:
            _leave(world, hero, LEAP)
        elif self.stroke is Stroke.TREADING and not hero.held & DOWN:
            self._tread(world, hero, afloat)
        else:
            self._bob_up(world, hero, afloat)

    def _swim_along(self, world: WorldState, flood: Flood, hero: Hero) -> None:
        steer = steering(hero)
        hero.facing = steer or hero.facing
        hero.aiming_up = bool(hero.held & UP) and not self.is_upside_down()
        if self.is_upside_down():  # indoors, out of the current
            speed = steer * (RUN_SPEED + hero.steam * SPEED_PER_NOTCH)
            hero.vx = collision.approach(hero.vx, speed, GROUND_ACCELERATION)
        else:
            speed = steer * SWIM_SPEED - flood.current
            hero.vx = collision.approach(hero.vx, speed, SWIM_ACCELERATION)
        if not collision.slide(world, hero, limit_move(world, hero, hero.vx)):
            hero.vx = 0
        keep_to_car(world, hero)

    def _tread(self, world: WorldState, hero: Hero, afloat: int) -> None:
        wanted = afloat - hero.feet
        floor = collision.floor_under(world, hero, drop=wanted) if wanted > 0 else None
        if floor or afloat >= rails.fatal_depth(world, hero.middle):  # the water has run out
            hero.ride = None
            return
        hero.feet += collision.room_vertically(world, hero, wanted)
        if hero.feet > afloat:
            hero.ride = replace(self, stroke=Stroke.ON_CEILING)

    def _bob_up(self, world: WorldState, hero: Hero, afloat: int) -> None:
        is_on_ceiling = self.stroke is Stroke.ON_CEILING
        hero.coyote_ticks = COYOTE_TICKS if is_on_ceiling else max(hero.coyote_ticks - 1, 0)
        if hero.jump_buffer_ticks and hero.coyote_ticks:
            hero.vy, hero.jump_buffer_ticks, hero.coyote_ticks = KICK, 0, 0
            world.emit_from(hero, EventKind.PUSHED_OFF)
        elif hero.held & DOWN and not self.is_upside_down():
            hero.vy = collision.approach(hero.vy, DIVE_SPEED, 2 * BUOYANCY)
        else:
            hero.vy = max(hero.vy - BUOYANCY, -TOP_RISE_SPEED)
        bed = max(rails.fatal_depth(world, hero.middle) - hero.feet, 0)
        dy = collision.room_vertically(world, hero, min(hero.vy, bed))
        hero.feet += dy
        if hero.feet <= afloat:
            self._surface(world, hero, afloat)
            return
        stroke = Stroke.PLUNGING
        if hero.vy < 0 and dy != hero.vy:
            stroke = Stroke.ON_CEILING
        elif self.is_upside_down() or _has_ceiling(world, hero, afloat):
            stroke = Stroke.OFF_CEILING
        if dy != hero.vy:
            hero.vy = 0
        if stroke is not self.stroke:
            hero.ride = replace(self, stroke=stroke)

    def _surface(self, world: WorldState, hero: Hero, afloat: int) -> None:
        if -hero.vy >= POPS_OUT_FROM:
            _leave(world, hero, impulse_for(HIGHEST_POP * hero.vy**2 // TOP_RISE_SPEED**2))
        else:
            hero.vy, hero.ride = 0, replace(self, stroke=Stroke.TREADING)
            self._tread(world, hero, min(afloat, hero.feet + TOP_RISE_SPEED))


def soak(world: WorldState, flood: Flood, hero: Hero) -> None:
    """Start a hero swimming once he is out of his depth, and let the alligator come for him."""
    surface = flood.surface_at(hero.middle)
    is_deep = hero.feet > surface + DRAUGHT and hero.vy >= 0
    if is_deep and not (hero.ride and (hero.ride.outside or hero.ride.hidden or is_swimming(hero))):
        _plunge(world, hero, surface)
    if hero.on_ground or hero.climbing or hero.ride:
        hero.apex, hero.skips = hero.feet, 0
    else:
        hero.apex = min(hero.apex, hero.feet)
    is_safe = hero.ride and (not is_swimming(hero) or hero.ride.is_upside_down())
    if hero.on_ground or is_safe or not flood.bites_after:
        hero.wet_ticks = 0
    elif hero.ride or hero.wet_ticks:  # a leap gains no time unless it lands
        hero.wet_ticks += 1
        if hero.wet_ticks == max(flood.bites_after - GROWL_TICKS, 1):
            _splash(world, hero, EventKind.ROARED, surface)
        if hero.wet_ticks >= flood.bites_after and hero.ride and not hero.invulnerable_ticks:
            _bite(world, hero, surface)


def is_swimming(hero: Hero) -> bool:
    return isinstance(hero.ride, Swim)


def keep_to_car(world: WorldState, hero: Hero) -> None:
    """He counts as being on the car that he is over, and so lights its fuse."""
    hero.mover = 0
    for car in world.live_cars:
        if car.left <= hero.middle or car is world.live_cars[0]:
            hero.car = car.index


def _plunge(world: WorldState, hero: Hero, surface: int) -> None:
    """The longer his fall, the deeper he goes. A plain jump is only a ducking."""
    fall = 0 if hero.on_ground or hero.climbing or hero.ride else max(hero.feet - hero.apex, 0)
    depth = min(max(fall // 4, fall - px(96)), DEEPEST_PLUNGE)
    hero.vy = isqrt(2 * BUOYANCY * depth)
    if hero.vy < POPS_OUT_FROM:  # a belly flop
        hero.vx //= 2
    hero.ride, hero.loaded, hero.launched = Swim(world.tick), True, False
    hero.on_ground = hero.climbing = hero.ducking = hero.was_on_loose_car = False
    hero.chain = hero.coyote_ticks = hero.knockback = hero.drift = 0
    keep_to_car(world, hero)
    _splash(world, hero, EventKind.SPLASHED, surface, depth)


def _leave(world: WorldState, hero: Hero, impulse: int) -> None:
    hero.ride, hero.jump_buffer_ticks, hero.vy = None, 0, 0
    launch(hero, impulse)
    _splash(world, hero, EventKind.SURFACED, hero.feet - DRAUGHT)


def _bite(world: WorldState, hero: Hero, surface: int) -> None:
    hero.wet_ticks = 0
    _splash(world, hero, EventKind.BITTEN, max(surface, hero.feet - hero.height))
    health.hurt_hero(world, hero, 1, Outcome.BEATEN, FLOOD.name)
    if hero.ride and hero.feet <= surface + 3 * DRAUGHT:
        hero.vx = RUN_SPEED // 2
        _leave(world, hero, TOSS)


def _has_ceiling(world: WorldState, hero: Hero, afloat: int) -> bool:
    """Whether he would come up against one, soon and before he reached the surface."""
    rise = min(CEILING_WITHIN, hero.feet - afloat)
    return collision.headroom(world, hero, rise) < rise


def _splash(world: WorldState, hero: Hero, what: EventKind, y: int, depth: int = 0) -> None:
    pixels, player = depth // SUBPIXELS, hero.player
    world.emit(what, hero.middle, y, hero.facing, amount=pixels, source=FLOOD.name, player=player)
