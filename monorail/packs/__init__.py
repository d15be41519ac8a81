"""Packs: campaigns as folders or zips, with a pack.toml. docs/packs.md has the format.

A pack that cannot be used raises LevelError, whose problems name the file, the cause and the cure.
"""

from monorail.packs.pack import Pack, is_pack, load_pack, pack_around

__all__ = ["Pack", "is_pack", "load_pack", "pack_around"]
