"""The command line's commands. Each returns the exit code, and its docstring is its --help line.

The scenes, the designer's tools and the lounge are imported where they are used, so that each
command starts sooner.
"""

from monorail.commands.inspecting import check, picture, prove
from monorail.commands.playing import lounge, play, replay, title
from monorail.commands.projects import add, copy, install, new, pack
from monorail.commands.usage import UsageError

__all__ = [
    "UsageError",
    "add",
    "check",
    "copy",
    "install",
    "lounge",
    "new",
    "pack",
    "picture",
    "play",
    "prove",
    "replay",
    "title",
]
