"""The options pages for rebinding controls: two for the keyboard, and one for each pad."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame

from monorail.controls import ButtonLabel
from monorail.controls.bindings import (
    FIXED_KEYS,
    KEY_SETS,
    KEYBOARD,
    MENU_ONLY,
    Action,
    Bindings,
    Control,
)
from monorail.controls.button_labels import key_name
from monorail.controls.menu_bindings import ARROW_KEYS, STICK
from monorail.controls.pads.gamepads import Gamepad
from monorail.controls.pads.identity import find_bindings
from monorail.controls.rebinding import (
    FIXED_TABLE,
    BindingSlot,
    BindingTable,
    rebind,
    to_action_maps,
    to_table,
)
from monorail.i18n import N_, _
from monorail.scenes.game_context import GameContext
from monorail.scenes.options.page import OptionsPage
from monorail.ui.hint_bar import Hint
from monorail.ui.option_rows import BindingRow, OptionRow

ACTION_NAMES = {
    Action.LEFT: N_("Left"),
    Action.RIGHT: N_("Right"),
    Action.UP: N_("Aim up, climb"),
    Action.DOWN: N_("Duck"),
    Action.JUMP: N_("Jump"),
    Action.SHOOT: N_("Shoot"),
    Action.REWIND: N_("Rewind"),
    Action.PAUSE: N_("Pause"),
    Action.RETRY: N_("Retry"),
    Action.CONFIRM: N_("Menus: choose"),
    Action.BACK: N_("Menus: back"),
}
PLAYERS_PADS = (N_("Player one's {pad}."), N_("Player two's {pad}."))
MAX_PAD_PAGES = 4
MAX_PAD_NAME = 32  # characters


@dataclass(frozen=True)
class ControlsPage(OptionsPage):
    game: GameContext
    start_rebinding: Callable[["ControlsPage", BindingSlot], None]
    show_message: Callable[[str], None]
    name: str
    description: str  # of every binding on the page
    map_names: tuple[str, ...]  # of the action maps on this page
    pad: Gamepad | None = None  # None for the keyboard

    @property
    def device(self) -> str:
        return self.pad.bindings_name if self.pad else KEYBOARD

    def title(self) -> str:
        return self.name

    def summary(self) -> str:
        if self.pad:
            controls = self.game.controls
            player = controls.seats.player_of(self.pad)
            if controls.seats.players > 1 and player is not None:
                text = _(PLAYERS_PADS[player])
            elif self.pad is controls.last_pad:
                text = _("The {pad} that you are holding.")
            else:
                text = _("The buttons of your {pad}.")
            return text.format(pad=self.pad.name[:MAX_PAD_NAME])
        return _("Which key does what. A pad has a page of its own once it is plugged in.")

    def rows(self) -> list[OptionRow]:
        table = self._table()
        slots = [(name, action) for action in ACTION_NAMES for name in self.map_names]
        if self.pad:
            restore_description = _("Put this pad's buttons back as they came.")
        else:
            restore_description = _("Put both sets of keys back as they came.")
        return [
            *(self._binding_row(table, slot) for slot in slots if slot in table),
            OptionRow(_("Restore defaults"), restore_description, self._restore_defaults),
        ]

    def usage_hint(self, row: OptionRow) -> Hint:
        return Hint("confirm", _("change") if isinstance(row, BindingRow) else _("restore"))

    def bind(self, slot: BindingSlot, control: Control) -> str:
        """Returns a message for the player: why it was refused, or what else has changed."""
        before = self._table()
        is_fullscreen_key = not self.pad and control == pygame.KSCAN_F11
        fixed = {} if self.pad else FIXED_TABLE
        arrows = {**STICK, **self.pad.menu_arrows()} if self.pad else ARROW_KEYS
        is_needed = is_fullscreen_key or (slot[1] in MENU_ONLY and control in arrows)
        after = None if is_needed else rebind(before, slot, control, fixed)
        if after is None:
            return _("{key} cannot be spared. Try another.").format(key=self._label(control).text)
        bindings, action_maps = self.game.settings.bindings, to_action_maps(after)
        if self.pad:
            self._apply(replace(bindings, pads={**bindings.pads, **action_maps}))
        else:
            self._apply(replace(bindings, keys=action_maps))
        displaced = (other for other in after if other != slot and after[other] != before[other])
        return "  ".join(self._describe_change(other, after[other][0]) for other in displaced)

    def _binding_row(self, table: BindingTable, slot: BindingSlot) -> BindingRow:
        _map_name, action = slot
        fixed = () if self.pad else FIXED_KEYS.get(action, ())
        labels = [self._label(control) for control in dict.fromkeys(table[slot] + fixed)]
        start = partial(self.start_rebinding, self, slot)
        return BindingRow(_(ACTION_NAMES[action]), self.description, start, labels)

    def _describe_change(self, slot: BindingSlot, control: Control) -> str:
        map_name, action = slot
        if map_name in self.map_names:
            message = _("{action} is now {key}.")
        else:
            message = _("{action} (other keys) is now {key}.")
        return message.format(action=_(ACTION_NAMES[action]), key=self._label(control).text)

    def _table(self) -> BindingTable:
        keys = self.game.settings.bindings.keys
        return to_table({self.device: self.pad.action_map} if self.pad else keys)

    def _label(self, control: Control) -> ButtonLabel:
        if self.pad:
            return self.pad.label(control)
        assert isinstance(control, int), "a keyboard has no stick"
        return ButtonLabel(key_name(control), is_key=True)

    def _restore_defaults(self) -> None:
        bindings = self.game.settings.bindings
        pads = {name: each for name, each in bindings.pads.items() if name != self.device}
        if self.pad and find_bindings(pads, self.pad.guid, self.pad.number):
            pads[self.device] = self.pad.default_map  # or it would fall back on those
        self._apply(Bindings(bindings.keys if self.pad else KEY_SETS, pads))
        self.game.mixer.play("menu_choose")
        self.show_message(_("The defaults are restored."))

    def _apply(self, bindings: Bindings) -> None:
        self.game.settings.bindings = bindings
        self.game.apply_settings()


def controls_pages(
    game: GameContext,
    start_rebinding: Callable[[ControlsPage, BindingSlot], None],
    show_message: Callable[[str], None],
) -> list[ControlsPage]:
    page = partial(ControlsPage, game, start_rebinding, show_message)
    pages = [
        page(
            _("Keyboard"), _("Enter, Esc and the mouse always work in menus."), ("first", "common")
        ),
        page(
            _("Second keys"),
            _("For a second player. They also work when you ride alone."),
            ("second",),
        ),
    ]
    for number, pad in enumerate(game.controls.pads[:MAX_PAD_PAGES], 1):
        description = _("Remembered for this {pad} only.").format(pad=pad.name[:MAX_PAD_NAME])
        title = _("Pad {number}").format(number=number)
        pages.append(page(title, description, (pad.bindings_name,), pad))
    return pages
