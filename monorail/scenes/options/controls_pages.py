"""The pages that say which key or button does what, one to a device."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame

from monorail.controls import ButtonLabel
from monorail.controls.bindings import FIXED_KEYS, KEY_SETS, KEYBOARD, Action, Bindings, Control
from monorail.controls.button_labels import key_name
from monorail.controls.gamepads import Gamepad
from monorail.controls.rebinding import (
    FIXED_TABLE,
    BindingSlot,
    BindingTable,
    rebind,
    to_action_maps,
    to_table,
)
from monorail.scenes.game_context import GameContext
from monorail.ui.option_rows import BindingRow, OptionRow

NAMES = {
    Action.LEFT: "Left",
    Action.RIGHT: "Right",
    Action.UP: "Aim up, climb",
    Action.DOWN: "Duck",
    Action.JUMP: "Jump",
    Action.SHOOT: "Shoot",
    Action.REWIND: "Rewind",
    Action.PAUSE: "Pause",
    Action.RETRY: "Retry",
    Action.CONFIRM: "Menus: choose",
    Action.BACK: "Menus: back",
}
RESTORE = "Restore defaults"


@dataclass(frozen=True)
class ControlsPage:
    game: GameContext
    layouts: tuple[str, ...]  # those on this page
    advice: str
    pad: Gamepad | None = None

    @property
    def device(self) -> str:
        return self.pad.guid if self.pad else KEYBOARD

    @property
    def summary(self) -> str:
        if self.pad:
            return f"The buttons of your {self.pad.name:.32}."
        return "Which key does what. A pad has a page of its own once it is plugged in."

    def rows(
        self, ask: Callable[[BindingSlot], None], tell: Callable[[str], None]
    ) -> list[OptionRow]:
        board = self._board()
        slots = [(name, action) for action in NAMES for name in self.layouts]
        rows: list[OptionRow] = [
            BindingRow(NAMES[slot[1]], self.advice, partial(ask, slot), self._labels(board, slot))
            for slot in slots
            if slot in board
        ]
        whose = "this pad's buttons" if self.pad else "both sets of keys"
        restore = partial(self._restore, tell)
        return [*rows, OptionRow(RESTORE, f"Put {whose} back as they came.", restore)]

    def bind(self, slot: BindingSlot, control: Control) -> str:
        """Returns what the player should know of how it went."""
        before, taken = self._board(), not self.pad and control == pygame.KSCAN_F11
        after = None if taken else rebind(before, slot, control, {} if self.pad else FIXED_TABLE)
        if after is None:
            return f"{self._label(control).text} cannot be spared. Try another."
        bindings, layouts = self.game.settings.bindings, to_action_maps(after)
        if self.pad:
            self._keep(replace(bindings, pads={**bindings.pads, **layouts}))
        else:
            self._keep(replace(bindings, keys=layouts))
        return "  ".join(
            f"{NAMES[each[1]]}{'' if each[0] in self.layouts else ' (other keys)'} "
            f"is now {self._label(after[each][0]).text}."
            for each in after
            if each != slot and after[each] != before[each]
        )

    def _board(self) -> BindingTable:
        keys = self.game.settings.bindings.keys
        return to_table({self.pad.guid: self.pad.action_map} if self.pad else keys)

    def _labels(self, board: BindingTable, slot: BindingSlot) -> list[ButtonLabel]:
        fixed = () if self.pad else FIXED_KEYS.get(slot[1], ())
        return [self._label(control) for control in dict.fromkeys(board[slot] + fixed)]

    def _label(self, control: Control) -> ButtonLabel:
        if self.pad:
            return self.pad.label(control)
        assert isinstance(control, int), "a keyboard has no stick"
        return ButtonLabel(key_name(control), is_key=True)

    def _restore(self, tell: Callable[[str], None]) -> None:
        bindings = self.game.settings.bindings
        others = {guid: layout for guid, layout in bindings.pads.items() if guid != self.device}
        self._keep(Bindings(bindings.keys if self.pad else KEY_SETS, others))
        self.game.mixer.play("menu_choose")
        tell("The defaults are restored.")

    def _keep(self, bindings: Bindings) -> None:
        self.game.settings.bindings = bindings
        self.game.apply_settings()


def controls_pages(game: GameContext) -> dict[str, ControlsPage]:
    pages = {
        "Keyboard": ControlsPage(
            game, ("first", "common"), "Enter, Esc and the mouse always work in menus."
        ),
        "Second keys": ControlsPage(
            game, ("second",), "Player two's keys. They also work when you ride alone."
        ),
    }
    for number, pad in enumerate(game.controls.pads[:4], 1):
        advice = f"Remembered for every {pad.name:.32}."
        pages[f"Pad {number}"] = ControlsPage(game, (pad.guid,), advice, pad)
    return pages
