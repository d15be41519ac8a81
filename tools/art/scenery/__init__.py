"""The desert behind the train, and the buffer stop at the end of the line."""

import json
from typing import NamedTuple

from monorail.view.backdrop import SCENERIES, USUAL_RAILS_Y
from tools.art.canvas import Canvas
from tools.art.scenery import plains, sky, skyline, track

DESERT = SCENERIES / "desert"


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
        _layer("mountains", skyline.mountains(), MOUNTAINS, y=178),
        _layer("mesas", skyline.mesas(), MESAS, y=156),
        _layer("vultures", sky.vultures(), BUTTES, y=52, x=1260, every=2300),
        _layer("buttes", skyline.buttes(), BUTTES, y=110),
        _layer("far_plain", plains.far_plain(), FAR, y=246),
        _layer("middle_plain", plains.middle_plain(), MIDDLE, y=240),
        _layer("near_plain", plains.near_plain(), NEAR, y=198),
        _layer("telegraph", track.telegraph(), POLES, y=102),
        _layer("rail", track.rail(), TRACK, y=USUAL_RAILS_Y),
        _layer("ballast", track.ballast(), BANK, y=338),
    ]
    in_front = [_layer("foreground", track.foreground(), FOREGROUND, y=316)]
    index = json.dumps({"behind": behind, "in_front": in_front}, indent=2)
    (DESERT / "scenery.json").write_text(index + "\n", encoding="utf-8")


def _layer(name: str, picture: Canvas, depth: Depth, **place: int) -> dict[str, object]:
    """Save a picture, and give its entry in scenery.json."""
    picture.save(DESERT / f"{name}.png")
    return {"picture": f"{name}.png", **place, **depth._asdict()}
