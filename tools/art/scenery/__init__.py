"""The desert behind the train, and the buffer stop at the end of the line."""

import json
from typing import NamedTuple

from monorail.view.backdrop import SCENERIES, USUAL_RAILS_Y
from tools.art.canvas import Canvas
from tools.art.scenery import landmarks, line_end, plains, sky, skyline, track
from tools.art.sheet import save_sheet

DESERT = SCENERIES / "desert"
# How much track passes before a landmark comes round again: a little over two minutes' worth.
LANDMARK_CIRCUIT = 60_000


class Depth(NamedTuple):
    """At the train's 8 px a tick, each pace is a whole number of pixels or of ticks: no judder."""

    pace: float
    sink: float


SKY = Depth(0, 0)
HIGH_AIR = Depth(1 / 256, 0.01)
CLOUDS = Depth(1 / 96, 0.03)
MOUNTAINS = Depth(1 / 64, 0.05)
MESAS = Depth(1 / 32, 0.07)
BUTTES = Depth(1 / 16, 0.11)
FAR = Depth(1 / 8, 0.2)
MIDDLE = Depth(1 / 4, 0.34)
NEAR = Depth(1 / 2, 0.58)
POLES = Depth(3 / 4, 0.9)
TRACK = Depth(1, 1)
BANK = Depth(9 / 8, 1.05)
FOREGROUND = Depth(2, 1.2)


def draw() -> None:
    behind = [
        _layer("sky", sky.sky(), SKY, y=0),
        _layer("high_clouds", sky.high_clouds(), HIGH_AIR, y=22),
        _layer("clouds", sky.clouds(), CLOUDS, y=22),
        _layer("mountains", skyline.mountains(), MOUNTAINS, y=192),
        _layer("mesas", skyline.mesas(), MESAS, y=156),
        _layer("vultures", sky.vultures(), BUTTES, y=52, x=1260, every=2300),
        _layer("buttes", skyline.buttes(), BUTTES, y=110),
        _layer("far_plain", plains.far_plain(), FAR, y=246),
        _landmark("herd", landmarks.herd(), FAR, foot=266, x=5700),
        _layer("middle_plain", plains.middle_plain(), MIDDLE, y=240),
        _landmark("windmill", landmarks.windmill(), MIDDLE, foot=284, x=2040),
        _landmark("water_tower", landmarks.water_tower(), MIDDLE, foot=284, x=3600),
        _landmark("ghost_town", landmarks.ghost_town(), MIDDLE, foot=284, x=6720),
        _landmark("wagon_wreck", landmarks.wagon_wreck(), MIDDLE, foot=284, x=9400),
        _layer("near_plain", plains.near_plain(), NEAR, y=198),
        _layer("telegraph", track.telegraph(), POLES, y=86),
        _layer("rail", track.rail(), TRACK, y=USUAL_RAILS_Y),
        _layer("ballast", track.ballast(), BANK, y=339),
    ]
    in_front = [
        _layer("brush", track.brush(seed=34), FOREGROUND, y=308, x=2600, every=7300),
        _layer("more_brush", track.brush(seed=35), FOREGROUND, y=308, x=6100, every=11900),
    ]
    index = json.dumps({"behind": behind, "in_front": in_front}, indent=2)
    (DESERT / "scenery.json").write_text(index + "\n", encoding="utf-8")
    stop = line_end.buffer_stop()
    save_sheet("line_end", {"stand": [stop]}, origin=(0, stop.height))


def _landmark(name: str, picture: Canvas, depth: Depth, foot: int, x: int) -> dict[str, object]:
    every = round(LANDMARK_CIRCUIT * depth.pace)
    return _layer(name, picture, depth, y=foot - picture.height, x=x, every=every)


def _layer(name: str, picture: Canvas, depth: Depth, **place: int) -> dict[str, object]:
    """Save a picture, and give its entry in scenery.json."""
    picture.save(DESERT / f"{name}.png")
    return {"picture": f"{name}.png", **place, **depth._asdict()}
