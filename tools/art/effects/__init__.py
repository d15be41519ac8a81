"""Shots, flashes, explosions and smoke."""

from tools.art.effects import explosion, flashes_and_dust, shots, smoke_puffs


def draw() -> None:
    explosion.draw()
    flashes_and_dust.draw()
    shots.draw()
    smoke_puffs.draw()
