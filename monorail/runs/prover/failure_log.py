"""How far a search got and what stopped it, to report when it finds no route."""

from collections import Counter, defaultdict

from monorail.rules.buttons import RIGHT
from monorail.rules.ride_progress import progress
from monorail.rules.world import World
from monorail.runs.failures import Failure, TrainPosition, hero_position
from monorail.runs.prover.macro_actions import ButtonSequence
from monorail.runs.prover.search_node import SearchNode

NEAR_FURTHEST = 72  # pixels of progress
FAILURE_GRID = 8  # pixels; positions are rounded to it, so that nearby failures count together
WALL_TEST_TICKS = 12


class FailureLog:
    def __init__(self, world: World) -> None:
        self.failures: Counter[Failure] = Counter()
        self.best_progress = progress(world)
        self._causes_by_progress: dict[int, Counter[str]] = defaultdict(Counter)
        self._furthest_node: SearchNode | None = None
        self._furthest_world = world

    def add_foothold(self, node: SearchNode, world: World, reached: int) -> None:
        """Only footholds count as progress, or a fall into a gap would be the furthest point."""
        if reached > self.best_progress:
            self._furthest_node, self._furthest_world, self.best_progress = node, world, reached

    def add_failure(self, failure: Failure, reached: int) -> None:
        car, x, y = failure.place
        self.failures[Failure(TrainPosition(car, _snap(x), _snap(y)), failure.cause)] += 1
        self._causes_by_progress[reached][failure.cause] += 1

    @property
    def furthest(self) -> TrainPosition:
        return hero_position(self._furthest_world)

    @property
    def buttons_to_furthest(self) -> ButtonSequence:
        return self._furthest_node.buttons() if self._furthest_node else ()

    @property
    def causes_near_furthest(self) -> Counter[str]:
        least = self.best_progress - NEAR_FURTHEST
        near = (causes for reached, causes in self._causes_by_progress.items() if reached >= least)
        return sum(near, Counter())

    @property
    def wall_ahead(self) -> bool:
        """Whether holding Right at the furthest foothold leaves the hero where he is."""
        world = self._furthest_world.copy()
        for _ in range(WALL_TEST_TICKS):
            world.step(RIGHT)
        return not world.outcome and hero_position(world).x == self.furthest.x


def _snap(pixels: int) -> int:
    return round(pixels / FAILURE_GRID) * FAILURE_GRID
