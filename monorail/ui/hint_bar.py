"""The hint bar: a line of button prompts, such as "[Esc] back", that can also be clicked."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from monorail.controls import Input, UiCommand
from monorail.rules.buttons import Buttons
from monorail.view.hud.button_prompts import LabelLookup, render_prompt

GAP = 16
_CLICK_COMMANDS = {"confirm": UiCommand.CONFIRM, "back": UiCommand.BACK}


class Hint(NamedTuple):
    action: str  # such as "back"; or several, such as "left right"
    text: str  # already translated; a hint with none works, but is not shown
    callback: Callable[[], object] | None = None  # see `triggered_hint`
    enabled: bool = True


@dataclass(frozen=True)
class HintStyle:
    tone: int = 5
    hover_tone: int = 7
    disabled_tone: int = 2
    click_margin: int = 0  # pixels to the left and right of a hint that count as on it


DEFAULT_STYLE = HintStyle()


class HintBar:
    """The hints are passed to `draw`, since they change with the screen's state and language."""

    def __init__(self, labels: LabelLookup, style: HintStyle = DEFAULT_STYLE) -> None:
        self._labels, self._style = labels, style
        self.boxes: dict[str, pygame.Rect] = {}  # by action: where each hint was last drawn
        self._mouse = (-1, -1)
        self.ignore_held_buttons()

    def ignore_held_buttons(self) -> None:
        """Shoot and Rewind will not count as pressed until they have been released."""
        self._held = {"shoot", "rewind"}

    def handle_input(self, input: Input) -> Input:
        """The same input, with a click on the Confirm or Back hint turned into that command."""
        clicked = self._clicked(input) & _CLICK_COMMANDS.keys()
        return replace(input, commands=input.commands | {_CLICK_COMMANDS[a] for a in clicked})

    def pressed_actions(self, input: Input) -> set[str]:
        """The actions pressed or clicked in this tick. Call it every tick, to see each release."""
        is_down = {"shoot": bool(input.solo & Buttons.SHOOT), "rewind": input.rewinding}
        held = {action for action in is_down if is_down[action]}
        pressed = (held - self._held) | {command.name.lower() for command in input.commands}
        pressed -= (held - self._held) & input.masked_actions
        self._held = held
        if UiCommand.BACK in input.commands:  # Esc also pauses, and a pad's B also shoots
            pressed = {"back"}
        return pressed | self._clicked(input)

    def width(self, hints: Sequence[Hint]) -> int:
        widths = [self._image(hint, self._style.tone).width for hint in hints if hint.text]
        return sum(widths) + GAP * (len(widths) - 1)

    def draw(
        self, canvas: pygame.Surface, hints: Sequence[Hint], x: int, y: int, centred: bool = True
    ) -> None:
        """x is the middle of the line if it is `centred`, or else its left end."""
        if centred:
            x -= self.width(hints) // 2
        self.boxes = {}
        for hint in hints:
            if hint.text:
                area = self._image(hint, self._style.tone).get_rect(topleft=(x, y))
                box = self.boxes[hint.action] = area.inflate(2 * self._style.click_margin, 4)
                canvas.blit(self._image(hint, self._tone(hint, box)), area)
                x += area.width + GAP

    def _clicked(self, input: Input) -> set[str]:
        self._mouse = input.pointer.position
        return {action for action, box in self.boxes.items() if input.pointer.clicks(box)}

    def _tone(self, hint: Hint, box: pygame.Rect) -> int:
        if not hint.enabled:
            return self._style.disabled_tone
        clickable = hint.callback is not None or hint.action in _CLICK_COMMANDS
        hovered = clickable and box.collidepoint(self._mouse)
        return self._style.hover_tone if hovered else self._style.tone

    def _image(self, hint: Hint, tone: int) -> pygame.Surface:
        placeholders = "".join(f"{{{action}}}" for action in hint.action.split())
        return render_prompt(f"{placeholders} {hint.text}", self._labels, tone)


def triggered_hint(hints: Sequence[Hint], pressed_actions: Set[str]) -> Hint | None:
    """The first enabled hint with a callback whose action was pressed. The caller calls it."""
    usable = (hint for hint in hints if hint.enabled and hint.callback)
    return next((hint for hint in usable if hint.action in pressed_actions), None)
