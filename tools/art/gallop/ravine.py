"""A ravine: its far wall with the river below, the trestle that crosses it, and a brink."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d, step_noise
from tools.art.drawing.shapes import fill_outlined, lens
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.scenery.common import track
from tools.art.scenery.strip import TilingStrip

_ABOVE, _BELOW = 96, 136  # rows, from the rails
_HEIGHT = _ABOVE + _BELOW
_RIVER = _ABOVE + 58
_BAY = 8 * track.SLEEPER_SPACING


def _wall() -> Canvas:
    """Buttresses of level strata, lit from the right, that go down into the dark."""
    rng, strip = Random(1111), TilingStrip(640, _HEIGHT)
    rim = 7 + step_noise(rng, strip.width, (20, 70), 2)
    strip.fill(strip.y >= rim, 4)
    for x in strip.spaced_columns(rng, 50, 120):
        width = rng.randint(30, 130)
        rock = Canvas(width + 90, _HEIGHT - rng.randint(9, 44))
        half = width / 4 + rock.y // 13 * 2 + step_noise(rng, rock.height, (4, 12), 2)[rock.y]
        across = rock.x - rock.width / 2
        rock.fill(abs(across) < half, 3)
        rock.fill((abs(across) < half) & (across > -half * 0.35 + rock.y % 13 // 3), 5)
        strip.place(rock, x, _HEIGHT)
    depth = strip.y + noise_1d(rng, strip.width, (90, 3), (12, 1))
    for row in (26, 47, 52, 78):
        strip.tones[(abs(depth - row) < 1) & strip.drawn] -= 1
    shadow = depth + noise_1d(rng, strip.width, (70, 9), (20, 3))
    for row in (44, 72, 100, 124, 150):  # the sun has not got down so far
        strip.tones[(shadow > row) & (strip.tones > 0)] -= 1
    strip.fill((strip.y >= rim) & (strip.y < rim + 2), 6)
    bends = _RIVER + 3 * np.sin(strip.x / 640 * 6 * np.pi) + 2 * np.sin(strip.x / 640 * 14 * np.pi)
    strip.fill(abs(strip.y - bends) < 1, 2)
    for x in strip.spaced_columns(rng, 20, 60):
        strip.dash(x, round(bends[0, x]), rng.randint(3, 9), 5)
    for x in strip.spaced_columns(rng, 120, 220):  # clouds, below the train
        for shift in (0, 1):
            cloud = lens(rng.randint(50, 100), 4, 3 - shift)
            strip.place(cloud, x + 24 * shift, _ABOVE + 26 + x % 13 + 3 * shift)
    return strip


def _trestle() -> Canvas:
    """One bay, whose legs are far enough apart not to flicker."""
    c = Canvas(_BAY, _BELOW)
    timbers = c.line((122, 8), (106, 135), width=5) | c.line((134, 8), (150, 135), width=5)
    for ends in (((80, 8), (118, 40)), ((176, 8), (138, 40)), ((114, 50), (142, 50))):
        timbers |= c.line(*ends, width=3)
    fill_outlined(c, timbers, 3)
    c.fill(timbers & (c.y > 44), 2)
    c.paste(track.rail().cut(0, 0, _BAY, 9), 0, 0)
    return c


def _brink() -> Canvas:
    """The land is to the left. The rim runs away to the horizon, and the cliff drops sheer."""
    rng, c = Random(1112), Canvas(112, _HEIGHT)
    down = c.y - _ABOVE
    jags = (step_noise(rng, _HEIGHT, (3, 9), 3) * 2)[c.y]
    lip = 44 + jags / 2 + np.minimum(down, 0) * -0.1 - np.maximum(down - 12, 0) * 0.2
    face = (c.x >= lip) & (c.x < 84 + jags + np.minimum(down, 0) * 0.2) & (c.y > 5)
    c.fill(face, 2)
    c.fill(face & (down > -30 + (c.x - 50)), 1)
    c.fill(face & ((c.y + c.x // 3) % 17 < 2), 0)
    c.fill(face & ~shifted(face, -2, 0), 0)
    c.fill((abs(c.x - lip) < 2) & (c.y > 5), 6)
    c.paste(_trestle().cut(0, 0, 72, 9), 32, _ABOVE)
    return c


def draw() -> None:
    save_sheet("ravine_wall", {"strip": [_wall()]}, (0, _ABOVE))
    save_sheet("ravine_trestle", {"strip": [_trestle()]}, (0, 0))
    save_sheet("ravine_brink", {"brink": [_brink()]}, (56, _ABOVE))
