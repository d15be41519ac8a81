"""A sequence of buttons, with what came of each tick when it was played."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Self

from monorail.rules.units import RUN_SPEED
from monorail.rules.world import World
from monorail.runs.failures import hit_cause
from monorail.runs.prover.macro_actions import MIN_HOLD_TICKS, ButtonSequence

Footing = tuple[int, int, int]


class Tally(NamedTuple):
    """The state of a ride after some tick."""

    footing: Footing | None
    score: int
    hits: int
    down_shots: int


@dataclass(slots=True)
class Route:
    buttons: list[int]
    tallies: list[Tally]  # before each tick, and after the last
    snapshots: dict[int, World]  # by tick, before each change of buttons
    end: World

    @classmethod
    def simulate(cls, world: World, buttons: ButtonSequence) -> Self:
        route = cls([], [Tally(footing_of(world), world.score, 0, 0)], {}, world.copy())
        for held in buttons:
            if not route.end.outcome:
                route.extend(held)
        return route

    @property
    def hits(self) -> int:
        return self.tallies[-1].hits

    @property
    def down_shots(self) -> int:
        return self.tallies[-1].down_shots

    def extend(self, held: int) -> None:
        """Play one more tick."""
        world = self.end
        if self.buttons[-1:] != [held]:
            self.snapshots[world.tick] = world.copy()
        self.buttons.append(held)
        hits = self.hits + bool(hit_cause(world.step(held)))
        down_shots = self.down_shots + (world.heroes[0].down_shot_at == world.tick)
        self.tallies.append(Tally(footing_of(world), world.score, hits, down_shots))

    def until(self, tick: int) -> Self:
        """A copy that stops at one of the changes of buttons."""
        snapshots = {at: world for at, world in self.snapshots.items() if at < tick}
        end = self.snapshots[tick].copy()
        return type(self)(self.buttons[:tick], self.tallies[: tick + 1], snapshots, end)

    def has_rejoined(self, other: Self) -> bool:
        """Whether it has come to the very state that the other was in at this tick."""
        tick, theirs = self.end.tick, other.snapshots.get(self.end.tick)
        if theirs is None or self.tallies[-1] != other.tallies[tick]:
            return False
        return self.end.heroes == theirs.heroes and self.end.digest() == theirs.digest()

    def finish_as(self, other: Self) -> None:
        """Take the rest of a route that it has rejoined, with no need to play it again."""
        tick = self.end.tick
        self.buttons += other.buttons[tick:]
        self.tallies += other.tallies[tick + 1 :]
        self.snapshots |= {at: world for at, world in other.snapshots.items() if at >= tick}
        self.end = other.end


def footing_of(world: World) -> Footing | None:
    """Rounded to one tick's run, so that a running hero passes through every one."""
    hero = world.heroes[0]
    return (hero.middle // RUN_SPEED, hero.feet, hero.vx) if hero.on_ground else None


def is_humanly_possible(buttons: ButtonSequence | list[int]) -> bool:
    holds = [len(list(run)) for _, run in groupby(buttons)]
    return all(ticks >= MIN_HOLD_TICKS for ticks in holds[:-1])
