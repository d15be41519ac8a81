"""Remembers where the search has been, so that it turns to places where it has not."""

from collections import Counter

from monorail.rules.buttons import JUMP
from monorail.rules.collision import sign
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.runs.failures import is_airborne
from monorail.runs.prover.search_node import Branch, Cell

DISTRICT, COARSE, FINE = px(32), px(16), px(3)
# In ticks: how much worse a branch is taken to be for treading where others have.
CROWD_DELAY = 25  # each time the visits to its coarse cell double
REPEAT_DELAY = 40  # for each visit to its fine cell


class VisitCounts:
    def __init__(self) -> None:
        self._visits: Counter[Cell] = Counter()
        self._best: dict[Cell, float] = {}

    def tread(self, branch: Branch, world: World, progress: int) -> None:
        """Give the branch its district and its rank."""
        hero = world.heroes[0]
        scene = (*_scene(world), branch.waited, progress * SUBPIXELS // DISTRICT)
        if world.arena:
            scene += (branch.stage,)
        branch.take_off = ()
        if branch.parent and is_airborne(world):
            # The air is mostly empty, so all the jumps from one district share one more.
            branch.take_off = branch.parent.take_off or branch.parent.district
            branch.district = (*branch.take_off, branch.stage)
        else:
            branch.district = (*scene, hero.middle // DISTRICT, hero.feet // DISTRICT)

        posture = (hero.on_ground, hero.climbing, hero.ducking, hero.facing, hero.held & JUMP)
        coarse = (*scene, *posture, hero.middle // COARSE, hero.feet // COARSE, sign(hero.vy))
        fine = (*coarse, hero.middle // FINE, hero.feet // FINE, hero.vx, hero.vy)
        crowd, repeats = self._visit(coarse), self._visit(fine)
        branch.rank = branch.merit
        if not crowd or branch.merit > self._best[coarse] + 1:  # the best so far never waits
            self._best[coarse] = branch.merit
        else:
            branch.rank -= CROWD_DELAY * crowd.bit_length() + REPEAT_DELAY * repeats

    def _visit(self, cell: Cell) -> int:
        """How many came before."""
        self._visits[cell] += 1
        return self._visits[cell] - 1


def _scene(world: World) -> Cell:
    """A place is new again once any of this has changed."""
    return (
        world.heroes[0].hearts,
        sum(guy.health for guy in world.live_bad_guys if world.camera.sees(guy)),
        len(world.hazards),
        sum(prop.worn for car in world.live_cars for prop in car.props),
        next((car.index for car in world.live_cars if car.coupled), -1),
    )
