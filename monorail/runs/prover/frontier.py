"""The search's frontier (open list): priority queues of the nodes that have actions left to try.

Nodes are put in buckets by the most progress they ever made. So a node that turns back or waits
competes only with others that got as far, and is not starved by those that ran ahead.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from monorail.runs.prover.macro_actions import MacroAction
from monorail.runs.prover.search_node import SearchNode, StateKey

# Exploration against exploitation: a region's penalty, in ticks, is the square of its expansions
# divided by this. The heuristic decides at first, and the least tried region once that has failed.
EXPLORATION_DIVISOR = 24

_Nodes = list[tuple[float, int, SearchNode]]
_Regions = list[tuple[float, int, StateKey]]


class Frontier:
    def __init__(self) -> None:
        self.furthest_bucket = 0
        self._nodes: dict[tuple[int, StateKey], _Nodes] = defaultdict(list)  # by bucket and region
        # A region is queued again whenever its best node changes, and stale entries are skipped.
        self._regions: dict[int, _Regions] = defaultdict(list)  # by bucket
        self._expansions: Counter[StateKey] = Counter()  # by region
        self._tie_breaker = count()  # first in, first out, which keeps the search deterministic

    def __bool__(self) -> bool:
        return bool(self._nodes)

    def push(self, node: SearchNode) -> None:
        if self._queue_node(node) and self._nodes[node.bucket, node.region][0][-1] is node:
            self._queue_region(node.bucket, node.region)

    def pop(self, bucket: int) -> tuple[SearchNode, MacroAction] | None:
        """The bucket's best node and the action to try from it, or None if the bucket is empty."""
        regions = self._regions[bucket]
        while regions:
            rank, entry, region = heappop(regions)
            nodes = self._nodes.get((bucket, region))
            if not nodes or nodes[0][1] != entry:
                continue
            if rank != self._rank(nodes, region):  # it has been expanded in another bucket
                self._queue_region(bucket, region)
                continue
            self._expansions[region] += 1
            node = heappop(nodes)[-1]
            node.actions_tried += 1
            self._queue_node(node)
            if nodes:
                self._queue_region(bucket, region)
            else:
                del self._nodes[bucket, region]
            return node, node.actions[node.actions_tried - 1]
        return None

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

    def _queue_node(self, node: SearchNode) -> bool:
        """Partial expansion: a node queues for one action at a time, so most are never run."""
        if node.actions_tried >= len(node.actions):
            return False
        order = node.actions[node.actions_tried].order - node.priority
        heappush(self._nodes[node.bucket, node.region], (order, next(self._tie_breaker), node))
        self.furthest_bucket = max(self.furthest_bucket, node.bucket)
        return True

    def _queue_region(self, bucket: int, region: StateKey) -> None:
        nodes = self._nodes[bucket, region]
        heappush(self._regions[bucket], (self._rank(nodes, region), nodes[0][1], region))

    def _rank(self, nodes: _Nodes, region: StateKey) -> float:
        return nodes[0][0] + self._expansions[region] ** 2 / EXPLORATION_DIVISOR
