"""Plays a move's events one after another, so the picture catches up with the match."""

from collections import deque
from collections.abc import Iterable

from monorail.audio.mixer import Mixer
from monorail.lounge.wikit.rules import Event, Happening, Lying, Match, distance

# How many ticks each lasts, and the sound that it starts with.
_BEATS = {
    Happening.MOVED: (10, "step"),
    Happening.ITEM_MOVED: (12, "loot"),
    Happening.BALL_FLEW: (16, "throw"),
    Happening.SWALLOWED: (14, "fall"),
    Happening.KICKED: (14, "punch"),
    Happening.BUILT: (10, "thud"),
    Happening.DEMOLISHED: (10, "crate_break"),
    Happening.CHEERED: (30, "bonus"),
    Happening.CHANGED_TEAM: (12, "medal"),
    Happening.ARRIVED: (8, "land"),
    Happening.RETIRED: (8, "leap"),
    Happening.TARGET_CHANGED: (12, "pin"),
    Happening.GOAL: (130, "whistle"),
    Happening.NEW_TURN: (40, "card"),
}
_TICKS_A_SQUARE = 2  # more, for every square after the first
BANNERS = (Happening.GOAL, Happening.NEW_TURN)


class Show:
    """An item on a player's square is in their hands."""

    def __init__(self, speaker: Mixer, match: Match) -> None:
        self._speaker = speaker
        self.facing: dict[int, int] = {}
        self.start(match, match, [])

    def start(self, before: Match, after: Match, events: Iterable[Event]) -> None:
        """Whatever was still being shown is cut short."""
        self._before, self._after = before, after
        self._events = deque(event for event in events if event.what in _BEATS)
        self._pose(before)
        self._begin()

    @property
    def event(self) -> Event | None:
        return self._events[0] if self._events else None

    @property
    def holds_up_play(self) -> bool:
        return any(event.what in BANNERS for event in self._events)

    @property
    def match(self) -> Match:
        """For the scoreboard, which must not give a goal away before it is seen."""
        to_come = list(self._events)[1:]
        return self._before if any(e.what is Happening.GOAL for e in to_come) else self._after

    def progress(self, interpolation: float) -> float:
        return min((self.age + interpolation) / self._length, 1)

    def update(self) -> None:
        self.age += 1
        if self._events and self.age >= self._length:
            self._finish(self._events.popleft())
            self._begin()

    def _pose(self, match: Match) -> None:
        self.squares = {n: p.square for n, p in enumerate(match.players) if p.square}
        held = [Lying(i, at) for n, at in self.squares.items() for i in match.players[n].carrying]
        self.items, self.walls = [*match.lying, *held], match.walls

    def _begin(self) -> None:
        self.age, self._length = 0, 1
        if not (event := self.event):
            self._pose(self._after)
            return
        self._length, sound = _BEATS[event.what]
        if event.start and event.end:
            self._length += _TICKS_A_SQUARE * (distance(event.start, event.end) - 1)
            doer = self._before.player_at(event.start) if event.what is Happening.KICKED else None
            doer = event.player if doer is None else doer
            if doer is not None and (way := event.end[0] - event.start[0]):
                self.facing[doer] = 1 if way > 0 else -1
        pan = (event.end[0] / self._after.pitch.width - 0.5) if event.end else 0
        self._speaker.play(sound, pan=pan)

    def _finish(self, event: Event) -> None:
        start, end = event.start, event.end
        if event.what is Happening.BALL_FLEW:
            self._speaker.play("land")
        if not (start and end) or event.what is Happening.KICKED:
            return
        walked = event.what is Happening.MOVED
        if walked and event.player is not None:
            self.squares[event.player] = end
        self.items = [
            Lying(item, end if at == start and (walked or item is event.item) else at)
            for item, at in self.items
        ]
