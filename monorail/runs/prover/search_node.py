"""The nodes of the search tree, and the cache that bounds the memory of their worlds."""

from collections import deque
from dataclasses import dataclass

from monorail.rules.world import World
from monorail.runs.prover.macro_actions import ButtonSequence, MacroAction

MAX_CACHED_WORLDS = 20_000
SNAPSHOT_EVERY = 8  # levels of the tree

StateKey = tuple[int, ...]  # a state, rounded so that similar states are equal


@dataclass(slots=True, eq=False)
class SearchNode:
    """The state that `action` leads to from `parent`. Costs and values are in ticks."""

    parent: "SearchNode | None"
    action: MacroAction
    world: World | None  # None once WorldCache has evicted it
    depth: int = 0
    path_cost: float = 0  # of every press and hit since the root
    value: float = 0  # by the heuristic
    priority: float = 0  # the value, less the penalty for a state that was visited before
    bucket: int = 0  # grows with `best_progress`, and with time survived in an arena
    progress: int = 0  # pixels
    best_progress: int = 0  # of this node or any ancestor
    best_progress_at: int = 0  # the tick
    foothold_progress: int = 0  # as `best_progress`, but never counted in mid-air
    detour: int = 0  # progress along the train less that by the distance map, where last known
    onward: int = 0  # the directions that lead to the brake
    down_shots: int = 0
    may_down_shoot: bool = False  # decided where he last stood
    region: StateKey = ()  # roughly where the hero is
    take_off_region: StateKey = ()  # only in the air
    actions: tuple[MacroAction, ...] = ()  # from here, in the order in which to try them
    actions_tried: int = 0

    def child(self, action: MacroAction, world: World, path_cost: float) -> "SearchNode":
        """It inherits what is counted along a path."""
        return SearchNode(
            self,
            action,
            world,
            self.depth + 1,
            path_cost,
            bucket=self.bucket,
            best_progress=self.best_progress,
            best_progress_at=self.best_progress_at,
            foothold_progress=self.foothold_progress,
            detour=self.detour,
            onward=self.onward,
            down_shots=self.down_shots,
            may_down_shoot=self.may_down_shoot,
        )

    def path(self) -> list["SearchNode"]:
        """From a child of the root to this node."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def buttons(self) -> ButtonSequence:
        return tuple(node.action.buttons for node in self.path() for _ in range(node.action.ticks))


def is_supported(world: World) -> bool:
    """Whether the hero is on a floor, a ladder or a ride."""
    hero = world.heroes[0]
    return hero.on_ground or hero.climbing or hero.ride is not None


class WorldCache:
    """Keeps the worlds of recent nodes, and a permanent snapshot every few levels of the tree.

    The rules are deterministic, so an evicted world can be simulated again from an ancestor's.
    """

    def __init__(self) -> None:
        self._recent: deque[SearchNode] = deque()

    def add(self, node: SearchNode) -> None:
        if node.depth % SNAPSHOT_EVERY:
            self._recent.append(node)
            if len(self._recent) > MAX_CACHED_WORLDS:
                self._recent.popleft().world = None

    def world_of(self, node: SearchNode) -> World:
        if node.world is None:
            assert node.parent, "the root's world is never evicted"
            node.world = self.world_of(node.parent).copy()
            for _ in range(node.action.ticks):
                node.world.step(node.action.buttons)
            self.add(node)
        return node.world
