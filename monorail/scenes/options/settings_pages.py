"""What each page of plain settings says, and the row that changes each."""

from collections.abc import Sequence
from functools import partial

import pygame

from monorail.profile.settings.schema import SETTING_FIELDS, SettingField, SettingValue
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.shell.screen_settings import AUTOMATIC
from monorail.shell.viewport import integer_scale
from monorail.ui.option_rows import OptionRow, SelectorRow, SliderRow

# For each setting: its name on screen, and a line of advice.
PAGES = {
    "Picture": {
        "fullscreen": ("Fullscreen", "F11 does this too, at any time."),
        "window_size": ("Window size", "You can also drag the window to any size."),
        "scaling": ("Scaling", "Whole pixels are the sharpest. Fill leaves less border."),
        "vsync": ("Vsync", "On prevents tearing. Off may answer a little sooner."),
        "tint": ("Tint", "Dye the print, as the old picture houses did."),
        "shake": ("Screen shake", "How hard blasts and blows jolt the picture."),
        "reduced_flashing": (
            "Reduced flashing",
            "No lightning or flares, and hits and warnings hold steady.",
        ),
    },
    "Sound": {
        "music": ("Music", "The band in the saloon car."),
        "effects": ("Effects", "Guns, warnings and the train itself."),
    },
    "Game": {
        "ghost": ("Ghost", "Race your quickest win on each train."),
        "timer": ("Speedrun timer", "Your time so far, to a hundredth of a second."),
        "rumble": ("Pad rumble", "How hard a pad kicks."),
        "dead_zone": ("Stick dead zone", "Raise it if the hero wanders off by himself."),
    },
    "Assists": {
        "speed": ("Game speed", "Slow everything down, the clock included."),
        "hearts": ("Hearts", "How many hits you can take."),
        "keep_hearts": (
            "Never lose hearts",
            "Hits cost nothing. You must still stay on the train.",
        ),
        "fuses": ("Fuse length", "More time before each car is cut loose."),
        "auto_fire": ("Auto-fire", "Your gun fires by itself at bad guys and crates ahead."),
        "rewind": ("Rewind", "Hold {rewind} to undo up to ten seconds, even a death."),
    },
}
SUMMARIES = {
    "Picture": "The window, its tint, and how much it shakes and flashes.",
    "Sound": "How loud the music and the effects are.",
    "Game": "The ghost, the timer, and the feel of a pad.",
    "Assists": "Ways to make a ride easier. Change them at any time.",
}
PREAMBLES = {
    "Assists": "Ride the way that suits you. Assisted wins open the next train and earn medals. "
    "They are marked ℧, and kept beside your other records."
}
_NOTCH = 10  # percent
_WORDS: dict[SettingValue, str] = {"whole": "Whole pixels", "fill": "Fill the window"}


def setting_rows(game: GameContext, page: str) -> list[OptionRow]:
    return [_row(game, SETTING_FIELDS[key], *wording) for key, wording in PAGES[page].items()]


def _row(game: GameContext, option: SettingField, name: str, advice: str) -> OptionRow:
    value, sliding = option.get(game.settings), _is_an_amount(option)
    # A value typed into the file may lie between two notches.
    values = sorted({*_notches(option), value}, key=list(option.values).index)
    at, pick = values.index(value), partial(_pick, game, option, values)
    captions = [_caption(option, each) for each in values]
    kind = SliderRow if sliding else SelectorRow
    return kind(name, advice, lambda: sliding or pick((at + 1) % len(values)), captions, at, pick)


def _pick(game: GameContext, option: SettingField, values: Sequence[SettingValue], at: int) -> None:
    if values[at] == option.get(game.settings):
        return
    option.set(game.settings, values[at])
    game.apply_settings()
    game.mixer.play("menu_move")
    if option.name == "rumble":
        game.controls.rumble(1, 150)


def _is_an_amount(option: SettingField) -> bool:
    return option.name != "window_size" and (
        isinstance(option.values, range) or option.name == "speed"
    )


def _notches(option: SettingField) -> Sequence[SettingValue]:
    if option.name == "window_size":
        return option.values[: max(map(integer_scale, pygame.display.get_desktop_sizes())) + 1]
    return option.values[::_NOTCH] if isinstance(option.values, range) else option.values


def _caption(option: SettingField, value: SettingValue) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    if isinstance(value, str):
        return _WORDS.get(value, value.title())
    if option.name == "window_size":
        size = f"{VIEW_WIDTH * value} \N{MULTIPLICATION SIGN} {VIEW_HEIGHT * value}"
        return "Automatic" if value == AUTOMATIC else size
    return str(value) if option.name == "hearts" else f"{value}%"
