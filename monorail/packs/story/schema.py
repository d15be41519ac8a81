"""The keys of a scene's file, as dataclasses: a class is a table, and a field is a key.

Lengths are pixels and times are seconds. A place is x to the right, and y up from the rails.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from monorail.packs.manifest import Line, Text
from monorail.rules.units import LAND_SPEED, SUBPIXELS, seconds
from monorail.typed_toml import between

SCRIPT_FORMAT = 1  # the newest
MAX_SECONDS = 60  # of a shot
OPEN_IRIS = 800  # a radius that covers the screen from anywhere on it
LAND = "land"  # what an actor is `on` to be carried off with the scenery
PAUSE_AT_END = 0.5  # of a shot that has no `seconds`, after its last cue
TRAIN_SPEED = LAND_SPEED * seconds(1) // SUBPIXELS  # pixels a second, as in a ride
SPEECH_TICKS, TICKS_PER_LETTER = seconds(0.7), 3

# Short names for the usual effects: a sheet's row, and how far above the actor's feet it shows.
STOCK_EFFECTS = {
    "dust": ("bursts/dust", 0),
    "explosion": ("explosion/boom", 16),
    "smoke": ("puffs/pale", 16),
    "steam": ("steam/large", 16),
    "hit": ("bursts/hit", 18),
    "sparkle": ("bursts/sparkle", 24),
    "stars": ("down_shot/dizzy", 34),
}


def _validate_place(numbers: tuple[float, ...]) -> None:
    if len(numbers) not in (1, 2):
        raise ValueError("it must be one number, or a list of two: [x, y]")


Seconds = Annotated[float, between(0, MAX_SECONDS)]
Length = Annotated[float, between(-50_000, 50_000)]
Place = Annotated[tuple[Length, ...], _validate_place]
Speed = Annotated[float, between(-2000, 2000)]  # pixels a second
Players = Annotated[int, between(1, 2)]
Ease = Literal["steady", "in", "out", "in_out", "fall"]


@dataclass(frozen=True, slots=True)
class Cue:
    """Whatever it leaves out stays as it was."""

    at: Seconds | None = None  # without it, when the cue before it ends
    seconds: Seconds = 0
    players: Players | None = None
    # These change over its `seconds`.
    to: Place | None = None  # with no y, standing on top of what he is `on`
    by: Place | None = None
    jump: Length = 0  # the height of an arc on the way
    turn: Annotated[float, between(-36_000, 36_000)] | None = None  # degrees clockwise
    iris: Annotated[float, between(0, OPEN_IRIS)] | None = None
    speed: Speed | None = None
    ease: Ease = "steady"
    # These happen as it begins.
    pose: Line | None = None
    frame: Annotated[int, between(1, 1000)] = 1
    fps: Annotated[float, between(0, 60)] = 12
    once: bool = False
    face: Literal["left", "right"] | None = None
    hidden: bool | None = None
    on: Line | None = None
    rope: Line | None = None
    say: Line = ""
    effect: Line = ""
    offset: Place | None = None  # of the effect or the iris: ahead, and up
    shake: Annotated[float, between(0, 16)] = 0
    sound: Text = ""
    music: Text | None = None

    @property
    def ticks(self) -> int:
        """With no `seconds`, it takes as long as its words do to read."""
        if self.seconds:
            return seconds(self.seconds)
        return SPEECH_TICKS + TICKS_PER_LETTER * len(self.say) if self.say else 0


@dataclass(frozen=True, slots=True)
class Actor:
    """It is drawn from a sheet or a train. With neither, its name is its sheet's."""

    sheet: Text = ""
    train: Text = ""
    cars: tuple[int, int] = (1, -1)  # the first and the last. From the front, they are negative
    facades: bool = True
    bob: tuple[Length, ...] = ()  # how far its riders rise in each frame of its pose
    players: Players | None = None
    cues: tuple[Cue, ...] = ()


@dataclass(frozen=True, slots=True)
class Shot:
    """A title card if it has any words, and otherwise acted."""

    label: Line = ""
    headline: Line = ""
    text: Text = ""
    seconds: Annotated[float, between(0.5, MAX_SECONDS)] | None = None
    players: Players | None = None
    cut: bool = False  # straight from the shot before, with no fade
    sound: Text | None = None
    music: Text | None = None
    scenery: Text = ""
    picture: Text = ""
    along: Length = 0  # how far the scenery has scrolled at the start
    speed: Speed | None = None
    letterbox: bool = False
    zoom: Annotated[int, between(1, 2)] = 1
    camera: tuple[Cue, ...] = ()
    actor: dict[Line, Actor] = field(default_factory=dict)  # back to front

    @property
    def is_card(self) -> bool:
        return bool(self.label or self.headline or self.text)

    @property
    def has_train(self) -> bool:
        return any(actor.train for actor in self.actor.values())

    @property
    def first_speed(self) -> float:
        return TRAIN_SPEED * self.has_train if self.speed is None else self.speed

    @property
    def cue_lists(self) -> list[tuple[Cue, ...]]:
        return [self.camera, *(actor.cues for actor in self.actor.values())]

    @property
    def words(self) -> list[str]:
        """All that a player reads in it."""
        said = (cue.say for cues in self.cue_lists for cue in cues)
        return [each for each in (self.label, self.headline, self.text, *said) if each]

    def carriers(self) -> dict[str, list[str]]:
        """The actors that each actor is ever `on`."""
        return {
            name: [cue.on for cue in actor.cues if cue.on and cue.on in self.actor]
            for name, actor in self.actor.items()
        }

    def cues_in_order(self, players: int) -> list["TimedCue"]:
        """Those of the camera, and of every actor who is in a game of so many players."""
        cast = (each.cues for each in self.actor.values() if is_for(each, players))
        cues = (each for cue_list in (self.camera, *cast) for each in timed(cue_list, players))
        return sorted(cues, key=lambda each: each.start)

    def ticks(self, players: int) -> int:
        """The length of an acted shot."""
        if self.seconds:
            return seconds(self.seconds)
        ends = (each.end for each in self.cues_in_order(players))
        return (max(ends, default=0) or seconds(2)) + seconds(PAUSE_AT_END)


class TimedCue(NamedTuple):
    start: int  # ticks
    end: int
    cue: Cue


def is_for(part: Shot | Actor | Cue, players: int) -> bool:
    return part.players in (None, players)


def timed(cues: Sequence[Cue], players: int) -> Iterator[TimedCue]:
    """In the order that they are written."""
    end = 0
    for cue in cues:
        if is_for(cue, players):
            start = end if cue.at is None else seconds(cue.at)
            end = start + cue.ticks
            yield TimedCue(start, end, cue)
