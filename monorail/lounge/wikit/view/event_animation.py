"""An animation queue: plays a move's events one by one, until the picture matches the state."""

from collections import deque
from collections.abc import Iterable

from monorail.audio.mixer import Mixer
from monorail.lounge.wikit.rules import LooseItem, WikitEvent, WikitEventKind, WikitMatch, distance

# How many ticks each lasts, and the sound that it starts with.
_TICKS_AND_SOUND = {
    WikitEventKind.MOVED: (10, "step"),
    WikitEventKind.ITEM_MOVED: (12, "loot"),
    WikitEventKind.BALL_FLEW: (16, "throw"),
    WikitEventKind.SWALLOWED: (14, "fall"),
    WikitEventKind.KICKED: (14, "punch"),
    WikitEventKind.BUILT: (10, "thud"),
    WikitEventKind.DEMOLISHED: (10, "crate_break"),
    WikitEventKind.CHEERED: (30, "bonus"),
    WikitEventKind.CHANGED_TEAM: (12, "medal"),
    WikitEventKind.ARRIVED: (8, "land"),
    WikitEventKind.RETIRED: (8, "leap"),
    WikitEventKind.TARGET_CHANGED: (12, "pin"),
    WikitEventKind.GOAL: (130, "whistle"),
    WikitEventKind.NEW_TURN: (40, "card"),
}
_TICKS_PER_SQUARE = 2  # added for every square after the first
BANNERS = (WikitEventKind.GOAL, WikitEventKind.NEW_TURN)


class EventAnimation:
    """`squares`, `items` and `walls` are as drawn. An item on a player's square is held."""

    def __init__(self, mixer: Mixer, match: WikitMatch) -> None:
        self._mixer = mixer
        self.facing: dict[int, int] = {}
        self.start(match, match, [])

    def start(self, before: WikitMatch, after: WikitMatch, events: Iterable[WikitEvent]) -> None:
        """Whatever was still being shown is cut short."""
        self._before, self._after = before, after
        self._events = deque(event for event in events if event.kind in _TICKS_AND_SOUND)
        self._snap_to(before)
        self._start_event()

    @property
    def event(self) -> WikitEvent | None:
        return self._events[0] if self._events else None

    @property
    def blocks_input(self) -> bool:
        return any(event.kind in BANNERS for event in self._events)

    @property
    def match(self) -> WikitMatch:
        """For the scoreboard, which must not give a goal away before it is seen."""
        later = list(self._events)[1:]
        return self._before if any(e.kind is WikitEventKind.GOAL for e in later) else self._after

    def progress(self, interpolation: float) -> float:
        return min((self.age + interpolation) / self._length, 1)

    def update(self) -> None:
        self.age += 1
        if self._events and self.age >= self._length:
            self._finish_event(self._events.popleft())
            self._start_event()

    def _snap_to(self, match: WikitMatch) -> None:
        self.squares = {n: p.square for n, p in enumerate(match.players) if p.square}
        held = [
            LooseItem(item, square)
            for number, square in self.squares.items()
            for item in match.players[number].carrying
        ]
        self.items, self.walls = [*match.loose_items, *held], match.walls

    def _start_event(self) -> None:
        self.age, self._length = 0, 1
        if not (event := self.event):
            self._snap_to(self._after)
            return
        self._length, sound = _TICKS_AND_SOUND[event.kind]
        if event.start and event.end:
            self._length += _TICKS_PER_SQUARE * (distance(event.start, event.end) - 1)
            actor = event.player
            if event.kind is WikitEventKind.KICKED:  # its `player` is the one who was kicked
                actor = self._before.player_at(event.start)
            if actor is not None and (step := event.end[0] - event.start[0]):
                self.facing[actor] = 1 if step > 0 else -1
        pan = (event.end[0] / self._after.pitch.width - 0.5) if event.end else 0
        self._mixer.play(sound, pan=pan)

    def _finish_event(self, event: WikitEvent) -> None:
        start, end = event.start, event.end
        if event.kind is WikitEventKind.BALL_FLEW:
            self._mixer.play("land")
        if not (start and end) or event.kind is WikitEventKind.KICKED:
            return
        walked = event.kind is WikitEventKind.MOVED
        if walked and event.player is not None:
            self.squares[event.player] = end
        self.items = [
            LooseItem(item, end if at == start and (walked or item is event.item) else at)
            for item, at in self.items
        ]
