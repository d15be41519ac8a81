"""Writes small assets for a pack, and draws its trains."""

import json

import numpy as np
import pygame
import soundfile

from monorail.gfx import images
from monorail.gfx.palette import BLACK, WHITE
from monorail.rules.buttons import Buttons
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.rules.world import World
from monorail.tiled import read_train
from monorail.tiled.pack_scope import PackScope
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics
from tests.scenes.sample_levels import with_things
from tools.automation.proof_frames import default_keys


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content)
    path.write_text(text, encoding="utf-8")
    return path


def picture(path, size, colour=WHITE):
    path.parent.mkdir(parents=True, exist_ok=True)
    surface = pygame.Surface(size)
    surface.fill(colour)
    pygame.image.save(surface, path)
    return path


def sheet(path, rows, frame=(20, 30), colour=WHITE):
    """Every frame is a plain box that stands on its origin."""
    picture(path, (frame[0] * max(rows.values()), frame[1] * len(rows)), colour)
    index = {"frame": frame, "origin": [frame[0] // 2, frame[1]], "rows": rows}
    write(path.with_suffix(".json"), index)


def beep(path, seconds=0.25, rate=44_100, channels=1, **options):
    """At 441 Hz, and half of full scale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    wave = np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 441 / rate) / 2
    soundfile.write(path, np.stack([wave] * channels, axis=1), rate, **options)
    return path


def scenery(folder, colour=BLACK, **layer):
    picture(folder / "sky.png", (64, 64), colour)
    write(folder / "scenery.json", {"behind": [{"picture": "sky.png", **layer}]})


def read(folder, *things, **properties):
    """The one train of a pack."""
    write(folder / "pack.toml", 'format = 1\ntitle = "Moon"\n')
    return read_train(with_things(*things, **properties).save(folder), PackScope(folder))


def train_of(folder, *things, **properties):
    reading = read(folder, *things, **properties)
    assert reading.train, reading.problems
    return reading.train


def frames(train, ticks=1, every=1, buttons=Buttons(0), inputs=None):  # noqa: B008
    """Each as an [x, y] array of greys."""
    world, canvas = World(train.level), images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    view, drawn = RideView(LevelGraphics(train.art), world, default_keys), []
    for tick, held in enumerate(inputs or [(buttons,)] * ticks):
        view.update(world, world.step(*held))
        if tick % every == 0:
            view.draw(canvas, 1)
            drawn.append(pygame.surfarray.pixels_red(canvas).copy(order="K"))
    return np.array(drawn)


def has_box(frame, size, grey=WHITE[0]):
    """Whether a plain box at least this large is anywhere in the frame."""
    total = np.pad((frame == grey).cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    w, h = size
    return (total[w:, h:] - total[:-w, h:] - total[w:, :-h] + total[:-w, :-h] == w * h).any()
