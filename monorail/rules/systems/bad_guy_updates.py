"""The tick that all bad guys share: waking, panicking, their own `update`, and then physics."""

from monorail.rules import collision, rails
from monorail.rules.entities import BadGuy, CommonState, Hero
from monorail.rules.gravity import apply_gravity
from monorail.rules.props import arena
from monorail.rules.state import WorldState
from monorail.rules.systems import signals
from monorail.rules.systems.bad_guy_health import kill

_IDLE, _HURT = CommonState.IDLE, CommonState.HURT  # looking one up costs as much as two calls


def update_bad_guys(world: WorldState) -> None:
    for guy in world.live_bad_guys[:]:
        if guy.timer:
            guy.timer -= 1
        _think(world, guy)
        apply_physics(world, guy)


def apply_physics(world: WorldState, guy: BadGuy) -> None:
    if guy.flies:
        guy.middle += guy.vx
        guy.feet += guy.vy
    elif guy.vx or guy.vy or not guy.on_ground:
        collision.slide(world, guy, guy.vx)
        guy.vy = apply_gravity(guy.vy, apex_hang=True)
        collision.move_vertically(world, guy)
        if guy.feet > rails.fatal_depth(world, guy.middle):
            kill(world, guy, -1, points=0)


def _think(world: WorldState, guy: BadGuy) -> None:
    heroes = world.living_heroes
    if guy.on_ground and not guy.is_boss and world.is_on_loose_car(guy):
        guy.enter(world, CommonState.PANIC)
        guy.vx, guy.facing = 0, 1
    elif not heroes:
        guy.update_alone(world)
    elif guy.state is _HURT and guy.timer and not guy.is_boss:
        return
    elif guy.state is not _IDLE or _wakes(world, guy):
        guy.awake = True
        guy.update(world, heroes[0] if len(heroes) == 1 else _nearest(heroes, guy))


def _nearest(heroes: list[Hero], guy: BadGuy) -> Hero:
    return min(heroes, key=lambda hero: abs(hero.middle - guy.middle))


def _wakes(world: WorldState, guy: BadGuy) -> bool:
    if guy.tags and not (guy.awake or signals.has_arrived(world, guy.tags, guy.car)):
        return False
    if guy.pursues:
        return True  # he comes from off the screen, in his own time
    if guy.is_boss:
        return arena.is_in_view(world, guy) and not arena.is_waiting(world, guy)
    return world.camera.sees(guy)
