"""The reflexes for the Gatling and the leader: keep in range, duck high, jump low, hold Shoot."""

from monorail.rules.bosses.gatling import Gatling
from monorail.rules.bosses.gatling_on_lift import ALOFT_PHASE, GatlingOnLift, LiftState, Sweep
from monorail.rules.bosses.leader import Leader
from monorail.rules.bosses.leader_rail import RailLeader
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.entities import Prop
from monorail.rules.rides.berth import Berth
from monorail.rules.rides.door import Door
from monorail.rules.rides.mounted_gun import MountedGun
from monorail.rules.units import px
from tools.reflex.senses import Senses, Span
from tools.reflex.set_pieces import change_sides

_PIN_PHASE = 2  # the Gatling's: the bot runs past him, then turns and shoots the pin


def duel(senses: Senses) -> int:
    """No buttons against any other boss."""
    hero = senses.hero
    if not senses.world.arena_bosses:
        return _man_the_gun(senses)
    if isinstance(lifted := senses.world.boss, GatlingOnLift) and (way := _escape(senses, lifted)):
        return way
    if isinstance(senses.world.boss, RailLeader):
        return _duel_on_the_rail(senses, senses.world.boss)
    known = Gatling | GatlingOnLift | Leader
    bosses = (guy for guy in senses.world.live_bad_guys if isinstance(guy, known))
    if (boss := next(bosses, None)) is None:
        return 0
    goes_for_the_pin = isinstance(boss, Gatling) and boss.phase == _PIN_PHASE
    if not (hero.on_ground or goes_for_the_pin):
        return SHOOT | hero.held & JUMP
    jumps = _sees_shot(senses, 50, (-4, 16)) or _sees_hazard(senses, "spout", 130)
    ducks = _sees_shot(senses, 60, (16, 30)) or _sees_hazard(senses, "beam", 200)
    if ducks and hero.on_ground and not jumps:
        return DOWN | SHOOT
    way, walks = (1 if boss.middle > hero.middle else -1), abs(boss.middle - hero.middle) > px(190)
    if goes_for_the_pin:
        walks = hero.middle < boss.middle + px(140)
        way = 1 if walks else -1
        jumps = jumps or not senses.has_floor(10, drop=0) or not hero.on_ground
    presses = jumps and not (hero.on_ground and hero.held & JUMP)
    steering = (RIGHT if way > 0 else LEFT) if walks or way != hero.facing else 0
    return SHOOT | steering | (JUMP if presses else 0)


def _escape(senses: Senses, boss: GatlingOnLift) -> int:
    """By the nearest door: from a stream, or back to a gun that is cooling on another storey."""
    hero, is_level = senses.hero, senses.hero.feet == boss.feet
    is_aloft = isinstance(boss.attack, Sweep)
    is_firing = boss.state in (LiftState.WARN, LiftState.RAKE, LiftState.SWEEP)
    is_ahead = (hero.middle - boss.middle) * boss.facing > 0
    if boss.state is LiftState.OVERHEAT and not is_level:
        if boss.phase != ALOFT_PHASE and senses.sees_shot(640, (-200, 200)):
            return 0
        kind: type[Prop] = Berth if boss.phase == ALOFT_PHASE else Door
    elif is_firing and is_ahead and (is_level or is_aloft):
        kind = Door
    else:
        return 0
    ahead = _nearest(senses, kind)
    if ahead is None or not hero.on_ground:
        return 0
    return UP if abs(ahead) < px(12) else RIGHT if ahead > 0 else LEFT


def _man_the_gun(senses: Senses) -> int:
    """In an encore: go to it, and turn it on the nearest bad guy."""
    hero = senses.hero
    ahead = None if hero.ride else _nearest(senses, MountedGun)
    if ahead is None:
        guys = (guy.middle - hero.middle for guy in senses.world.live_bad_guys if guy.awake)
        ahead = min(guys, key=abs, default=0)
    return SHOOT | (RIGHT if ahead > 0 else LEFT)


def _nearest(senses: Senses, kind: type[Prop]) -> int | None:
    """How far ahead it is, of those on his floor that are ready for use."""
    ways = (
        car.left + prop.x - senses.hero.middle
        for car in senses.world.carriers
        for prop in car.props
        if isinstance(prop, kind) and not prop.tags and car.top + prop.y == senses.hero.feet
    )
    return min(ways, key=abs, default=None)


def _duel_on_the_rail(senses: Senses, boss: RailLeader) -> int:
    """Change sides when warned, jump what is near, and get under him or level with him to fire."""
    hero = senses.hero
    if not hero.on_ground:
        return SHOOT | hero.held & JUMP
    if (buttons := change_sides(senses)) is not None:
        return buttons
    if _sees_shot(senses, 40, (-30, 40)) and not hero.held & JUMP:
        return SHOOT | JUMP
    way = 1 if boss.middle > hero.middle else -1
    is_below = hero.feet - hero.height // 2 > boss.feet
    if is_below and abs(boss.middle - hero.middle) < boss.half_width:
        return SHOOT | UP
    walks = (is_below or way != hero.facing) and senses.has_floor(way * 16)
    return SHOOT | ((RIGHT if way > 0 else LEFT) if walks else 0)


def _sees_shot(senses: Senses, within: int, above: Span) -> bool:
    """From either side."""
    return any(
        senses.is_near(shot.x, shot.y, (-within, 8) if shot.vx > 0 else (-8, within), above)
        for shot in senses.world.shots
        if not shot.gun
    )


def _sees_hazard(senses: Senses, kind: str, within: int) -> bool:
    return any(
        hazard.kind == kind and -px(40) < hazard.left - senses.hero.middle < px(within)
        for hazard in senses.world.hazards
    )
