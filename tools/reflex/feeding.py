"""The reflexes for a pursuer: run to the next load's coupling, dodge, and cut it as he opens."""

from monorail.rules.bosses.pursuer import stamp, wreckage
from monorail.rules.bosses.pursuer.pursuer import Pursuer
from monorail.rules.bosses.pursuer.states import PursuerState
from monorail.rules.bosses.pursuer.wreckage import Motion, WreckageState
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT
from monorail.rules.entities import Car
from monorail.rules.systems.couplings import coupling_ahead
from monorail.rules.systems.hero import down_shot
from monorail.rules.units import px
from tools.reflex.running import run
from tools.reflex.senses import Senses

_WAITS_AT = px(20)  # along the car ahead of the load


def cut_a_load(senses: Senses) -> int | None:
    """Fire at a coupling that is below, if the boss would swallow its car."""
    world, hero = senses.world, senses.hero
    loads = (guy.load_to_cut(world) for guy in world.live_bad_guys if isinstance(guy, Pursuer))
    if hero.on_ground or not any(loads):
        return None
    target = down_shot.find_target(world, hero)
    return RIGHT | JUMP & ~hero.held if target and isinstance(target.what, Car) else None


def fight(senses: Senses, boss: Pursuer) -> int:
    world, hero = senses.world, senses.hero
    load = boss.next_load(world)
    front = world.car(load.index + 1) if load else None
    if (buttons := cut_a_load(senses) or _dodge(senses, boss)) is not None:
        return buttons
    if not boss.health:
        return 0
    if load and boss.load_to_cut(world):
        to_go = coupling_ahead(world, load)[0] - hero.middle
        steering = RIGHT if to_go > 0 else LEFT
        if not hero.on_ground:
            return steering | hero.held & JUMP
        return steering | (JUMP & ~hero.held if not senses.has_floor(12 * hero.facing, 0) else 0)
    if front and hero.middle > front.left + _WAITS_AT:
        return SHOOT
    return run(senses, False)


def _dodge(senses: Senses, boss: Pursuer) -> int | None:
    """Step off a mark, duck what is high and jump what is low."""
    hero = senses.hero
    if not hero.on_ground:
        return None
    marks = [(boss.stamp.x, stamp.HALF_WIDTH)] * (boss.state is PursuerState.HOVER)
    for piece in wreckage.pieces(senses.world):
        ahead = (0, 56) if piece.vx < 0 else (-56, 0)
        if piece.sort.motion is Motion.SMASHES and piece.state is WreckageState.LOBBED:
            marks.append((piece.mark[0], max(piece.half_width, px(piece.sort.blast))))
        elif senses.is_near(piece.middle, piece.feet, ahead, (14, 30)) and not piece.vy:
            return DOWN
        elif senses.is_near(piece.middle, piece.feet, ahead, (-4, 36)):
            return JUMP & ~hero.held
    for x, reach in marks:
        if abs(hero.middle - x) < reach + hero.half_width:
            way = 1 if hero.middle >= x else -1
            jumps = senses.has_wall(8) or not senses.has_floor(12 * way, 0)
            return (RIGHT if way > 0 else LEFT) | (JUMP & ~hero.held if jumps else 0)
    return None
