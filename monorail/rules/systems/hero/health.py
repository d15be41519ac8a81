"""A hero's hearts: his hurtbox, damage, invulnerability frames, dying, and rejoining a partner."""

from monorail.rules import rails
from monorail.rules.entities import Hero
from monorail.rules.entities.tornado import TornadoMode
from monorail.rules.events import Event, EventKind
from monorail.rules.guns import REVOLVER
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import safe_footing
from monorail.rules.systems.hero import steam
from monorail.rules.units import px, px_per_second, seconds

INVULNERABLE_TICKS = seconds(1.5)
PAUSE_AFTER_FALL = seconds(0.75)  # or he would run straight off the same edge
KNOCKBACK = px_per_second(150)
# The hurtbox is smaller than what is drawn, so a near miss is a miss.
HURTBOX_HALF_WIDTH = px(4)
HURTBOX_HEIGHT = px(24)
HURTBOX_HEIGHT_DUCKING = px(13)


def hurtbox(hero: Hero) -> tuple[int, int, int, int]:
    """Left, top, right, bottom."""
    top = hero.feet - (HURTBOX_HEIGHT_DUCKING if hero.ducking else HURTBOX_HEIGHT)
    return hero.middle - HURTBOX_HALF_WIDTH, top, hero.middle + HURTBOX_HALF_WIDTH, hero.feet


def hurt_heroes_in(
    world: WorldState,
    hitbox: tuple[int, int, int, int],
    direction: int,
    cause: Outcome,
    source: str = "",
) -> bool:
    """False if nobody was hurt."""
    landed = False
    for hero in world.living_heroes:
        left, top, right, bottom = hurtbox(hero)
        touched = left < hitbox[2] and right > hitbox[0] and top < hitbox[3] and bottom > hitbox[1]
        if touched and hurt_hero(world, hero, direction, cause, source):
            landed = True
    return landed


def hurt_hero(
    world: WorldState, hero: Hero, direction: int, cause: Outcome, source: str = ""
) -> bool:
    """False if he is invulnerable. `source` is the breed, prop or hazard to blame, if any."""
    if cause is Outcome.SHOT and hero.ride and hero.ride.shields(hero, direction):
        world.emit(EventKind.RICOCHET, hero.middle, hero.feet - hero.height // 2, direction)
        return True
    if hero.invulnerable_ticks or (hero.ride and hero.ride.hidden):
        return False
    if not world.assists.keep_hearts:
        hero.hearts -= 1
    hero.invulnerable_ticks = INVULNERABLE_TICKS
    hero.gun, hero.knockback = REVOLVER, direction * KNOCKBACK
    steam.set_steam(world, hero, 0)
    # Not `world.emit`, which rounds down: outside programs get this position rounded towards zero.
    x, y = int(hero.x), int(hero.y)
    world.events.append(
        Event(EventKind.HERO_HIT, x, y, direction, cause=cause, source=source, player=hero.player)
    )
    if not hero.hearts:
        kill_hero(world, hero, cause)
    return True


def kill_hero(world: WorldState, hero: Hero, cause: Outcome) -> None:
    hero.death, hero.ride = cause, None
    # He rejoins at the car after the one that his partner has reached by now.
    hero.car = max(each.car for each in world.heroes)
    world.emit_from(hero, EventKind.HERO_DOWN)
    if not world.living_heroes:
        world.outcome = cause


def kill_out_of_bounds(world: WorldState) -> None:
    """Below the rails, past the screen's left edge, or in a tornado."""
    for hero in world.living_heroes:
        if hero.feet > rails.fatal_depth(world, hero.middle) and _can_fall(hero):
            _lose(world, hero, Outcome.FELL)
        elif hero.middle + hero.half_width < world.camera.left or _is_in_tornado(world, hero):
            _lose(world, hero, Outcome.SWEPT)


def _is_in_tornado(world: WorldState, hero: Hero) -> bool:
    """Whether a loose car has carried him back into one."""
    tornado = world.tornado
    is_behind = tornado and tornado.mode is TornadoMode.CHASES and hero.middle < tornado.x
    return bool(is_behind and hero.on_ground and world.is_on_loose_car(hero))


def _can_fall(hero: Hero) -> bool:
    """A hook or a horse holds him up, but a gun goes down with its car."""
    return hero.ride is None or hero.on_ground


def _lose(world: WorldState, hero: Hero, cause: Outcome) -> None:
    """With the assist, it costs one heart, and he is set down near where he last stood."""
    survives = world.assists.soft_falls and (hero.hearts > 1 or world.assists.keep_hearts)
    if survives and safe_footing.set_down(world, hero, *hero.stood_at or (hero.middle, hero.feet)):
        hero.invulnerable_ticks, hero.pause_ticks = 0, PAUSE_AFTER_FALL
        hurt_hero(world, hero, 0, cause)
    else:
        kill_hero(world, hero, cause)


def hearts_of(world: WorldState, hero: Hero) -> int:
    """His hearts once any pending change of assists is applied. That never takes his last."""
    return 0 if hero.death else max(hero.hearts + world.assists.hearts - world.full_hearts, 1)


def update_health(world: WorldState) -> None:
    """Apply a change of assists, count down invulnerability, and let a dead partner rejoin."""
    if world.full_hearts != world.assists.hearts:
        for hero in world.living_heroes:
            hero.hearts = hearts_of(world, hero)
        world.full_hearts = world.assists.hearts
    for hero in world.heroes:
        if hero.invulnerable_ticks:
            hero.invulnerable_ticks -= 1
        if hero.death:
            _rejoin(world, hero)


def _rejoin(world: WorldState, dead: Hero) -> None:
    for partner in world.living_heroes:
        if partner.on_ground and partner.car > dead.car and not world.is_on_loose_car(partner):
            rejoin_beside(world, dead, partner)
            return


def rejoin_beside(world: WorldState, dead: Hero, partner: Hero) -> None:
    world.heroes[dead.player] = hero = Hero(
        partner.middle,
        partner.feet,
        partner.half_width,
        partner.height,
        partner.car,
        on_ground=partner.on_ground,
        ride=None if partner.on_ground else partner.ride,  # in the saddle, at a checkpoint
        mover=partner.mover,
        player=dead.player,
        hearts=1,
        held=dead.held,
        steam=dead.steam,
        invulnerable_ticks=INVULNERABLE_TICKS,
    )
    world.emit_from(hero, EventKind.REJOINED)
