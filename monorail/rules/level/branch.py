"""A branch line: track that leaves the main line, and rushes past with the land.

Its course has a letter for each length of track. The car that takes it is given a `Path`, so all
that knows of paths knows of branches too. Distances are from the turnout, in subpixels.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from monorail.rules.level.declarations import Property
from monorail.rules.level.path import Path
from monorail.rules.units import LAND_SPEED, SUBPIXELS, px, seconds

LETTER = px(128)
RISES = {"_": 0, "/": px(32), "\\": -px(32), "^": px(64), "v": -px(64)}
BUFFERS = "|"
MOST_LETTERS = 200
CLEAR_OF_THE_TRAIN = px(96)  # a car gains on the train only while it is this high
GATHERING_TICKS = seconds(0.6)
_TICKS_TO_A_POINT = 8

BRANCH = Property(
    "branch",
    "",
    "A line that it takes in place of a path, with a letter for each 128 px.",
    since_format=2,
    letters="".join(RISES) + BUFFERS,
)
GAINS = Property(
    "gains", 0, "Pixels by which it overtakes the train, on its branch.", 0, 8000, since_format=2
)


class Grade(NamedTuple):
    """A length of track that is level, or else is one S-curve."""

    start: int
    end: int
    start_height: int
    end_height: int


@dataclass(frozen=True)
class Branch(Path):
    """The turnout is at the car's front end as it starts."""

    course: str = ""
    gain: int = 0
    car_length: int = 0

    def offset(self, ticks: int) -> tuple[int, int]:
        ticks = min(ticks, self.trip_ticks)
        gained = self._gained_after(ticks)
        return gained, -self.height_at(ticks * LAND_SPEED + gained - self.car_length // 2)

    def height_at(self, distance: int) -> int:
        """Above the main line."""
        for start, end, low, high in self.grades if distance > 0 else ():
            if distance < end:
                along, run = distance - start, end - start
                return low + (high - low) * along * along * (3 * run - 2 * along) // run**3
        return self.grades[-1].end_height if distance > 0 else 0

    @property
    def ends_in_buffers(self) -> bool:
        return self.course.endswith(BUFFERS)

    @cached_property
    def grades(self) -> tuple[Grade, ...]:
        """Letters that go the same way make one curve."""
        grades = [Grade(0, 0, 0, 0)]
        for _, run in groupby(self._rises, lambda rise: (rise > 0) - (rise < 0)):
            rises, (_, start, _, height) = list(run), grades[-1]
            grades.append(Grade(start, start + LETTER * len(rises), height, height + sum(rises)))
        return tuple(grades[1:])

    @cached_property
    def trip_ticks(self) -> int:
        """Until its front end meets the buffers, or all of it is back on the main line."""
        return (self._last_distance - self.gain) // LAND_SPEED

    @cached_property
    def clear_stretch(self) -> tuple[int, int]:
        """Where the car's front end is as it begins to gain, and as it has done so."""
        heights = enumerate(accumulate(self._rises), 1)
        clear = [n * LETTER + self.car_length // 2 for n, up in heights if up >= CLEAR_OF_THE_TRAIN]
        if not clear:
            return 0, 0
        start = min(clear[0], self._last_distance)
        return start, self._last_distance if self.ends_in_buffers else clear[-1]

    @property
    def _last_distance(self) -> int:
        return self.grades[-1].end + (0 if self.ends_in_buffers else self.car_length)

    @property
    def _rises(self) -> list[int]:
        return [RISES[letter] for letter in self.course.removesuffix(BUFFERS)]

    def _gained_after(self, ticks: int) -> int:
        """It gathers speed, holds it, and loses it again unless the buffers stop it first."""
        start, end = self.clear_stretch
        ticks -= start // LAND_SPEED
        whole = (end - self.gain) // LAND_SPEED - start // LAND_SPEED
        if ticks <= 0 or ticks >= whole:
            return self.gain if ticks > 0 else 0
        ramp = max(min(GATHERING_TICKS, whole // 2), 1)

        def covered(elapsed: int) -> int:
            slowing = 0 if self.ends_in_buffers else max(elapsed - whole + ramp, 0)
            return elapsed**2 - max(elapsed - ramp, 0) ** 2 - slowing**2

        return self.gain * covered(ticks) // covered(whole)


def lay_branch(course: str, gain: int, car_length: int) -> Branch:
    """Lengths are pixels. A ValueError says what is wrong with the course."""
    branch = Branch((), 1, course=course, gain=px(gain), car_length=px(car_length))
    if len(course) > MOST_LETTERS:
        raise ValueError(f"has more than {MOST_LETTERS} letters")
    if BUFFERS in course[:-1] or course == BUFFERS:
        raise ValueError(f"has a {BUFFERS} that is not at the end of some track")
    if any(grade.end_height < 0 for grade in branch.grades):
        raise ValueError("goes below the main line")
    if branch.grades[-1].end_height and not branch.ends_in_buffers:
        raise ValueError("ends in the air")
    start, end = branch.clear_stretch
    if 2 * branch.gain > end - start:
        raise ValueError(f"is high for long enough to gain only {(end - start) // px(2)} px")
    offsets = map(branch.offset, range(0, branch.trip_ticks + _TICKS_TO_A_POINT, _TICKS_TO_A_POINT))
    points = [(x // SUBPIXELS, y // SUBPIXELS) for x, y in offsets]
    longest = max(abs(u - x) + abs(v - y) for (x, y), (u, v) in pairwise(points))
    corners = [point for point, _ in groupby(points)]
    return replace(branch, points=tuple(corners), speed=max(px(longest) // _TICKS_TO_A_POINT, 1))
