"""Detects a ride that the rules keep from ending. A pit that is too deep is its designer's affair.

It searches at random, on copies of the world. So it can miss a way out, but seldom does.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from monorail.rules.assists import UNASSISTED
from monorail.rules.bosses.boss import Boss
from monorail.rules.entities import CAMERA_HEIGHT
from monorail.rules.props.arena import arena_bosses
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from tools.fuzz.masher import ANY_BUTTONS, Masher

QUICK_SEARCH, FULL_SEARCH = 30, 400  # rollouts
ROLLOUT_TICKS = seconds(2)
CELL = px(24)
PATIENCE = seconds(40)  # every boss opens up far more often than this


def dead_end(world: World) -> str | None:
    """Why the ride cannot go on, if it cannot."""
    if world.outcome:
        return None
    if world.arena and not _a_boss_opens_up(world):
        kinds = sorted({boss.kind for boss in arena_bosses(world)})
        return f"the arena waits for a boss who can never be hurt: {', '.join(kinds)}"
    if _is_penned_in(world):
        return "the heroes can neither win nor die, though no wall holds them"
    return None


def _a_boss_opens_up(world: World) -> bool:
    """Time goes on, and the heroes stay where they are and cannot be hurt."""
    world = world.copy()
    # Except by a pursuer, who ends the ride that way once there is nothing left to feed him.
    is_safe = not any(boss.pursues for boss in arena_bosses(world))
    world.assists, world.deadline = replace(world.assists, keep_hearts=is_safe), 0
    for _ in range(PATIENCE):
        world.step()
        if world.outcome or not world.arena:
            return True
        for boss in arena_bosses(world):
            opening = boss.finishing_prop(world) or boss.load_to_cut(world)
            if opening or any(map(boss.is_vulnerable, (-1, 0, 1))):
                return True
    return any(
        _is_on_another_floor(world, boss) or _waits_for_a_signal(boss)
        for boss in arena_bosses(world)
    )


def _waits_for_a_signal(boss: Boss) -> bool:
    """The way to his trigger is the level's."""
    return bool(boss.tags) and not boss.awake


def _is_on_another_floor(world: World, boss: Boss) -> bool:
    """He waits above or below the screen for a hero to come, and the way there is the level's."""
    return not boss.flies and not boss.height <= boss.feet - world.camera.top <= CAMERA_HEIGHT


def _is_penned_in(world: World) -> bool:
    if world.deadline or _can_end(world, QUICK_SEARCH):
        return False
    alone = [_with_only_terrain(world, hero.player) for hero in world.living_heroes]
    return all(_can_end(each, QUICK_SEARCH) for each in alone) and not _can_end(world, FULL_SEARCH)


def _with_only_terrain(world: World, player: int) -> World:
    world = world.copy()
    world.heroes = [replace(world.heroes[player], player=0)]
    world.steeds = world.steeds[player : player + 1]
    if world.arena:  # a fuse that it put out must not pass for a way out of a pit
        for car in world.live_cars:
            car.reached = True
    world.live_bad_guys, world.arena, world.arena_bosses = [], None, ()
    return world


def _can_end(world: World, rollouts: int) -> bool:
    """Each rollout starts from some place that an earlier one got to."""
    rng, start = Random(0), world.copy()
    start.assists = UNASSISTED
    reached = {_place(start): start}
    for _ in range(rollouts):
        place = rng.choice(list(reached))
        world = reached[place].copy()
        players = [_player(rng, hero.player) for hero in world.heroes]
        for _ in range(ROLLOUT_TICKS):
            world.step(*(buttons(world) for buttons in players))
            if world.outcome:
                return True
        reached[_place(world)] = world
    return False


def _player(rng: Random, player: int) -> Callable[[World], int]:
    """A masher jumps every gap, so half the time some buttons are just held."""
    held = rng.randrange(ANY_BUTTONS)
    return Masher(rng, player).buttons if rng.random() < 0.5 else lambda _: held


def _place(world: World) -> tuple[tuple[int, int], ...]:
    return tuple((hero.middle // CELL, hero.feet // CELL) for hero in world.living_heroes)
