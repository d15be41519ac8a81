"""The search's frontier (open list): priority queues of the nodes that have actions left to try.

Nodes are put in buckets by the most progress they ever made. So a node that turns back or waits
competes only with others that got as far, and is not starved by those that ran ahead.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from monorail.runs.prover.macro_actions import WAITS, MacroAction
from monorail.runs.prover.search_node import SearchNode, StateKey

# Exploration against exploitation: a region's penalty, in ticks, is the square of its expansions
# divided by this. The heuristic decides at first, and the least tried region once that has failed.
EXPLORATION_DIVISOR = 24
WAIT_EVERY = 80  # expansions in one region, in case only the timing is wrong

_Queue = list[tuple[float, int, SearchNode]]


class Frontier:
    def __init__(self) -> None:
        self.furthest_bucket = 0
        self._buckets: dict[int, dict[StateKey, _Queue]] = defaultdict(lambda: defaultdict(list))
        self._expansions: Counter[StateKey] = Counter()  # by region
        self._tie_breaker = count()  # first in, first out, which keeps the search deterministic

    def __bool__(self) -> bool:
        return bool(self._buckets)

    def push(self, node: SearchNode) -> None:
        """Partial expansion: a node queues for one action at a time, so most are never run."""
        if node.actions_tried < len(node.actions):
            order = node.actions[node.actions_tried].order - node.priority
            queue = self._buckets[node.bucket][node.region]
            heappush(queue, (order, next(self._tie_breaker), node))
            self.furthest_bucket = max(self.furthest_bucket, node.bucket)

    def pop(self, bucket: int) -> tuple[SearchNode, MacroAction] | None:
        """The bucket's best node and the action to try from it, or None if the bucket is empty."""
        regions, expansions = self._buckets.get(bucket), self._expansions
        if regions is None:
            return None
        region, queue = min(
            regions.items(),
            key=lambda each: each[1][0][0] + expansions[each[0]] ** 2 / EXPLORATION_DIVISOR,
        )
        expansions[region] += 1
        waits, since_wait = divmod(expansions[region], WAIT_EVERY)
        node = queue[0][-1]
        if not since_wait and not node.take_off_region:
            return node, WAITS[waits % len(WAITS)]
        heappop(queue)
        node.actions_tried += 1
        self.push(node)
        if not queue:
            del regions[region]
        if not regions:
            del self._buckets[bucket]
        return node, node.actions[node.actions_tried - 1]

    def bucket_order(self) -> Iterator[int]:
        """Backtracking: sweeps to the furthest bucket from 1, 2, 1, 4, 1, 2, 1, 8 ... buckets back.

        The mistake may be any distance back, and this sequence gives each distance equal work.
        """
        for sweep in count(1):
            distance = sweep & -sweep  # the largest power of two that divides it
            bucket = max(self.furthest_bucket + 1 - distance, 0)
            while bucket <= self.furthest_bucket:
                yield bucket
                bucket += 1
