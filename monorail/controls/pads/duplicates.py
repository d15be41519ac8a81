"""Detects one pad that shows up as two, as under DS4Windows or Steam Input.

Nothing that SDL reports links the two, so it goes by what they do. A pad that repeats another's
press at once is taken for its duplicate and muted, until either does something by itself.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from monorail.controls.bindings import D_PAD, Control, StickDirection
from monorail.controls.device import Press
from monorail.controls.pads.gamepads import Gamepad, MappedGamepad

MAX_LAG = 3  # ticks by which a duplicate may lead or trail
_MEMORY = 2 * MAX_LAG + 1
_SOME_BUTTON = -1


@dataclass
class _History:
    # The controls that were down in each of the last few ticks, and in the tick under way.
    held: deque[set[Control]] = field(
        default_factory=lambda: deque((set() for _ in range(_MEMORY)), _MEMORY)
    )
    presses: list[tuple[int, Press]] = field(default_factory=list)  # the latest, with their ticks
    withheld: Press | None = None  # its last press, if that was muted


class DuplicateFilter:
    def __init__(self, is_seated: Callable[[Gamepad], bool]) -> None:
        """A pad that a player is known to hold is never muted."""
        self._is_seated = is_seated
        self._histories: defaultdict[Gamepad, _History] = defaultdict(_History)
        self._originals: dict[Gamepad, Gamepad] = {}  # by duplicate
        self._tick = 0

    def is_muted(self, pad: Gamepad) -> bool:
        return pad in self._originals

    def accepts(self, pad: Gamepad, press: Press) -> bool:
        """Records a press, and returns False if it is only another pad's over again."""
        history = self._histories[pad]
        history.held[-1] |= press.controls
        history.presses.append((self._tick, press))
        original = None if self.is_muted(pad) else self._find_original(pad, press)
        if original and not self._is_seated(pad):
            self._mute(pad, original)
        elif original and not self._is_seated(original):
            self._mute(original, pad)
        history.withheld = press if self.is_muted(pad) else None
        return not (original or self.is_muted(pad))

    def end_tick(self) -> list[Press]:
        """Unmutes the pads that have proved to be separate, and returns their missed presses."""
        missed = []
        for pad, original in list(self._originals.items()):
            if self._acted_alone(pad, original) or self._acted_alone(original, pad):
                del self._originals[pad]
                history = self._histories[pad]
                if history.withheld and history.withheld.controls & history.held[MAX_LAG]:
                    missed.append(history.withheld)
        self._tick += 1
        for pad, history in self._histories.items():
            history.held.append(set(pad.held_controls))
            history.presses = [each for each in history.presses if self._tick - each[0] <= MAX_LAG]
        return missed

    def forget(self, pad: Gamepad) -> None:
        self._histories.pop(pad, None)
        self._originals = {a: b for a, b in self._originals.items() if pad not in (a, b)}

    def _mute(self, pad: Gamepad, original: Gamepad) -> None:
        self._originals[pad] = original
        self._histories[pad].withheld = None

    def _find_original(self, pad: Gamepad, press: Press) -> Gamepad | None:
        others = (each for each in self._histories if each is not pad and not self.is_muted(each))
        return next((other for other in others if self._repeats(pad, press, other)), None)

    def _repeats(self, pad: Gamepad, press: Press, other: Gamepad) -> bool:
        earlier = [each for _tick, each in self._histories[other].presses]
        if self._is_seated(pad) and self._is_seated(other):  # two people who both reach for Pause
            return any(press.menu_actions == each.menu_actions for each in earlier)
        theirs = _comparable((control for each in earlier for control in each.controls), other, pad)
        return _comparable(press.controls, pad, other) <= theirs

    def _acted_alone(self, pad: Gamepad, other: Gamepad) -> bool:
        """Whether MAX_LAG ticks ago it held something that the other has not, before or since."""
        ours = _comparable(self._histories[pad].held[MAX_LAG], pad, other)
        return not ours <= _comparable(set().union(*self._histories[other].held), other, pad)


def _comparable(controls: Iterable[Control], pad: Gamepad, other: Gamepad) -> set[Control]:
    """A raw stick numbers its buttons in its own way, so beside a mapped pad all are alike."""
    if type(pad) is type(other):
        return set(controls)
    d_pad = D_PAD if isinstance(pad, MappedGamepad) else {}
    return {
        each if isinstance(each, StickDirection) else d_pad.get(each, _SOME_BUTTON)
        for each in controls
    }
