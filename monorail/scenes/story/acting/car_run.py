"""The cars of a map that play one part, measured from the foot of their rear end."""

from bisect import bisect_right
from collections.abc import Iterable

from monorail.packs.story.schema import Actor
from monorail.packs.story.script import car_indexes
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.view.interpolation import Point


class CarRun:
    def __init__(self, actor: Actor, train: Train) -> None:
        self.train, self.plans = train, train.level.cars
        self.indexes = car_indexes(actor, train)
        self._lefts = [self.corner(index)[0] for index in self.indexes]

    def corner(self, index: int) -> Point:
        """A car's top left corner, with y down."""
        plan, rear = self.plans[index], self.plans[self.indexes[0]]
        return plan.x - rear.x, plan.y - rear.y - rear.height

    def home(self, runs: Iterable["CarRun"]) -> Point:
        """Its first place. The runs of one map stand as they do there, from the first of them."""
        first = next(each for each in runs if each.train.path == self.train.path)
        x, y = first.corner(self.indexes[0])
        return x, -y - self.plans[self.indexes[0]].height

    def index_at(self, along: float) -> int:
        """Of the car that is there, or else the one behind, or else the first."""
        return self.indexes[max(bisect_right(self._lefts, along) - 1, 0)]

    def roof_height(self, along: float) -> float:
        """Of the highest wall or floor. Where there is none, it is that of the rails."""
        index = self.index_at(along)
        left, top = self.corner(index)
        x = round((along - left) * SUBPIXELS)
        floors = self.plans[index].terrain.near(x, x).floors
        tops = (box.top / SUBPIXELS for box in floors if box.left <= x <= box.right)
        return -top - min(tops, default=-top)
