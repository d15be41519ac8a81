"""The reflexes for the balloon: jump what comes along the roof, climb, and steer for the patch."""

from monorail.rules.bad_guys.log import Log
from monorail.rules.bosses import balloon_anchor, balloon_envelope
from monorail.rules.bosses.balloon import Balloon
from monorail.rules.bosses.balloon_states import BalloonState
from monorail.rules.bosses.boss import fight_bounds
from monorail.rules.buttons import JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.collision import sign
from monorail.rules.entities import NEVER
from monorail.rules.units import px
from tools.reflex.senses import Senses

_JUMP_HEIGHT = px(52)


def fight(senses: Senses, boss: Balloon) -> int:
    hero = senses.hero
    if boss.is_swollen and balloon_envelope.is_on_top(boss, hero):
        return _steer(_spot_on_top(boss) - hero.middle)
    x, climbs = _spot_below(senses, boss)
    for bomb in senses.world.bombs:
        if bomb.on_ground and senses.is_near(bomb.middle, bomb.feet, (-44, 44), (-16, 16)):
            x = hero.middle + px(48) * (sign(hero.middle - bomb.middle) or 1)
    way = _steer(x - hero.middle)
    ahead = {RIGHT: 10, LEFT: -10}.get(way, 0)
    jumps = climbs or _is_about_to_be_run_down(senses, boss)
    if hero.on_ground and not senses.has_floor(ahead, drop=0):
        is_on_a_load = (floor := senses.world.carrier_of(hero)) and floor.lifted
        way, jumps = (0, jumps) if is_on_a_load and not jumps else (way, True)
    is_low = boss.state in (BalloonState.LOWER, BalloonState.SWOOP)
    if is_low and not way and hero.facing == boss.facing:
        way = _steer(boss.middle - hero.middle)
    presses = jumps and not hero.held & JUMP if hero.on_ground else hero.held & JUMP
    aim = UP if boss.state is BalloonState.STOKE and not way else 0
    return SHOOT | way | aim | (JUMP if presses else 0)


def _steer(distance: int) -> int:
    return 0 if abs(distance) < px(8) else RIGHT if distance > 0 else LEFT


def _spot_on_top(boss: Balloon) -> int:
    if boss.state in (BalloonState.PROD, BalloonState.JAB):
        return boss.middle + boss.hole_at - px(40) * (sign(boss.hole_at) or 1)
    return boss.middle + boss.hole_at * (boss.state is BalloonState.PATCH)


def _spot_below(senses: Senses, boss: Balloon) -> tuple[int, bool]:
    """Where to go, and whether to jump for it."""
    world, hero = senses.world, senses.hero
    if boss.state is BalloonState.STOKE:
        return boss.middle, False
    if not boss.is_aloft:
        is_lit = any(car.coupled and car.cut_at != NEVER for car in world.live_cars)
        return sum(fight_bounds(world)) // 2 + px(130 if is_lit else 60), False
    if boss.is_swollen and hero.feet - boss.feet < min(boss.ropes) + px(8):
        return boss.middle, abs(boss.middle - hero.middle) < px(60)
    reach = _JUMP_HEIGHT if hero.on_ground or hero.vy < 0 else 0
    loads = [
        each
        for each in world.live_movers
        if each.lifted
        and each.top >= hero.feet - reach
        and (hero.on_ground or abs((each.left + each.right) // 2 - hero.middle) < px(110))
    ]
    if not loads:
        return hero.middle, False
    load = min(loads, key=lambda each: each.top)
    x = (load.left + load.right) // 2
    return x, load.top < hero.feet and abs(x + 20 * (load.vx - hero.drift) - hero.middle) < px(80)


def _is_about_to_be_run_down(senses: Senses, boss: Balloon) -> bool:
    hero = senses.hero
    coming = [(log.middle, log.vx) for log in senses.bad_guys(Log, (-90, 90))]
    if boss.state is BalloonState.SWOOP:
        coming.append((boss.tether_end(senses.world)[0], boss.vx))
    if boss.state is BalloonState.SWING and abs(boss.feet + boss.anchor_drop - hero.feet) < px(16):
        coming.append((boss.anchor_x, boss.facing * balloon_anchor.SWING_SPEED))
    closing = ((hero.middle - x, vx - hero.vx) for x, vx in coming)
    return any(speed and 0 < distance // speed < 18 for distance, speed in closing)
