"""The steeds: each keeps under her hero while he is aboard, and catches him when he comes down.

A ravine or a stampede stops her at its near side, and she is found waiting at its far side.
"""

from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.buttons import DOWN
from monorail.rules.entities import BESIDE_THE_TRAIN, NEVER, Car, Hero, Prop
from monorail.rules.entities.steed import Gait, Steed
from monorail.rules.events import EventKind
from monorail.rules.gallop import saddle, vault
from monorail.rules.gallop.lineside import Hurdle, Ravine, Stampede, Washing
from monorail.rules.gallop.saddle import Astride
from monorail.rules.gravity import apply_gravity
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.rides import boarding
from monorail.rules.rides.horse import CLIMB_SPEED, ground_at
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.units import LAND_SPEED, TOP_SPEED, px

STEED = ThingClass(
    vault.KIND,
    "From here on, each hero has a horse that keeps under him and catches him.",
    16,
    16,
    hangs=True,
    since_format=2,
)
COMES_WITHIN = px(48)  # of her marker
COMES_FROM = px(64)  # behind the screen
EASING_DIVISOR, FASTEST = 4, 3 * TOP_SPEED
CATCHES_WITHIN = px(48)
NOSE, TAIL = px(20), px(24)  # from her middle to a brink that she stands at
SEEN_BEHIND = px(460)  # once her hero is this far past her, she is off screen
HOPS_BY_HERSELF_WITHIN = 16  # ticks
CLEARS_A_HURDLE = px(20)
LEAP_HEIGHTS = px(72), px(192)  # the least and the most


@dataclass(frozen=True, slots=True)
class SteedMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        if any(hero.middle > car.left + self.x - COMES_WITHIN for hero in world.living_heroes):
            car.replace_prop(self, None)
            if not world.steeds:
                x = world.camera.left - COMES_FROM
                world.steeds = [Steed(x, ground_at(world, x)) for _ in world.heroes]


def start_with_steeds(world: WorldState) -> None:
    """If the ride begins at a marker or past one. A hero with no floor begins in the saddle."""
    first, cars = world.heroes[0], world.level.cars
    plans = (*(cars[index] for index in range(first.car + 1)), *world.level.movers)
    markers = (plan.x + each.x for plan in plans for each in plan.spawns if each.kind == STEED.name)
    if any(first.middle > px(x) - COMES_WITHIN for x in markers):
        for hero in world.heroes:
            hero.middle -= 0 if hero.on_ground else hero.player * CATCHES_WITHIN
            world.steeds.append(steed := Steed(hero.middle, ground_at(world, hero.middle)))
            if not collision.floor_under(world, hero, drop=steed.feet - hero.feet):
                _seat(world, hero, steed)


def update_steeds(world: WorldState) -> None:
    for player, steed in enumerate(world.steeds):
        if not world.living_heroes:
            _go_on_alone(world, steed)
            continue
        hero = world.heroes[player]
        is_ridden = isinstance(hero.ride, Astride)
        if steed.gait is Gait.LEAP:
            _fly(world, steed, hero)
        else:
            _gallop(world, steed, world.living_heroes[0] if hero.death else hero, is_ridden)
        if isinstance(hero.ride, Astride):
            hero.feet, hero.vy = steed.saddle, steed.vy
        elif not (hero.death or steed.is_stopped):
            _receive(world, steed, hero)


def _go_on_alone(world: WorldState, steed: Steed) -> None:
    """Once the ride is over."""
    if steed.is_stopped:
        steed.middle, steed.vx = steed.middle + min(steed.vx, 0), min(steed.vx, 0)
    else:
        steed.vx = 0
        _rise_or_fall(world, steed)


def _gallop(world: WorldState, steed: Steed, hero: Hero, is_ridden: bool) -> None:
    for each in world.hazards:
        is_there = each.left - NOSE <= hero.middle < each.left + each.length + TAIL
        if is_there and isinstance(each, Ravine | Stampede):
            _meet_barrier(world, steed, hero, each, is_ridden)
            return
    if steed.is_stopped:
        steed.gait = Gait.GALLOP
    if not is_ridden:
        _follow(steed, hero)
        over = saddle.next_to_jump(world, steed, HOPS_BY_HERSELF_WITHIN)
        if isinstance(over, Hurdle) and steed.gait is Gait.GALLOP:
            saddle.take_off(world, steed, over)
    _rise_or_fall(world, steed)
    _meet_obstacles(world, steed, hero if is_ridden else None)


