"""The mixer's channel groups. assets/sounds/groups.toml says which sounds are in each."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from monorail.folders import ASSETS
from monorail.typed_toml import parse, read_toml


class ChannelGroup(Enum):
    """Each has channels of its own, so that a gunfight can interrupt only itself."""

    WARNINGS = auto()
    HIGHLIGHTS = auto()
    MENUS = auto()
    ACTION = auto()


CHANNEL_COUNTS = {
    ChannelGroup.WARNINGS: 8,
    ChannelGroup.HIGHLIGHTS: 8,
    ChannelGroup.MENUS: 3,
    ChannelGroup.ACTION: 16,
}


@dataclass(frozen=True, slots=True)
class SoundLists:
    warnings: tuple[str, ...]
    highlights: tuple[str, ...]
    menus: tuple[str, ...]
    detuned: tuple[str, ...]  # played at a slightly different pitch each time
    in_key: tuple[str, ...]  # recorded in E, and played in the key of the tune

    def group_of(self, sound: str) -> ChannelGroup:
        if sound in self.warnings:
            return ChannelGroup.WARNINGS
        if sound in self.highlights:
            return ChannelGroup.HIGHLIGHTS
        return ChannelGroup.MENUS if sound in self.menus else ChannelGroup.ACTION


@cache
def sound_lists() -> SoundLists:
    path = ASSETS / "sounds" / "groups.toml"
    return parse(SoundLists, read_toml(path), path)
