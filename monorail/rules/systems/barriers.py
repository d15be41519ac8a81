"""What stops a hero though it is no wall: the screen's edge, an arena's sides, a shield."""

from monorail.rules import collision
from monorail.rules.breeds import BREEDS
from monorail.rules.entities import VIEW_SPAN, Hero
from monorail.rules.state import WorldState

_BARRING = {name: breed.bars_the_way for name, breed in BREEDS.items() if breed.bars_the_way}


def unbarred(world: WorldState, hero: Hero, dx: int) -> int:
    """How much of a sideways move is allowed. A hero already past a barrier is not pulled back."""
    if not dx:
        return 0
    way = collision.sign(dx)
    front, allowed = hero.middle + way * hero.half_width, abs(dx)
    if world.arena:
        allowed = min(allowed, ((world.arena.right if way > 0 else world.arena.left) - front) * way)
    if way > 0:  # the screen's edge holds a leader back for his partner
        allowed = min(allowed, world.camera.left + VIEW_SPAN - front)
    for guy in world.live_bad_guys:
        if guy.breed in _BARRING and -guy.height < hero.feet - guy.feet < hero.height:
            approaching = (guy.middle - hero.middle) * way > guy.half_width
            if approaching and _BARRING[guy.breed](guy):
                allowed = min(allowed, (guy.middle - front) * way - guy.half_width)
    return way * max(allowed, 0)


def push(world: WorldState, hero: Hero, dx: int) -> None:
    """Move a hero against his will, but never off the floor that he stands on."""
    toes = dx + collision.sign(dx) * hero.half_width
    if not hero.on_ground or collision.footing(world, hero, toes):
        collision.slide(world, hero, unbarred(world, hero, dx))
