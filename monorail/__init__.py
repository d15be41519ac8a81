"""Monorail: a monochrome run-and-gun on a runaway train.

The names in `__all__` are all that outside programs may rely on; docs/interface.md describes them.
"""

import os

# Both are read on import. The banner would spoil --json; the threads only slow the start.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from monorail.rules.buttons import Buttons
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import load_replay
from monorail.tiled import LevelError, load_level

__all__ = ["Buttons", "LevelError", "Outcome", "ReplayError", "World", "load_level", "load_replay"]
