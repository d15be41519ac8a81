"""The branches that have moves left to try, and whose turn is next.

They queue by stage: the most progress that they ever made. So one that turns back or waits
competes only with others that got as far, and is not starved by those that ran ahead.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from monorail.runs.prover.macro_actions import PAUSES, Move
from monorail.runs.prover.search_node import Branch, Cell

# A district is put off by the square of the tries made in it, over this, in ticks. So merit
# decides at first, and curiosity once the obvious has failed.
WEARINESS = 24
PAUSE_EVERY = 80  # tries in a district: perhaps it is the moment that is wrong

_Queue = list[tuple[float, int, Branch]]


class Frontier:
    def __init__(self) -> None:
        self.front = 0
        self._stages: dict[int, dict[Cell, _Queue]] = defaultdict(lambda: defaultdict(list))
        self._tries: Counter[Cell] = Counter()
        self._tickets = count()  # ties go to the earlier, and never to chance

    def __bool__(self) -> bool:
        return bool(self._stages)

    def add(self, branch: Branch) -> None:
        """A branch waits in line for one move at a time, so most moves are never simulated."""
        if branch.tried < len(branch.options):
            turn = branch.options[branch.tried].delay - branch.rank
            queue = self._stages[branch.stage][branch.district]
            heappush(queue, (turn, next(self._tickets), branch))
            self.front = max(self.front, branch.stage)

    def take(self, stage: int) -> tuple[Branch, Move] | None:
        districts, tries = self._stages.get(stage), self._tries
        if districts is None:
            return None
        district, queue = min(
            districts.items(), key=lambda each: each[1][0][0] + tries[each[0]] ** 2 / WEARINESS
        )
        tries[district] += 1
        pauses, since = divmod(tries[district], PAUSE_EVERY)
        if not since and not queue[0][-1].take_off:
            return queue[0][-1], PAUSES[pauses % len(PAUSES)]
        branch = heappop(queue)[-1]
        branch.tried += 1
        self.add(branch)
        if not queue:
            del districts[district]
        if not districts:
            del self._stages[stage]
        return branch, branch.options[branch.tried - 1]

    def sweeps(self) -> Iterator[int]:
        """The stages to work on: up to the front from 1, 2, 1, 4, 1, 2, 1, 8 ... stages back.

        Nobody knows how far back the mistake was, and this spends alike on every distance.
        """
        for sweep in count(1):
            stage = max(self.front + 1 - (sweep & -sweep), 0)
            while stage <= self.front:
                yield stage
                stage += 1
