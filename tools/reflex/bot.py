"""The bot's buttons are a function of this tick's world alone. It has a few styles of play."""

from collections.abc import Callable
from typing import NamedTuple

from monorail.rules.bosses.balloon import Balloon
from monorail.rules.bosses.pursuer.pursuer import Pursuer
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.failures import Failure, describe_failure, hero_position, hit_cause
from monorail.runs.report_text import format_count, format_seconds
from tools.reflex import ballooning, feeding, junction, set_pieces, swimming
from tools.reflex.duelling import duel
from tools.reflex.running import run
from tools.reflex.senses import Senses

GIVE_UP_AFTER = seconds(120)  # without getting further
LONGEST_RIDE = seconds(1200)  # an endless train might not stop it


class Style(NamedTuple):
    name: str
    reflexes: tuple[Callable[[Senses], int | None], ...]  # the first to act overrides running
    dodges: bool = True


_ALWAYS = (
    set_pieces.use_a_ride,
    swimming.take_the_water,
    set_pieces.ride_an_updraught,
    set_pieces.stand_in_a_window,
    set_pieces.ride_a_blast,
    set_pieces.save_a_fall,
    set_pieces.shoot_a_switch,
    feeding.cut_a_load,
    set_pieces.leave_a_dead_end,
)
_CAREFUL = (
    junction.ride_a_branch,
    junction.hold_fire,
    *_ALWAYS,
    set_pieces.wait_at_a_gap,
    set_pieces.meet_a_birdman,
)
# A reflex can do harm, so the best style counts: a new one can never make a train seem harder.
STYLES = (
    Style("careful", _CAREFUL),
    Style("bouncing", (*_CAREFUL, set_pieces.bounce_on_anything)),
    Style("two-sided", (set_pieces.change_sides, *_CAREFUL)),
    Style("headlong", _ALWAYS),
    Style("plain", (), dodges=False),
)


class ReflexRide(NamedTuple):
    style: Style
    ticks: int
    hits: int
    furthest: int  # by `progress`
    end: Failure | None  # None for a win

    @property
    def report(self) -> str:
        how = f"{format_seconds(self.ticks)} and {format_count(self.hits, 'hit')}"
        result = f"lost ({self.end.cause} on {self.end.place})" if self.end else "won"
        return f"The reflex bot {result} after {how}, in its {self.style.name} style."


def buttons_for(world: World, style: Style = STYLES[0]) -> int:
    senses = Senses(world)
    if world.arena and isinstance(world.boss, Balloon):
        return ballooning.fight(senses, world.boss)
    if world.arena and isinstance(world.boss, Pursuer):
        return feeding.fight(senses, world.boss)
    if world.arena:
        return duel(senses)
    for reflex in style.reflexes:
        if (buttons := reflex(senses)) is not None:
            return buttons
    return run(senses, style.dodges and set_pieces.wants_to_jump(senses))


def ride(
    start: Level | World, style: Style = STYLES[0], seed: int = 0, unhurt: bool = False
) -> ReflexRide:
    """A whole train, or from a world in an arena, that fight. `unhurt` gives up at a hit."""
    world = start.copy() if isinstance(start, World) else World(start, seed)
    is_fight, began, hits = world.arena is not None, world.tick, 0
    furthest, furthest_at = progress(world), world.tick
    while not world.outcome and world.tick < min(furthest_at + GIVE_UP_AFTER, LONGEST_RIDE):
        if unhurt and hits:
            break
        if is_fight and not world.arena:
            return ReflexRide(style, world.tick - began, hits, furthest, None)
        hits += hit_cause(world.step(buttons_for(world, style))) is not None
        if (reached := progress(world)) > furthest:
            furthest, furthest_at = reached, world.tick
    end = (
        describe_failure(world, world.outcome)
        if world.outcome
        else Failure(hero_position(world), "stuck")
    )
    return ReflexRide(
        style, world.tick - began, hits, furthest, None if world.outcome is Outcome.WON else end
    )


def best_ride(start: Level | World, seed: int = 0, unhurt: bool = False) -> ReflexRide:
    """Of every style: the win with the fewest hits, or else the ride that got furthest."""
    rides = [ride(start, style, seed, unhurt) for style in STYLES]
    if wins := [each for each in rides if each.end is None]:
        return min(wins, key=lambda each: (each.hits, each.ticks))
    return max(rides, key=lambda each: each.furthest)
