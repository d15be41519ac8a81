"""The search tree: each branch is one move on from its parent."""

from collections import deque
from dataclasses import dataclass

from monorail.rules.world import World
from monorail.runs.prover.macro_actions import Move, Presses

WORLDS_KEPT = 20_000
LANDMARK_EVERY = 8  # generations

Cell = tuple[int, ...]  # the name of a class of like states


@dataclass(slots=True, eq=False)
class Branch:
    parent: "Branch | None"
    move: Move
    world: World | None  # forgotten in time, to save memory
    depth: int = 0
    costs: float = 0  # of style and hits, in ticks
    merit: float = 0
    rank: float = 0  # its merit, less the delay for treading where others have
    stage: int = 0  # grows with `furthest`, and with time survived in an arena
    furthest: int = 0  # the most progress that it or any forebear made
    furthest_at: int = 0  # the tick
    waited: int = 0  # the length of its last pause in that stage
    district: Cell = ()  # roughly where it is
    take_off: Cell = ()  # in the air: the district that it left
    options: tuple[Move, ...] = ()
    tried: int = 0

    def lineage(self) -> list["Branch"]:
        """From the first move to this one."""
        line, branch = [], self
        while branch.parent:
            line.append(branch)
            branch = branch.parent
        return line[::-1]

    def buttons(self) -> Presses:
        return tuple(each.move.buttons for each in self.lineage() for _ in range(each.move.ticks))


class Memory:
    """Keeps the worlds of recent branches and of landmarks. Others are played again at need."""

    def __init__(self) -> None:
        self._recent: deque[Branch] = deque()

    def keep(self, branch: Branch) -> None:
        if branch.depth % LANDMARK_EVERY:
            self._recent.append(branch)
            if len(self._recent) > WORLDS_KEPT:
                self._recent.popleft().world = None

    def world_of(self, branch: Branch) -> World:
        if branch.world is None:
            assert branch.parent, "the root is a landmark"
            branch.world = self.world_of(branch.parent).copy()
            for _ in range(branch.move.ticks):
                branch.world.step(branch.move.buttons)
            self.keep(branch)
        return branch.world
