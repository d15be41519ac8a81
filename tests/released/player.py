"""Runs the game and acts between its frames: python -m tests.released.player STEPS ARGUMENTS..."""

import json
import runpy
import shutil
import signal
import sys
from pathlib import Path

import pygame


def key_event(kind, name):
    key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
    scancode = getattr(pygame, f"KSCAN_{name}")
    return pygame.event.Event(kind, key=key, scancode=scancode, mod=0, unicode="")


def tap(name):
    yield from ([key_event(pygame.KEYDOWN, name)], [], [], [], [])
    yield from ([key_event(pygame.KEYUP, name)], [], [], [], [])


def frames(steps):
    """The events to add to each frame."""
    for step in steps:
        match step:
            case ["wait", count]:
                yield from [[]] * count
            case ["tap", name]:
                yield from tap(name)
            case ["tap until written", name, path, text]:
                while text not in contents(path):
                    yield from tap(name)
            case ["copy", source, target]:
                shutil.copyfile(source, target)
            case ["signal", name]:
                print("Every step was taken.")
                signal.raise_signal(signal.Signals[name])
            case _:
                raise ValueError(step)


def contents(path):
    return Path(path).read_text("utf-8") if Path(path).exists() else ""


if __name__ == "__main__":
    added, get = frames(json.loads(sys.argv.pop(1))), pygame.event.get
    pygame.event.get = lambda *args, **options: get(*args, **options) + next(added, [])
    runpy.run_module("monorail", run_name="__main__")
