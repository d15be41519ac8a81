"""All that a player can set. The options screen and the file both go by the table here."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from monorail.audio.mixer import Volumes
from monorail.controls.bindings import Bindings, PadFeel
from monorail.rules.assists import ASSIST_VALUES, UNASSISTED, Assists
from monorail.shell.screen_settings import LARGEST_SCALE, TINTS, ScreenSettings
from monorail.view.comfort import Comfort

Value = bool | int | str
SWITCH = (False, True)
PERCENT = range(101)


@dataclass
class Settings(ScreenSettings):
    sound: Volumes = field(default_factory=Volumes)
    comfort: Comfort = field(default_factory=Comfort)
    pads: PadFeel = field(default_factory=PadFeel)
    assists: Assists = UNASSISTED
    bindings: Bindings = field(default_factory=Bindings)


class Option(NamedTuple):
    section: str
    name: str
    values: range | tuple[Value, ...]

    def of(self, settings: Settings) -> Value:
        value: Value = getattr(getattr(settings, self.section), self.name)
        return value

    def set(self, settings: Settings, value: Value) -> None:
        section = replace(getattr(settings, self.section), **{self.name: value})
        setattr(settings, self.section, section)


OPTIONS = {
    option.name: option
    for option in (
        Option("screen", "fullscreen", SWITCH),
        Option("screen", "window_size", range(LARGEST_SCALE + 1)),
        Option("screen", "scaling", ("whole", "fill")),
        Option("screen", "vsync", SWITCH),
        Option("screen", "tint", tuple(TINTS)),
        Option("sound", "music", PERCENT),
        Option("sound", "effects", PERCENT),
        Option("comfort", "shake", PERCENT),
        Option("comfort", "reduced_flashing", SWITCH),
        Option("comfort", "ghost", SWITCH),
        Option("comfort", "timer", SWITCH),
        Option("pads", "rumble", PERCENT),
        Option("pads", "dead_zone", range(10, 91)),
        *(Option("assists", name, values) for name, values in ASSIST_VALUES.items()),
    )
}
