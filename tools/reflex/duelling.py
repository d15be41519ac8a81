"""The reflexes for the Gatling and the leader: keep in range, duck high, jump low, hold Shoot."""

from monorail.rules.bosses.gatling import Gatling
from monorail.rules.bosses.leader import Leader
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT
from monorail.rules.units import px
from tools.reflex.senses import Senses, Span

_PIN_PHASE = 2  # the Gatling's: the bot runs past him, then turns and shoots the pin


def duel(senses: Senses) -> int:
    """No buttons against any other boss."""
    hero = senses.hero
    bosses = (guy for guy in senses.world.live_bad_guys if isinstance(guy, Gatling | Leader))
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
