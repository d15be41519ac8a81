"""Getting hurt, and going down."""

from monorail.rules.entities import Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.guns import REVOLVER
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds

INVULNERABLE_TICKS = seconds(1.5)
KNOCK_BACK = px_per_second(150)

# What can be hit is smaller than what is drawn, so a near miss is a miss.
HURT_HALF_WIDTH = px(4)
HURT_HEIGHT = px(24)
HURT_HEIGHT_DUCKING = px(13)


def hurt_box(hero: Hero) -> tuple[int, int, int, int]:
    """Left, top, right, bottom."""
    top = hero.feet - (HURT_HEIGHT_DUCKING if hero.ducking else HURT_HEIGHT)
    return hero.middle - HURT_HALF_WIDTH, top, hero.middle + HURT_HALF_WIDTH, hero.feet


def strike(
    world: WorldState, box: tuple[int, int, int, int], direction: int, cause: Outcome
) -> bool:
    """Hurt every hero in the box who can be hurt; False if there was none."""
    landed = False
    for hero in world.standing:
        left, top, right, bottom = hurt_box(hero)
        touched = left < box[2] and right > box[0] and top < box[3] and bottom > box[1]
        if touched and hurt(world, hero, direction, cause):
            landed = True
    return landed


def hurt(world: WorldState, hero: Hero, direction: int, cause: Outcome) -> bool:
    if hero.invulnerable_ticks:
        return False
    if not world.assists.keep_hearts:
        hero.hearts -= 1
    hero.invulnerable_ticks, hero.gun, hero.knockback = (
        INVULNERABLE_TICKS,
        REVOLVER,
        direction * KNOCK_BACK,
    )
    x, y = int(hero.x), int(hero.y)
    world.events.append(Event(EventKind.HERO_HIT, x, y, direction, hero.player, cause=cause))
    if not hero.hearts:
        put_down(world, hero, cause)
    return True


def put_down(world: WorldState, hero: Hero, fate: Outcome) -> None:
    hero.fate = fate
    # A partner rejoins at the car after the one that the others have reached by now.
    hero.car = max(each.car for each in world.heroes)
    world.report_of(hero, EventKind.HERO_DOWN)
    if not world.standing:
        world.outcome = fate


def hearts_of(world: WorldState, hero: Hero) -> int:
    """Counting any that a change of assists is about to give or take. It never takes the last."""
    return 0 if hero.fate else max(hero.hearts + world.assists.hearts - world.full_hearts, 1)


def recover(world: WorldState) -> None:
    if world.full_hearts != world.assists.hearts:
        for hero in world.standing:
            hero.hearts = hearts_of(world, hero)
        world.full_hearts = world.assists.hearts
    for hero in world.heroes:
        if hero.invulnerable_ticks:
            hero.invulnerable_ticks -= 1
        if hero.fate:
            _rejoin(world, hero)


def _rejoin(world: WorldState, fallen: Hero) -> None:
    for partner in world.standing:
        if partner.on_ground and partner.car > fallen.car and not world.is_adrift(partner):
            world.heroes[fallen.player] = back = Hero(
                partner.middle,
                partner.feet,
                partner.half_width,
                partner.height,
                partner.car,
                on_ground=True,
                player=fallen.player,
                hearts=1,
                held=fallen.held,
                invulnerable_ticks=INVULNERABLE_TICKS,
            )
            world.report_of(back, EventKind.REJOINED)
            return
