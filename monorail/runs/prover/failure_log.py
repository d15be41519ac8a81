"""How far a search got and what stopped it, to report when it finds no route."""

from collections import Counter, defaultdict

from monorail.rules.buttons import JUMP, RIGHT
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.failures import (
    Failure,
    TrainPosition,
    describe_failure,
    hero_position,
    hit_cause,
)
from monorail.runs.prover.culprits import culprit, unused_switch
from monorail.runs.prover.macro_actions import ButtonSequence
from monorail.runs.prover.search_node import SearchNode

NEAR_FURTHEST = 72  # pixels of progress
FAILURE_GRID = 8  # pixels; positions are rounded to it, so that nearby failures count together
WALL_TEST_TICKS, LAST_JUMP_TICKS = 12, 90


class FailureLog:
    def __init__(self, world: World, reached: int) -> None:
        self.failures: Counter[Failure] = Counter()
        self.best_progress = reached
        self._causes_by_progress: dict[int, Counter[str]] = defaultdict(Counter)
        self._culprits_by_progress: dict[int, Counter[str]] = defaultdict(Counter)
        self._furthest_node: SearchNode | None = None
        self._furthest_world = world

    def add_foothold(self, node: SearchNode, world: World, reached: int) -> None:
        """Only footholds count as progress, or a fall into a gap would be the furthest point."""
        if reached > self.best_progress:
            self._furthest_node, self._furthest_world, self.best_progress = node, world, reached

    def add_failure(self, world: World, cause: Outcome, reached: int) -> None:
        failure = describe_failure(world, cause)
        if name := culprit(world, cause):
            self._culprits_by_progress[reached][name] += 1
        car, x, y = failure.place
        self.failures[Failure(TrainPosition(car, _snap(x), _snap(y)), failure.cause)] += 1
        self._causes_by_progress[reached][failure.cause] += 1

    def add_last_jump(self) -> None:
        """A search seldom follows a hopeless jump to its end, so it may not have seen the cause."""
        world = self._furthest_world.copy()
        for tick in range(LAST_JUMP_TICKS):
            hit = hit_cause(world.step(RIGHT | JUMP if tick else RIGHT))
            if cause := world.outcome or hit:
                if cause is not Outcome.WON:
                    self.add_failure(world, cause, self.best_progress)
                return

    @property
    def furthest(self) -> TrainPosition:
        return hero_position(self._furthest_world)

    @property
    def buttons_to_furthest(self) -> ButtonSequence:
        return self._furthest_node.buttons() if self._furthest_node else ()

    @property
    def causes_near_furthest(self) -> Counter[str]:
        return self._near_furthest(self._causes_by_progress)

    @property
    def culprits_near_furthest(self) -> Counter[str]:
        return self._near_furthest(self._culprits_by_progress)

    @property
    def unused_switch(self) -> str:
        return unused_switch(self._furthest_world)

    @property
    def wall_ahead(self) -> bool:
        """Whether holding Right at the furthest foothold leaves the hero where he is."""
        world = self._furthest_world.copy()
        for _ in range(WALL_TEST_TICKS):
            world.step(RIGHT)
        return not world.outcome and hero_position(world).x == self.furthest.x

    def _near_furthest(self, by_progress: dict[int, Counter[str]]) -> Counter[str]:
        least = self.best_progress - NEAR_FURTHEST
        return sum((each for reached, each in by_progress.items() if reached >= least), Counter())


def _snap(pixels: int) -> int:
    return round(pixels / FAILURE_GRID) * FAILURE_GRID
