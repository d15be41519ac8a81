"""Invisible walls that stop only heroes: the screen's edge, an arena's sides, a shield."""

from monorail.rules import collision
from monorail.rules.entities import CAMERA_WIDTH, Hero
from monorail.rules.state import WorldState


def limit_move(world: WorldState, hero: Hero, dx: int) -> int:
    """How much of a sideways move is allowed. A hero already past a barrier is not pulled back."""
    if not dx:
        return 0
    direction = 1 if dx > 0 else -1
    front, allowed = hero.middle + direction * hero.half_width, direction * dx
    if world.arena:
        allowed = min(
            allowed,
            ((world.arena.right if direction > 0 else world.arena.left) - front) * direction,
        )
    to_the_edge = world.camera.left + CAMERA_WIDTH - front
    if direction > 0 and allowed > to_the_edge:  # it holds the hero in front back for his partner
        allowed = to_the_edge
    for guy in world.live_bad_guys:
        if guy.can_block and (guy.rides_lift or -guy.height < hero.feet - guy.feet < hero.height):
            approaching = (guy.middle - hero.middle) * direction > guy.half_width
            if approaching and guy.blocks_heroes():
                allowed = min(allowed, (guy.middle - front) * direction - guy.half_width)
    return direction * allowed if allowed > 0 else 0


def push(world: WorldState, hero: Hero, dx: int) -> None:
    """For knockback and wind: move a hero sideways, but never off the floor that he stands on."""
    leading_edge = dx + collision.sign(dx) * hero.half_width
    if not hero.on_ground or collision.floor_under(world, hero, leading_edge):
        collision.slide(world, hero, limit_move(world, hero, dx))
