"""Opens the game's window for a command, and reports how it ended."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING

import pygame

from monorail.folders import BUNDLED
from monorail.runs.replay import ReplayError
from monorail.shell import NoDisplayError, Scene
from monorail.tiled import LevelError

if TYPE_CHECKING:
    from monorail.scenes.game_context import GameContext


def launch_game(
    first_scene: Callable[[GameContext], Scene], held: AbstractContextManager[object] | None = None
) -> int:
    """`held` is let go as soon as the window closes, since a crash's message may stay up."""
    from monorail.profile.crash_reporter import CrashReporter
    from monorail.scenes import launch

    crash_reporter = CrashReporter()
    try:
        with held or nullcontext():
            unsaved = launch(first_scene, crash_reporter)
    except (NoDisplayError, LevelError, ReplayError):
        raise  # dispatch.py prints their messages
    except Exception as error:
        _show_crash_message(crash_reporter.report(error))
        return 1
    for message in unsaved:
        print(message, file=sys.stderr)
    return bool(unsaved)


def _show_crash_message(message: str) -> None:
    print(message, file=sys.stderr)
    if BUNDLED and not sys.stderr.isatty():  # it was started from its icon
        with suppress(pygame.error):
            pygame.display.message_box("Monorail", message, message_type="error")
