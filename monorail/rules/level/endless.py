"""The endless train: procedural generation from a seed and a library of cars, ever harder."""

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

LENGTH = 1_000_000  # cars: running past them all would take three weeks
GAP = 32  # pixels between cars

CARS_PER_TIER = 12
EASY_CAR_EVERY = 5  # cars
NO_REPEAT_WITHIN = 10
# Fuses shorten by a hundredth every few cars, down to a share of the designer's.
CARS_PER_PERCENT, SHORTEST_PERCENT = 3, 65
LEAST_SPARE = seconds(1)  # a shortened fuse still outlasts a run along its car by this much
CACHED_CARS = 128


@dataclass(frozen=True)
class Library(Level):
    """An endless map's cars, as they were drawn. The hero's is used once, as each train's first."""

    endless: ClassVar[bool] = True

    def for_seed(self, seed: int) -> "EndlessTrain":
        return EndlessTrain(
            CarSequence(self, seed),
            0,
            self.start,
            title=self.title,
            intro=self.intro,
            down_shot=self.down_shot,
            classic=self.classic,
        )

    @cached_property
    def identity(self) -> str:
        return f"{super().identity}-{''.join(str(car.tier) for car in self.cars)}"

    @cached_property
    def followers(self) -> list[list[int]]:
        return followers_of(self.cars, self.start_car)


class CarSequence(Sequence[CarPlan]):
    """Generated on demand. Only the latest are cached: an earlier one is generated afresh."""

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
        return self.entry(index)[1]

    def entry(self, index: int) -> tuple[int, CarPlan]:
        """The library's number for the car at this place, and the car."""
        if not 0 <= index < LENGTH:
            raise IndexError("an endless train has no last car")
        if index < self._count - len(self._cache):
            self._start_again()
        while self._count <= index:
            self._cache.append(next(self._generator))
            self._count += 1
        return self._cache[index - self._count]

    def _start_again(self) -> None:
        self._generator = _generate_cars(self.library, self._seed)
        self._cache: deque[tuple[int, CarPlan]] = deque(maxlen=CACHED_CARS)
        self._count = 0


@dataclass(frozen=True)
class EndlessTrain(Level):
    cars: CarSequence

    endless: ClassVar[bool] = True

    def for_seed(self, seed: int) -> "EndlessTrain":
        return self.cars.library.for_seed(seed)

    def design_of(self, index: int) -> int:
        return self.cars.entry(index)[0]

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
        cars.append(replace(last, spawns=(brake,)))
        return Level(
            tuple(cars), 0, start, title=self.title, down_shot=self.down_shot, classic=self.classic
        )


def _generate_cars(library: Library, seed: int) -> Iterator[tuple[int, CarPlan]]:
    rng, design, x = Rng(seed), library.start_car, 0
    recent: deque[int] = deque(maxlen=NO_REPEAT_WITHIN)
    for index in range(LENGTH):
        car = library.cars[design]
        fuse = _shortened_fuse(car, index)
        yield design, replace(car, x=x, y=library.rails - car.height, fuse=fuse)
        x += car.width + GAP
        recent.append(design)
        tier = _tier_wanted(index + 1, rng)
        # The nearest tier that has not been seen lately, and by preference an easier one.
        offsets = {each: library.cars[each].tier - tier for each in library.followers[design]}
        ranks = {each: (each in recent, abs(off), off) for each, off in offsets.items()}
        best_rank = min(ranks.values())
        best = [each for each, rank in ranks.items() if rank == best_rank]
        design = best[rng.below(len(best))]


def _tier_wanted(index: int, rng: Rng) -> int:
    hardest = min(1 + index // CARS_PER_TIER, 5)
    if index % EASY_CAR_EVERY == 0:
        return 1
    return max(hardest - rng.below(3) // 2 - rng.below(4) // 3, 1)


def _shortened_fuse(car: CarPlan, index: int) -> int:
    percent = max(100 - index // CARS_PER_PERCENT, SHORTEST_PERCENT)
    least = px(car.width) // RUN_SPEED + LEAST_SPARE
    return min(car.fuse, max(car.fuse * percent // 100, least))
