"""The balloon's second and third phases, where it has loads to hoist.

In the second, the loads are a ladder. He stokes the fire when a hero is on the top one, and then
turns the order over. In the third the hero is on the envelope, and he stabs up through it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from monorail.rules.bosses import balloon_anchor as anchor
from monorail.rules.bosses import balloon_envelope as envelope
from monorail.rules.bosses.balloon_states import BalloonState
from monorail.rules.bosses.boss import fight_bounds, floor_height_under
from monorail.rules.entities import Car, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.systems.motion import paths
from monorail.rules.units import px, px_per_second, seconds

if TYPE_CHECKING:
    from monorail.rules.bosses.balloon import Balloon

FIRST_STEP = px(40)  # from the roof to the lowest load
CLIMB_PER_STOKE, HIGHEST_CLIMB = px(130), px(520)
DRIFT_SPEED, DART_SPEED = px_per_second(90), px_per_second(135)
DART = px(76)  # to either side of the middle
NEAR_THE_BASKET = px(20)  # below the top load
SEEN_ABOVE_FEET = px(30)
HOVER_TICKS, HAUL_TICKS, SWELL_TICKS = seconds(0.9), seconds(0.6), seconds(1)
PROD_TICKS, JAB_TICKS, PATCH_TICKS = seconds(0.65), seconds(0.6), seconds(2.4)
LEAN_TICKS, DART_TICKS = seconds(0.5), seconds(1.1)
PIKE_HALF_WIDTH, PIKE_HEIGHT = px(6), px(78)
PRODS_WITHIN = px(60)  # of the crown's middle
PATCH_HALF_WIDTH = px(20)
STAMP_DAMAGE = 2

_PROD, _PATCH, _LEAN = BalloonState.PROD, BalloonState.PATCH, BalloonState.LEAN
ON_TOP = (_PROD, _PATCH, _LEAN, _PROD, _PROD, _PATCH, _LEAN)


def loads_in_reach(world: WorldState) -> list[Car]:
    """The shortest rope first."""
    left, right = fight_bounds(world)
    loads = (each for each in world.live_movers if each.plan.hoisted and each.coupled)
    near = (each for each in loads if each.left < right and each.right > left)
    return sorted(near, key=lambda load: load.plan.rope)


def shake_loads(world: WorldState) -> None:
    for load in loads_in_reach(world):
        paths.warn(world, load)


def update(boss: Balloon, world: WorldState) -> None:
    _fly(boss, world)
    anchor.update(boss, world)
    if boss.is_swollen:
        _meet_heroes(boss, world)
    if boss.state is BalloonState.JAB:
        x, y = hole(boss)
        pike = x - PIKE_HALF_WIDTH, y - PIKE_HEIGHT, x + PIKE_HALF_WIDTH, y
        hurt_heroes_in(world, pike, 0, Outcome.STRUCK, boss.kind)
    is_open = boss.state in (BalloonState.STOKE, BalloonState.PATCH)
    if boss.health and (not boss.timer or (is_open and boss.health <= boss.closes_at)):
        _choose_next_state(boss, world)


def next_step(world: WorldState, floor: int, ticks: int) -> tuple[int, int] | None:
    """Where the middle of the next load above that floor will be in so many ticks."""
    above = [
        load for load in world.live_movers if load.lifted and load.top < floor - FIRST_STEP // 2
    ]
    if not above:
        return None
    load = max(above, key=lambda load: load.top)
    path = load.plan.path
    to_go = path.offset(max(load.travelled, 0) + ticks)[0] - load.path_x if path else 0
    return (load.left + load.right) // 2 + to_go, load.top


def way_up(boss: Balloon, world: WorldState, hero: Hero) -> tuple[int, int] | None:
    """The next load above him, and after the top one the swollen balloon's basket."""
    if hero.ride or hero.feet < boss.feet or boss.state in (BalloonState.STOKE, BalloonState.HAUL):
        return None
    step = next_step(world, floor_height_under(world, hero, hero.feet), 0)
    return step or ((boss.middle, boss.feet) if boss.is_swollen else None)


def hole(boss: Balloon) -> tuple[int, int]:
    """On the map: where the pike comes through."""
    return boss.middle + boss.hole_at, boss.feet - envelope.height_at(boss.hole_at)


def attack_place(boss: Balloon, world: WorldState) -> tuple[int, int, int]:
    """The left and right of where to be, and the y to be at or above."""
    x, reach, y = boss.middle, boss.half_width, boss.feet + min(boss.ropes)
    if boss.is_swollen:
        y, reach = boss.feet - envelope.height_at(envelope.CLIMBS_TO), envelope.CLIMBS_TO
    if boss.state is BalloonState.PATCH:
        x, reach = hole(boss)[0], PATCH_HALF_WIDTH // 2
    elif min(hero.feet for hero in world.heroes) > boss.feet + min(boss.ropes):
        reach = px(140)
    return x - reach, x + reach, y


