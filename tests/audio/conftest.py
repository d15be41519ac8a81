"""Records the real mixer: SDL's disk driver writes what a sound card would have played."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest

from monorail.audio.samples import RATE
from monorail.folders import ASSETS
from tests.audio.logging_mixer import LoggingMixer

# Waiting is by the length of the capture, so a busy machine cannot cut a recording short.
PREAMBLE = f"""
import os, sys, time
from pathlib import Path
from monorail.audio.mixer import Mixer

def wait(seconds):
    capture = Path(os.environ["SDL_DISKAUDIOFILE"])
    until = capture.stat().st_size + seconds * {RATE} * 4
    while capture.stat().st_size < until:
        time.sleep(0.002)

def duck_by_the_capture():
    # On a busy machine the capture lags, and the mixer would think that sounds had died away.
    time.monotonic = lambda: Path(os.environ["SDL_DISKAUDIOFILE"]).stat().st_size / {RATE} / 4

mixer = Mixer(Path(sys.argv[1]))
"""


@pytest.fixture
def record(tmp_path):
    """Runs a script with a mixer in a process of its own, and returns the stereo samples."""

    def run(script, assets=ASSETS, driver="disk", hurry=False):
        capture = tmp_path / "capture.raw"
        capture.write_bytes(b"")
        settings = {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(capture)}
        if hurry:  # for a script in which only the order of things matters
            settings["SDL_DISKAUDIODELAY"] = "1"
        subprocess.run(
            [sys.executable, "-c", f"{PREAMBLE}{dedent(script)}\nmixer.close()", assets],
            env=os.environ | settings,
            cwd=Path(__file__).parents[2],
            check=True,
            timeout=60,
        )
        return np.fromfile(capture, np.int16).reshape(-1, 2) / 32768

    return run


@pytest.fixture
def listen():
    mixers = []

    def to(world, scenery="desert"):
        mixers.append(LoggingMixer(world, scenery))
        return mixers[-1]

    yield to
    for mixer in mixers:
        mixer.close()
