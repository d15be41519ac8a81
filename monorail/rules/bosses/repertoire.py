"""A boss has a list of tricks for each phase, and goes round it in order, so he can be learnt.

`guy.done` counts the tricks that he has begun in this phase.
"""

from collections.abc import Sequence
from typing import TypeVar

from monorail.rules import collision
from monorail.rules.bad_guys.breed import Contact, become
from monorail.rules.entities import VIEW_DROP, VIEW_SPAN, Arena, BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds

STAGGER_TICKS = seconds(1)
PISTOL_RANGE = px(220)
LAST_BLAST = 48  # its radius in pixels; it is only for show

Trick = TypeVar("Trick")


def current(guy: BadGuy, phases: Sequence[Sequence[Trick]]) -> Trick:
    tricks = phases[guy.phase]
    return tricks[(guy.done - 1) % len(tricks)]


def take_up_next(guy: BadGuy, phases: Sequence[Sequence[Trick]]) -> Trick:
    guy.done += 1
    return current(guy, phases)


def quarry(world: WorldState, guy: BadGuy) -> Hero:
    """Two players take turns, three tricks at a time."""
    heroes = world.standing or world.heroes  # he may just have felled the last of them
    return heroes[guy.done // 3 % len(heroes)]


def is_due_a_phase(guy: BadGuy, thresholds: Sequence[int]) -> bool:
    """`thresholds` are the healths at which the second phase begins, and the third."""
    return guy.phase < len(thresholds) and guy.health <= thresholds[guy.phase]


def enrage(world: WorldState, guy: BadGuy) -> None:
    guy.phase, guy.done = guy.phase + 1, 0
    become(world, guy, "hurt", STAGGER_TICKS)
    world.report_of(guy, EventKind.BOSS_ENRAGED)


def concede(world: WorldState, guy: BadGuy, state: str, ticks: int) -> None:
    """He begins to die, and nothing that he has let fly may spoil the moment."""
    world.boss_damage += guy.health
    guy.health = guy.vx = 0
    world.shots = [shot for shot in world.shots if shot.gun]
    world.bombs = []
    world.hazards = [each for each in world.hazards if each.left < world.camera.left + VIEW_SPAN]
    become(world, guy, state, ticks)
    world.report_of(guy, EventKind.BOSS_ENRAGED)


def bow_out(world: WorldState, guy: BadGuy, points: int, ticks: int) -> None:
    """When his throes end he blows up, but keeps the camera `ticks` more, to watch the pieces."""
    if guy.timer:
        return
    if guy.state == "gone":
        world.live_bad_guys.remove(guy)
        return
    world.tally.bad_guys += points
    world.report(EventKind.EXPLODED, guy.middle, guy.feet - guy.height // 2, amount=LAST_BLAST)
    world.report_of(guy, EventKind.BOSS_DOWN, points)
    become(world, guy, "gone", ticks)


def open_if(guy: BadGuy, unguarded: bool) -> Contact:
    if not guy.health:
        return Contact.MISS
    return Contact.WOUND if unguarded else Contact.BLOCK


def within(guy: BadGuy, distance: int) -> tuple[int, int]:
    return guy.middle - distance, guy.middle + distance


def stage(world: WorldState) -> Arena:
    """What is left of the train in the arena, or on screen if the designer drew no arena."""
    left, right = world.arena or (world.camera.left, world.camera.left + VIEW_SPAN)
    cars = [car for car in world.live_cars if car.coupled and car.left < right and car.right > left]
    if not cars:
        return Arena(left, right)
    return Arena(max(left, cars[0].left), min(right, cars[-1].right))


def level_of(world: WorldState, hero: Hero, otherwise: int) -> int:
    """The floor that he is on or over, so that a jump does not draw the aim."""
    floor = collision.footing(world, hero, drop=VIEW_DROP)
    return hero.feet + floor[0] if floor else otherwise


def roof_at(world: WorldState, x: int) -> int | None:
    """The highest floor thereabouts, bridging the gap between two cars."""
    sky, reach = world.camera.top, px(18)
    floor = collision.floor_below(world, x - reach, x + reach, sky, VIEW_DROP)
    return sky + floor[0] if floor else None
