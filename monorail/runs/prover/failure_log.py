"""What a search has learnt that is worth telling, should it find no route."""

from collections import Counter, defaultdict

from monorail.rules.buttons import RIGHT
from monorail.rules.progress import progress
from monorail.rules.world import World
from monorail.runs.failures import Mishap, Place, place_of
from monorail.runs.prover.macro_actions import Presses
from monorail.runs.prover.search_node import Branch

NEAR = 72  # pixels of progress short of the furthest foothold
GRAIN = 8  # pixels; mishaps closer than this are counted as one place
PUSH_TICKS = 12


class Logbook:
    def __init__(self, world: World) -> None:
        self.mishaps: Counter[Mishap] = Counter()
        self._causes: dict[int, Counter[str]] = defaultdict(Counter)  # by progress
        self._branch: Branch | None = None
        self._world = world
        self.progress = progress(world)

    def note_foothold(self, branch: Branch, world: World, got: int) -> None:
        """Only footholds count as getting somewhere: a fall into a gap goes further, in vain."""
        if got > self.progress:
            self._branch, self._world, self.progress = branch, world, got

    def note_mishap(self, mishap: Mishap, got: int) -> None:
        car, x, y = mishap.place
        self.mishaps[Mishap(Place(car, _grained(x), _grained(y)), mishap.cause)] += 1
        self._causes[got][mishap.cause] += 1

    @property
    def furthest(self) -> Place:
        return place_of(self._world)

    @property
    def buttons(self) -> Presses:
        """The way to the furthest foothold."""
        return self._branch.buttons() if self._branch else ()

    @property
    def killers(self) -> Counter[str]:
        """What ended the attempts that got about as far as any."""
        near = (causes for got, causes in self._causes.items() if got >= self.progress - NEAR)
        return sum(near, Counter())

    @property
    def walled_in(self) -> bool:
        """Whether pushing on from the furthest foothold gets nowhere."""
        world = self._world.copy()
        for _ in range(PUSH_TICKS):
            world.step(RIGHT)
        return not world.outcome and place_of(world).x == self.furthest.x


def _grained(pixels: int) -> int:
    return round(pixels / GRAIN) * GRAIN
