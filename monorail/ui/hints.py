"""A line of prompts, each of which can also be clicked."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from monorail.controls import Command, Input
from monorail.view.hud.button_prompts import Labels, prompt

GAP = 16
_COMMANDS = {"{confirm}": Command.CONFIRM, "{back}": Command.BACK}


class Hints:
    def __init__(self, labels: Labels, hints: Sequence[str]) -> None:
        self.hints, self._labels = hints, labels
        self.boxes: dict[Command, pygame.Rect] = {}
        self._mouse = (-1, -1)

    def handle_input(self, input: Input) -> Input:
        """The same input, but with a click on a prompt turned into its command."""
        self._mouse = input.pointer.place
        clicked = {command for command, box in self.boxes.items() if input.pointer.clicks(box)}
        return replace(input, commands=input.commands | clicked)

    def draw(self, canvas: pygame.Surface, x: int, y: int, centred: bool = True) -> None:
        widths = [prompt(hint, self._labels, 5).width + GAP for hint in self.hints]
        x -= (sum(widths) - GAP) // 2 if centred else 0
        self.boxes = {}
        for hint, width in zip(self.hints, widths, strict=True):
            box, command = pygame.Rect(x, y - 2, width - GAP, 18), _COMMANDS.get(hint.split()[0])
            if command:
                self.boxes[command] = box
            lit = command and box.collidepoint(self._mouse)
            canvas.blit(prompt(hint, self._labels, 7 if lit else 5), (x, y))
            x += width
