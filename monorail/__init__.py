"""Monorail: a monochrome run-and-gun on a runaway train.

The names in `__all__` are all that outside programs may rely on; docs/interface.md describes them.
Each is imported on first use, so that cli.py is ready for Ctrl+C before pygame loads.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# Both are read on import. The banner would spoil --json; the threads only slow the start.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__all__ = ["Buttons", "LevelError", "Outcome", "ReplayError", "World", "load_level", "load_replay"]

if TYPE_CHECKING:
    from monorail.rules.buttons import Buttons
    from monorail.rules.outcome import Outcome
    from monorail.rules.world import World
    from monorail.runs.replay import ReplayError
    from monorail.runs.replay.storage import load_replay
    from monorail.tiled import LevelError, load_level
else:
    _MODULES = {
        "Buttons": "rules.buttons",
        "LevelError": "tiled",
        "Outcome": "rules.outcome",
        "ReplayError": "runs.replay",
        "World": "rules.world",
        "load_level": "tiled",
        "load_replay": "runs.replay.storage",
    }

    def __getattr__(name: str) -> object:
        if name == "tiled":  # programs may use `monorail.tiled` after a plain `import monorail`
            return import_module("monorail.tiled")
        if name not in _MODULES:
            raise AttributeError(f"module 'monorail' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"monorail.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
