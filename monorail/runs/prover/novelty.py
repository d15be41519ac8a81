"""Count-based novelty: a node loses priority if similar states have been visited before.

Two worlds are almost never exactly equal, so this takes the place of a closed set.
"""

from collections import Counter

from monorail.rules.buttons import JUMP
from monorail.rules.collision import sign
from monorail.rules.ride_progress import boss_progress
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.runs.prover.search_node import SearchNode, StateKey, is_supported
from monorail.runs.prover.surroundings import state_of_things

REGION, COARSE, FINE = px(32), px(16), px(3)  # the three grids that positions are rounded to
COARSE_PENALTY = 25  # ticks, each time the visits to a coarse state double
FINE_PENALTY = 40  # ticks, for each visit to a fine state


class NoveltyTable:
    def __init__(self) -> None:
        self._visits: Counter[StateKey] = Counter()
        self._best_value: dict[StateKey, float] = {}

    def visit(self, node: SearchNode, world: World) -> None:
        """Count the node's state, and set its region and its priority."""
        hero = world.heroes[0]
        context = (*state_of_things(world), world.steam, boss_progress(world) * SUBPIXELS // REGION)
        context += (node.may_down_shoot,)
        if world.arena:
            context += (node.bucket,)
        node.take_off_region = ()
        if node.parent and not is_supported(world):
            # The air is mostly empty, so all the jumps from one region count as one more region.
            node.take_off_region = node.parent.take_off_region or node.parent.region
            node.region = (*node.take_off_region, node.bucket)
        else:
            node.region = (*context, hero.middle // REGION, hero.feet // REGION)

        posture: StateKey = (
            hero.on_ground,
            hero.climbing,
            hero.ducking,
            hero.facing,
            hero.held & JUMP,
        )
        posture += (hero.loaded, hero.ride is None)
        coarse = (*context, *posture, hero.middle // COARSE, hero.feet // COARSE, sign(hero.vy))
        fine = (*coarse, hero.middle // FINE, hero.feet // FINE, hero.vx, hero.vy)
        coarse_visits, fine_visits = self._count(coarse), self._count(fine)
        node.priority = node.value
        # The best way known to a state is never penalised.
        if not coarse_visits or node.value > self._best_value[coarse] + 1:
            self._best_value[coarse] = node.value
        else:
            doublings = coarse_visits.bit_length()
            node.priority -= COARSE_PENALTY * doublings + FINE_PENALTY * fine_visits

    def _count(self, key: StateKey) -> int:
        """Add a visit, and return the number of earlier ones."""
        self._visits[key] += 1
        return self._visits[key] - 1
