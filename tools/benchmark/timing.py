"""CPU timers, the reference blit, and fresh processes to measure in."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pygame

from monorail.gfx import images
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.bootstrap import ROOT

CANVAS_SIZE = (VIEW_WIDTH, VIEW_HEIGHT)
BLITS = 10  # to a sample


def cpu_ms() -> float:
    """Of this thread alone: the mixer's keeps to the wall clock, however fast frames are run."""
    return time.thread_time() * 1000


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = cpu_ms()
    work(*arguments)
    return cpu_ms() - start


def best_per_step(passes: Iterable[Sequence[float]]) -> list[float]:
    """Each step's best time. The game's own hitches recur on the same step, and noise does not."""
    return [min(times) for times in zip(*passes, strict=True)]


def blit_ms() -> float:
    """The reference time: one opaque picture copied over the canvas, with both in the cache."""
    canvas, picture = _blit_surfaces()
    canvas.blit(picture)
    start = cpu_ms()
    for _ in range(BLITS):
        canvas.blit(picture)
    return (cpu_ms() - start) / BLITS


@cache
def _blit_surfaces() -> tuple[pygame.Surface, pygame.Surface]:
    picture = images.opaque_surface(CANVAS_SIZE)
    picture.fill("grey")
    return images.opaque_surface(CANVAS_SIZE), picture


def run_program(program: str, *arguments: str) -> Any:
    """In a new Python, for a player with no saved files. Returns the JSON that it prints."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-c", program, *arguments]
        environment = os.environ | {"MONORAIL_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's game is compiled only once
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))


def in_new_process(function: Callable[..., object], *arguments: object) -> Any:
    """Call it in a process that imports only its module. All that goes in or out is JSON."""
    program = (
        f"import json, sys, monorail; from {function.__module__} import {function.__name__} as f\n"
        "print(json.dumps(f(*json.loads(sys.argv[1]))))"
    )
    return run_program(program, json.dumps(arguments))


def resident_mb(peak: bool = False) -> float:
    """Linux only. The portable getrusage would report the parent's peak as the child's."""
    words = Path("/proc/self/status").read_text().split()
    return int(words[words.index("VmHWM:" if peak else "VmRSS:") + 1]) * 1024 / 1e6
