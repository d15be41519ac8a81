"""The options pages for picture, sound, game and assists: their text, and each setting's row."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from monorail.i18n import N_, _
from monorail.profile.settings.schema import SETTING_FIELDS, SettingField, SettingValue
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.options.page import OptionsPage
from monorail.shell.screen_settings import AUTOMATIC
from monorail.shell.viewport import integer_scale
from monorail.ui.hint_bar import Hint
from monorail.ui.option_rows import OptionRow, SelectorRow, SliderRow


class SettingsPageText(NamedTuple):
    title: str
    summary: str
    rows: Mapping[str, tuple[str, str]]  # by each setting's key: its name and its description
    intro: str = ""


def fullscreen_description(platform: str) -> str:
    if platform == "darwin":  # where F11 shows the desktop
        return N_("Option+Return does this too, at any time.")
    return N_("F11 does this too, at any time.")


PICTURE_PAGE = SettingsPageText(
    N_("Picture"),
    N_("The window, its tint, and how much it shakes and flashes."),
    {
        "fullscreen": (N_("Fullscreen"), fullscreen_description(sys.platform)),
        "window_size": (N_("Window size"), N_("You can also drag the window to any size.")),
        "scaling": (N_("Scaling"), N_("Whole pixels are the sharpest. Fill leaves less border.")),
        "vsync": (N_("Vsync"), N_("On prevents tearing. Off may answer a little sooner.")),
        "tint": (N_("Tint"), N_("Dye the print, as the old picture houses did.")),
        "shake": (N_("Screen shake"), N_("How hard blasts and blows jolt the picture.")),
        "reduced_flashing": (
            N_("Reduced flashing"),
            N_("No lightning or flares, and hits and warnings hold steady."),
        ),
    },
)
SOUND_PAGE = SettingsPageText(
    N_("Sound"),
    N_("How loud the music and the effects are."),
    {
        "music": (N_("Music"), N_("The band in the saloon car.")),
        "effects": (N_("Effects"), N_("Guns, warnings and the train itself.")),
    },
)
GAME_PAGE = SettingsPageText(
    N_("Game"),
    N_("The ghost, the timer, and the feel of a pad."),
    {
        "ghost": (N_("Ghost"), N_("Race your quickest win on each train.")),
        "timer": (N_("Speedrun timer"), N_("Your time so far, to a hundredth of a second.")),
        "rumble": (N_("Pad rumble"), N_("How hard a pad kicks.")),
        "dead_zone": (N_("Stick dead zone"), N_("Raise it if the hero wanders off by himself.")),
    },
)
ASSISTS_PAGE = SettingsPageText(
    N_("Assists"),
    N_("Ways to make a ride easier. Change them at any time."),
    {
        "speed": (N_("Game speed"), N_("Slow everything down, the clock included.")),
        "hearts": (N_("Hearts"), N_("How many hits you can take.")),
        "keep_hearts": (
            N_("Never lose hearts"),
            N_("Hits cost nothing. With Soft falls, neither do falls."),
        ),
        "soft_falls": (
            N_("Soft falls"),
            N_("A fall costs one heart, and you are put back on the train."),
        ),
        "fuses": (N_("Fuse length"), N_("More time before each car is cut loose.")),
        "stop_clock": (N_("Stop the clock"), N_("The line never runs out. Fuses still burn.")),
        "auto_fire": (
            N_("Auto-fire"),
            N_("Your gun fires by itself at bad guys and crates ahead."),
        ),
        "rewind": (N_("Rewind"), N_("Hold {rewind} to undo up to ten seconds, even a death.")),
    },
    intro=N_(
        "Ride the way that suits you. Assisted wins open the next train and earn medals. "
        "They are marked ℧, and kept beside your other records."
    ),
)
SETTINGS_PAGES = (PICTURE_PAGE, SOUND_PAGE, GAME_PAGE, ASSISTS_PAGE)

# For each value that is a word in the settings file.
VALUE_NAMES = {
    "whole": N_("Whole pixels"),
    "fill": N_("Fill the window"),
    "none": N_("None"),
    "sepia": N_("Sepia"),
    "amber": N_("Amber"),
    "moonlight": N_("Moonlight"),
    "sage": N_("Sage"),
    "rose": N_("Rose"),
}
SLIDER_STEP = 10  # percent


@dataclass(frozen=True)
class SettingsPage(OptionsPage):
    game: GameContext
    text: SettingsPageText

    def title(self) -> str:
        return _(self.text.title)

    def tab_label(self) -> str:
        marked = self.text is ASSISTS_PAGE and self.game.settings.assists
        return f"{self.title()} ℧" if marked else self.title()

    def summary(self) -> str:
        return _(self.text.summary)

    def intro(self) -> str:
        return _(self.text.intro)

    def rows(self) -> list[OptionRow]:
        return [
            self._row(SETTING_FIELDS[key], _(name), _(description))
            for key, (name, description) in self.text.rows.items()
        ]

    def usage_hint(self, row: OptionRow) -> Hint:
        return Hint("left right", _("change"))

    def _row(self, option: SettingField, name: str, description: str) -> OptionRow:
        value = option.get(self.game.settings)
        # A value typed into the file may lie between two steps of a slider.
        values = sorted({*_offered_values(option), value}, key=list(option.values).index)
        index, select = values.index(value), partial(self._select, option, values)
        captions = [_caption(option, each) for each in values]
        if _has_slider(option):
            return SliderRow(name, description, lambda: None, captions, index, select)
        select_next = partial(select, (index + 1) % len(values))
        return SelectorRow(name, description, select_next, captions, index, select)

    def _select(self, option: SettingField, values: Sequence[SettingValue], index: int) -> None:
        game = self.game
        if values[index] == option.get(game.settings):
            return
        option.set(game.settings, values[index])
        game.apply_settings()
        game.mixer.play("menu_move")
        if option.name == "rumble":
            game.controls.rumble(1, 150)  # so that the new strength can be felt


def _has_slider(option: SettingField) -> bool:
    return option.name != "window_size" and (
        isinstance(option.values, range) or option.name == "speed"
    )


def _offered_values(option: SettingField) -> Sequence[SettingValue]:
    if option.name == "window_size":
        return option.values[: max(map(integer_scale, pygame.display.get_desktop_sizes())) + 1]
    return option.values[::SLIDER_STEP] if isinstance(option.values, range) else option.values


def _caption(option: SettingField, value: SettingValue) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, str):
        return _(VALUE_NAMES[value])
    if option.name == "window_size":
        size = f"{VIEW_WIDTH * value} \N{MULTIPLICATION SIGN} {VIEW_HEIGHT * value}"
        return _("Automatic") if value == AUTOMATIC else size
    return str(value) if option.name == "hearts" else _("{percent}%").format(percent=value)
