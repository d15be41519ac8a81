"""The endless train: a library of cars, dealt out for ever by a seed, harder as it goes."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, overload

from monorail.rules.level.car_pairing import followers_of
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.props.brake import BRAKE
from monorail.rules.rng import Rng
from monorail.rules.systems.hero.spawning import standing_room
from monorail.rules.units import RUN_SPEED, SUBPIXELS, px, seconds

LENGTH = 1_000_000  # three weeks at a flat run
GAP = 32

CARS_A_TIER = 12
BREATHER_EVERY = 5  # cars
NO_REPEAT_WITHIN = 10
# Fuses shorten by a hundredth every few cars, down to a share of the designer's.
CARS_A_PERCENT, SHORTEST_PERCENT = 3, 65
LEAST_SPARE = seconds(1)
REMEMBERED = 128


@dataclass(frozen=True)
class Library(Level):
    """The map as it was drawn. The hero's car leads every train and never comes again."""

    endless: ClassVar[bool] = True

    def for_seed(self, seed: int) -> "EndlessTrain":
        return EndlessTrain(Deal(self, seed), 0, self.start, title=self.title, intro=self.intro)

    @cached_property
    def identity(self) -> str:
        return f"{super().identity}-{''.join(str(car.tier) for car in self.cars)}"

    @cached_property
    def followers(self) -> list[list[int]]:
        return followers_of(self.cars, self.start_car)


class Deal(Sequence[CarPlan]):
    """Remembers only the latest cars. Asked for an earlier one, it deals again from the start."""

    def __init__(self, library: Library, seed: int) -> None:
        self.library, self._seed = library, seed
        self._start_again()

    def __len__(self) -> int:
        return LENGTH

    @overload
    def __getitem__(self, index: int) -> CarPlan: ...
    @overload
    def __getitem__(self, index: slice) -> list[CarPlan]: ...
    def __getitem__(self, index: int | slice) -> CarPlan | list[CarPlan]:
        if isinstance(index, slice):
            return [self[each] for each in range(LENGTH)[index]]
        return self.dealt(index)[1]

    def dealt(self, index: int) -> tuple[int, CarPlan]:
        """The library's number for the car at this place, and the car."""
        if not 0 <= index < LENGTH:
            raise IndexError("an endless train has no last car")
        if index < self._count - len(self._latest):
            self._start_again()
        while self._count <= index:
            self._latest.append(next(self._dealer))
            self._count += 1
        return self._latest[index - self._count]

    def _start_again(self) -> None:
        self._dealer = _deal(self.library, self._seed)
        self._latest: deque[tuple[int, CarPlan]] = deque(maxlen=REMEMBERED)
        self._count = 0


@dataclass(frozen=True)
class EndlessTrain(Level):
    cars: Deal

    endless: ClassVar[bool] = True

    def for_seed(self, seed: int) -> "EndlessTrain":
        return self.cars.library.for_seed(seed)

    def design_of(self, index: int) -> int:
        return self.cars.dealt(index)[0]

    @cached_property
    def rails(self) -> int:
        return self.cars.library.rails

    @cached_property
    def identity(self) -> str:
        return self.cars.library.identity

    def stretch(self, first: int, count: int) -> Level:
        """Some of its cars as a train that can be won, with a brake on the last."""
        *cars, last = self.cars[first : first + count]
        x, y = standing_room(last)
        brake = Spawn(x // SUBPIXELS, y // SUBPIXELS, BRAKE.name)
        x, y = standing_room(cars[0])
        start = (x // SUBPIXELS, y // SUBPIXELS) if first else self.start
        return Level((*cars, replace(last, spawns=(brake,))), 0, start, title=self.title)


def _deal(library: Library, seed: int) -> Iterator[tuple[int, CarPlan]]:
    rng, design, x = Rng(seed), library.start_car, 0
    recent: deque[int] = deque(maxlen=NO_REPEAT_WITHIN)
    for index in range(LENGTH):
        car = library.cars[design]
        fuse = _hurried(car, index)
        yield design, replace(car, x=x, y=library.rails - car.height, fuse=fuse)
        x += car.width + GAP
        recent.append(design)
        tier = _tier_wanted(index + 1, rng)
        # The nearest tier that has not been seen lately, and by preference an easier one.
        offsets = {each: library.cars[each].tier - tier for each in library.followers[design]}
        ranks = {each: (each in recent, abs(off), off) for each, off in offsets.items()}
        fittest = min(ranks.values())
        best = [each for each, rank in ranks.items() if rank == fittest]
        design = best[rng.below(len(best))]


def _tier_wanted(index: int, rng: Rng) -> int:
    hardest = min(1 + index // CARS_A_TIER, 5)
    if index % BREATHER_EVERY == 0:
        return 1
    return max(hardest - rng.below(3) // 2 - rng.below(4) // 3, 1)


def _hurried(car: CarPlan, index: int) -> int:
    percent = max(100 - index // CARS_A_PERCENT, SHORTEST_PERCENT)
    least = px(car.width) // RUN_SPEED + LEAST_SPARE
    return min(car.fuse, max(car.fuse * percent // 100, least))
