"""The line of prompts under the book. Each does its work when it is pressed or clicked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from monorail.controls import Input, UiCommand
from monorail.rules.buttons import Buttons
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.ui.hint_bar import GAP
from monorail.view.hud.button_prompts import LabelLookup, render_prompt

TOP = VIEW_HEIGHT - 16


class Prompt(NamedTuple):
    action: str  # of the controls, such as "back"; or several, each in braces
    words: str  # with none it works, but is not shown
    work: Callable[[], object] | None = None  # None if it only tells


class PromptLine:
    """Unlike `Hints`, it can put the ride's own buttons to work."""

    def __init__(self, labels: LabelLookup) -> None:
        self._labels = labels
        self._held = {"shoot", "rewind"}  # until they are seen to be up
        self._mouse = (-1, -1)
        self.boxes: dict[str, pygame.Rect] = {}

    def heed(self, input: Input) -> Input:
        """The same input, but with a click on the prompt for Confirm turned into that command."""
        if "confirm" in self.boxes and input.pointer.clicks(self.boxes["confirm"]):
            return replace(input, commands=input.commands | {UiCommand.CONFIRM})
        return input

    def called_for(self, input: Input, prompts: Sequence[Prompt]) -> Prompt | None:
        holding = {"shoot": input.solo & Buttons.SHOOT, "rewind": input.rewinding}
        held = {action for action, is_held in holding.items() if is_held}
        pressed = held - self._held | {command.name.lower() for command in input.commands}
        if UiCommand.BACK in input.commands:  # Esc also pauses, and a pad's B also shoots
            pressed = {"back"}
        pressed |= {action for action, box in self.boxes.items() if input.pointer.clicks(box)}
        self._held, self._mouse = held, input.pointer.position
        return next((each for each in prompts if each.work and each.action in pressed), None)

    def draw(self, canvas: pygame.Surface, prompts: Sequence[Prompt]) -> None:
        prompts = [each for each in prompts if each.words]
        texts = [f"{_in_braces(each.action)} {each.words}" for each in prompts]
        widths = [render_prompt(text, self._labels, 5).width for text in texts]
        x, self.boxes = (VIEW_WIDTH - sum(widths) - GAP * (len(widths) - 1)) // 2, {}
        for each, text, width in zip(prompts, texts, widths, strict=True):
            box = self.boxes[each.action] = pygame.Rect(x, TOP - 2, width, 18)
            lit = (each.work or each.action == "confirm") and box.collidepoint(self._mouse)
            canvas.blit(render_prompt(text, self._labels, 7 if lit else 5), (x, TOP))
            x += width + GAP


def _in_braces(action: str) -> str:
    return action if action.startswith("{") else f"{{{action}}}"