def _fly(boss: Balloon, world: WorldState) -> None:
    """He climbs only with everybody aboard, and comes back down for one who has fallen."""
    floors = (world.carrier_of(hero) for hero in world.living_heroes if hero.on_ground)
    is_anyone_below = any(not (floor and floor.lifted) for floor in floors)
    if is_anyone_below:
        boss.is_high = False
    elif all(hero.on_ground or hero.ride for hero in world.living_heroes):
        boss.is_high = True
    climb = HIGHEST_CLIMB if boss.phase == 2 else min(boss.stokes * CLIMB_PER_STOKE, HIGHEST_CLIMB)
    feet = boss.roof - max(boss.ropes) - FIRST_STEP - climb * boss.is_high
    # It keeps still under a hero in the air, or his jump would fall short.
    is_anyone_jumping = not all(hero.on_ground or hero.ride for hero in world.living_heroes)
    if boss.is_high and is_anyone_jumping:
        feet = boss.feet
    x = sum(fight_bounds(world)) // 2 + boss.darted * DART
    if boss.state is BalloonState.STOKE:  # he leans over to look
        x = min((hero.feet, hero.middle) for hero in world.living_heroes)[1]
    boss.fly_to(x, feet, DART_SPEED if boss.state is BalloonState.DART else DRIFT_SPEED)


def _meet_heroes(boss: Balloon, world: WorldState) -> None:
    x, _ = hole(boss)
    boss.is_under_fire = False
    for hero in world.living_heroes:
        is_over_patch = abs(hero.middle - x) < PATCH_HALF_WIDTH and envelope.is_on_top(boss, hero)
        boss.is_under_fire |= is_over_patch
        if envelope.meet(world, boss, hero) and is_over_patch and boss.is_vulnerable(0):
            bad_guy_health.wound(world, boss, 0, STAMP_DAMAGE)
            world.emit(EventKind.BOUNCER_HIT, hero.middle, hero.feet, source=boss.kind)


def _choose_next_state(boss: Balloon, world: WorldState) -> None:
    state, heroes = boss.state, world.living_heroes
    on_top = [hero for hero in heroes if envelope.is_on_top(boss, hero)]
    if state is CommonState.HURT and boss.phase == 2:
        boss.enter(world, BalloonState.SWELL, SWELL_TICKS)
    elif state is BalloonState.WINDUP:
        boss.throw_sticks(world)
    elif state is BalloonState.CAST:
        boss.enter(world, BalloonState.SWING, anchor.SWING_TICKS)
        world.emit_from(boss, EventKind.PUNCHED)
    elif state is BalloonState.STOKE:
        boss.enter(world, BalloonState.HAUL, HAUL_TICKS)
        shake_loads(world)
        world.emit_from(boss, EventKind.BOSS_WARNED)
    elif state is BalloonState.PROD:
        boss.enter(world, BalloonState.JAB, JAB_TICKS)
        world.emit_from(boss, EventKind.PUNCHED)
    elif state is BalloonState.LEAN:
        boss.darted = boss.facing
        boss.enter(world, BalloonState.DART, DART_TICKS)
    elif on_top and boss.is_swollen:
        _attack_from_below(boss, world, on_top[boss.jabs // len(ON_TOP) % len(on_top)])
    elif state is not BalloonState.HOVER:
        boss.stokes += state is BalloonState.HAUL
        boss.is_swollen |= state is BalloonState.SWELL
        boss.enter(world, BalloonState.HOVER, HOVER_TICKS)
    elif boss.phase == 1 and boss.attacks_begun and any(_is_near(boss, hero) for hero in heroes):
        boss.attacks_begun = 0  # he throws at least once between two openings
        boss.open_up(world, BalloonState.STOKE)
    elif _can_throw(boss, world):
        boss.attacks_begun += 1
        if (boss.attacks_begun + boss.stokes) % 2:
            boss.face(boss.target(world))
            boss.wind_up(world)
        else:
            anchor.cast(boss, world)


def _attack_from_below(boss: Balloon, world: WorldState, hero: Hero) -> None:
    state = ON_TOP[boss.jabs % len(ON_TOP)]
    boss.jabs += 1
    if state is _PATCH:
        boss.open_up(world, state, PATCH_TICKS)
        return
    if state is _PROD:
        boss.hole_at = min(max(hero.middle - boss.middle, -PRODS_WITHIN), PRODS_WITHIN)
        boss.enter(world, state, PROD_TICKS)
    else:
        boss.facing = -boss.darted or (-1 if hero.middle > boss.middle else 1)
        boss.enter(world, state, LEAN_TICKS)
    world.emit_from(boss, EventKind.BOSS_WARNED if state is _LEAN else EventKind.WOUND_UP)


def _is_near(boss: Balloon, hero: Hero) -> bool:
    return hero.on_ground and hero.feet - boss.feet < min(boss.ropes) + NEAR_THE_BASKET


def _can_throw(boss: Balloon, world: WorldState) -> bool:
    """Only from on screen, and at one who is below him."""
    target = boss.target(world)
    return boss.feet - SEEN_ABOVE_FEET > world.camera.top and target.feet > boss.feet
