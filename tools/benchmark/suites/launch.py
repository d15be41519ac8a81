"""From starting Python to the title screen's first frame, beside a bare pygame window."""

import time
from collections.abc import Iterator

from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.timing import run_program

_REPORT = """
import os, time

def report():
    print([time.process_time(), time.time()], flush=True)
    os._exit(0)
"""
BARE = """
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")  # as the game does
import pygame
pygame.display.init()
pygame.display.set_mode((640, 360))
pygame.display.flip()
report()
"""
GAME = """
from monorail.cli import main
from monorail.scenes.menus.title import TitleScene
from monorail.shell.window import Window

draw, present = TitleScene.draw, Window.present

def draw_the_title(*arguments):
    draw(*arguments)
    Window.present = lambda *arguments: (present(*arguments), report())

TitleScene.draw = draw_the_title
main([])
"""


def measure(workload: Workload) -> Iterator[Measurement]:
    rounds = [(*_start(BARE), *_start(GAME)) for _ in range(workload.rounds)]
    bare_cpu, bare_wall, cpu, wall = map(min, zip(*rounds, strict=True))
    for clock, game, bare in (("CPU", cpu, bare_cpu), ("wall clock", wall, bare_wall)):
        details = {"bare_ms": bare}
        yield Measurement(f"launch, {clock}", game, "ms", game / bare, "bare", 2.5, details=details)


def _start(program: str) -> tuple[float, float]:
    """Milliseconds of CPU, in all threads, and by the wall clock."""
    start = time.time()
    cpu, end = run_program(_REPORT + program)
    return 1000 * cpu, 1000 * (end - start)