def _follow(steed: Steed, hero: Hero) -> None:
    """She makes for where he is going, and so is under him while he keeps his speed."""
    lead = (hero.vx + hero.drift) * (EASING_DIVISOR - 1)
    steed.vx = min(max((hero.middle + lead - steed.middle) // EASING_DIVISOR, -FASTEST), FASTEST)
    steed.middle += steed.vx


def _rise_or_fall(world: WorldState, steed: Steed) -> None:
    ground = ground_at(world, steed.middle)
    if steed.gait is Gait.GALLOP:
        steed.feet = collision.approach(steed.feet, ground, CLIMB_SPEED)
        return
    steed.feet += steed.vy
    steed.vy = apply_gravity(steed.vy, apex_hang=True)
    if steed.feet >= ground:
        _land(world, steed)


def _land(world: WorldState, steed: Steed) -> None:
    steed.gait, steed.feet, steed.vy = Gait.GALLOP, ground_at(world, steed.middle), 0
    world.emit(EventKind.STEED_LANDED, steed.middle, steed.feet, 1, source=STEED.name)


def _meet_obstacles(world: WorldState, steed: Steed, rider: Hero | None) -> None:
    for each in world.hazards:
        if not 0 <= steed.middle - each.left < LAND_SPEED + max(steed.vx, 0):
            continue
        if isinstance(each, Washing):
            steed.washings += 1
        is_too_low = steed.feet > each.y - CLEARS_A_HURDLE
        if is_too_low and isinstance(each, Hurdle) and each.smashed_at == NEVER:
            each.smashed_at = world.tick
            world.emit(EventKind.CRATE_BROKE, each.left, each.y, source=each.kind)
            if rider:
                hurt_hero(world, rider, 0, Outcome.STRUCK, each.kind)


def _meet_barrier(
    world: WorldState, steed: Steed, hero: Hero, barrier: Ravine | Stampede, is_ridden: bool
) -> None:
    """A rider who has not jumped loses a heart, and is thrown unless she leaps."""
    came_with_her = hero.mover == BESIDE_THE_TRAIN and not steed.is_stopped
    if isinstance(barrier, Ravine) and barrier.is_for_leaping and came_with_her:
        saddle.take_off(world, steed, barrier)
    else:
        _stop_at(world, steed, barrier, hero.middle)
        if is_ridden:
            vault.throw(world, hero, barrier.kind)
    if is_ridden:
        hurt_hero(world, hero, 0, Outcome.STRUCK, barrier.kind)


def _stop_at(world: WorldState, steed: Steed, barrier: Ravine | Stampede, hero_x: int) -> None:
    near, far = barrier.left - NOSE, barrier.left + barrier.length + TAIL
    if not steed.is_stopped:
        world.emit(EventKind.STEED_BALKED, near, barrier.y, 1, source=STEED.name)
    is_near = hero_x - near < min(SEEN_BEHIND, far - hero_x)
    steed.gait, steed.middle = (Gait.BALK, near) if is_near else (Gait.WAIT, far)
    steed.feet, steed.vy = barrier.y, 0
    steed.vx = -LAND_SPEED if isinstance(barrier, Ravine) else 0


def _fly(world: WorldState, steed: Steed, hero: Hero) -> None:
    """She keeps under a hero who has sprung from her back."""
    if hero.death or hero.mover != BESIDE_THE_TRAIN:
        steed.vx = saddle.LEAP_SPEED
        steed.middle += steed.vx
    elif not isinstance(hero.ride, Astride):
        hero.vx = max(hero.vx, saddle.LEAP_SPEED)
        _follow(steed, hero)
    height = min(max(steed.span // 4, LEAP_HEIGHTS[0]), LEAP_HEIGHTS[1])
    feet = ground_at(world, steed.middle) - steed.arc(height)
    steed.feet, steed.vy = feet, feet - steed.feet
    if steed.middle >= steed.leap[1]:
        _land(world, steed)


def _receive(world: WorldState, steed: Steed, hero: Hero) -> None:
    """He may dive for the saddle, by Down and Jump, or fall into it."""
    if abs(hero.middle - steed.middle) > CATCHES_WITHIN or hero.on_ground or hero.climbing:
        return
    if hero.ride and not isinstance(hero.ride, vault.Vault):
        return
    if hero.feet >= steed.saddle and hero.vy > steed.vy:
        _seat(world, hero, steed)
    elif hero.held & DOWN and not hero.ride and _has_just_jumped(world, hero):
        hero.ride, hero.vy = vault.Vault(world.tick, dives=True), 0


def _has_just_jumped(world: WorldState, hero: Hero) -> bool:
    return any(e.what is EventKind.JUMPED and e.player == hero.player for e in world.events)


def _seat(world: WorldState, hero: Hero, steed: Steed) -> None:
    """A press of Jump as he came down still counts."""
    buffered = hero.jump_buffer_ticks
    boarding.take(world, hero, Astride(world.tick))
    hero.mover, hero.was_on_loose_car, hero.jump_buffer_ticks = BESIDE_THE_TRAIN, False, buffered
    hero.feet, hero.vy, hero.drift, steed.middle = steed.saddle, steed.vy, 0, hero.middle
    hero.chain = 0
