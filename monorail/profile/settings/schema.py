"""Every setting and its allowed values. The options screen and settings.ini both use this."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from monorail.audio.mixer import Volumes
from monorail.controls.bindings import Bindings, GamepadSettings
from monorail.profile.wardrobe import HATS, OUTFITS, WardrobeSettings
from monorail.rules.assists import ASSIST_VALUES, UNASSISTED, Assists
from monorail.shell.screen_settings import MAX_SCALE, TINTS, SharedScreenSettings
from monorail.view.accessibility import AccessibilitySettings

SettingValue = bool | int | str
SWITCH = (False, True)
PERCENT = range(101)


@dataclass
class Settings(SharedScreenSettings):
    sound: Volumes = field(default_factory=Volumes)
    accessibility: AccessibilitySettings = field(default_factory=AccessibilitySettings)
    pads: GamepadSettings = field(default_factory=GamepadSettings)
    assists: Assists = UNASSISTED
    wardrobe: WardrobeSettings = field(default_factory=WardrobeSettings)
    bindings: Bindings = field(default_factory=Bindings)


class SettingField(NamedTuple):
    section: str  # of settings.ini
    name: str
    values: range | tuple[SettingValue, ...]

    @property
    def _group(self) -> str:
        """The attribute of `Settings` that holds the section."""
        return "accessibility" if self.section == "comfort" else self.section

    def get(self, settings: Settings) -> SettingValue:
        value: SettingValue = getattr(getattr(settings, self._group), self.name)
        return value

    def set(self, settings: Settings, value: SettingValue) -> None:
        section = replace(getattr(settings, self._group), **{self.name: value})
        setattr(settings, self._group, section)


SETTING_FIELDS = {
    option.name: option
    for option in (
        SettingField("screen", "fullscreen", SWITCH),
        SettingField("screen", "window_size", range(MAX_SCALE + 1)),
        SettingField("screen", "scaling", ("whole", "fill")),
        SettingField("screen", "vsync", SWITCH),
        SettingField("screen", "tint", tuple(TINTS)),
        SettingField("sound", "music", PERCENT),
        SettingField("sound", "effects", PERCENT),
        SettingField("comfort", "shake", PERCENT),
        SettingField("comfort", "reduced_flashing", SWITCH),
        SettingField("comfort", "ghost", SWITCH),
        SettingField("comfort", "timer", SWITCH),
        SettingField("pads", "rumble", PERCENT),
        SettingField("pads", "dead_zone", range(10, 91)),
        *(SettingField("assists", name, values) for name, values in ASSIST_VALUES.items()),
        SettingField("wardrobe", "hat_1", tuple(HATS)),
        SettingField("wardrobe", "outfit_1", tuple(OUTFITS)),
        SettingField("wardrobe", "hat_2", tuple(HATS)),
        SettingField("wardrobe", "outfit_2", tuple(OUTFITS)),
    )
}
