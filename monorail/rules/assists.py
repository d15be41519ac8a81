"""The ways in which a player may make a ride gentler. They can change between any two ticks."""

from dataclasses import dataclass

from monorail.rules.entities import MAX_HEARTS


@dataclass(frozen=True, slots=True)
class Assists:
    """The rules never read `speed` or `rewind`: those are here so that a ride is marked."""

    speed: int = 100  # percent
    hearts: int = MAX_HEARTS
    keep_hearts: bool = False
    fuses: int = 100  # percent of their length
    auto_fire: bool = False
    rewind: bool = False
    soft_falls: bool = False  # a fall costs a heart, and not the ride
    stop_clock: bool = False
    umbrella: bool = False  # holding Jump slows a fall

    def __bool__(self) -> bool:
        return self != UNASSISTED


UNASSISTED = Assists()
# Every value that each may have.
ASSIST_VALUES: dict[str, tuple[int, ...]] = {
    "speed": tuple(range(50, 101, 10)),
    "hearts": tuple(range(MAX_HEARTS, 10)),
    "keep_hearts": (False, True),
    "fuses": (100, 125, 150, 200, 300),
    "auto_fire": (False, True),
    "rewind": (False, True),
    "soft_falls": (False, True),
    "stop_clock": (False, True),
    "umbrella": (False, True),
}
