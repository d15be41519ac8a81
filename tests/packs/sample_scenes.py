"""Writes scenes for tests, in a small pack."""

import shutil
from pathlib import Path

import pygame

from tests.packs.sample_packs import MANIFEST, moon_pack

SAMPLE = Path(__file__).parent / "samples" / "scene-1.toml"


def story_pack(folder, story='opening = "scene.toml"\n'):
    """With the stored sample as its scene.toml, and all that that names."""
    moon_pack(folder, MANIFEST + story)
    shutil.copy(SAMPLE, folder / "scene.toml")
    save_picture(folder / "moon.png", (40, 40))
    return folder


def save_picture(path, size):
    picture = pygame.Surface(size)
    picture.fill("white")
    pygame.image.save(picture, path)


def write_scene(folder, *shots, name="scene.toml"):
    path = folder / name
    path.write_text("format = 1\n" + "".join(f"[[shot]]\n{s}\n" for s in shots), encoding="utf-8")
    return path
