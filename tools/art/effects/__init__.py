"""Shots, flashes, explosions and smoke."""

from tools.art.effects import (
    demolition,
    down_shot,
    explosion,
    flashes_and_dust,
    marks_and_steam,
    points,
    shots,
    sight_and_iris,
    smoke_puffs,
    tornado,
)


def draw() -> None:
    demolition.draw()
    down_shot.draw()
    explosion.draw()
    flashes_and_dust.draw()
    marks_and_steam.draw()
    points.draw()
    shots.draw()
    sight_and_iris.draw()
    smoke_puffs.draw()
    tornado.draw()
