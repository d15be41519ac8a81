"""Four sceneries for a mine: a worked drift, a dark one, a cavern of crystals, and the way out.

Those underground are tall, since they follow the camera however far it climbs or dives.
"""

from random import Random

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from monorail.view.track.trestle import BAY, LEGS_START, STOREY
from tools.art.drawing.canvas import Canvas
from tools.art.mine import ledge
from tools.art.scenery import parallax
from tools.art.scenery.common.clouds import CloudTones, cloud_bank
from tools.art.scenery.mine import cavern, drift, pithead, roof
from tools.art.scenery.parallax import ParallaxRate

_BEYOND = ParallaxRate(1 / 16, 1 / 16)  # what is seen through the holes in a wall
_WALL, _PILLARS = ParallaxRate(1 / 8, 1 / 8), ParallaxRate(1 / 4, 1 / 4)


def draw() -> None:
    _draw_drift("drift", drift.workings(), drift.pillars(), period=0)
    _draw_drift("deep_drift", drift.fossil_wall(), drift.pillars().cut(120, 0, 280, 1060), 1700)
    _draw_cavern()
    _draw_pithead()


def _save(writer: parallax.SceneryWriter, behind: list[parallax.LayerEntry], rock: Canvas) -> None:
    """With the track of a level train. Its last row is clear, or it would count as ground."""
    bay = ledge.rows()
    track = Canvas(BAY, 2 * STOREY + 1)
    for picture, y in ((bay["bay"][0], LEGS_START), (bay["bay"][0], STOREY), (bay["deck"][0], 0)):
        track.paste(picture, 0, y)
    behind = [*behind, writer.layer("track", track, parallax.TRACK, y=USUAL_RAILS_Y)]
    in_front = writer.layer("rock", rock, parallax.FOREGROUND, y=310, x=2400, period=6100)
    writer.save_index(behind, [in_front])


def _chain(writer: parallax.SceneryWriter, tone: int) -> parallax.LayerEntry:
    chain = drift.chain(tone)
    return writer.layer("chain", chain, ParallaxRate(1 / 2, 1 / 4), y=-500, x=90, period=1130)


def _draw_drift(name: str, wall: Canvas, pillars: Canvas, period: int) -> None:
    writer = parallax.SceneryWriter(name)
    columns = cavern.columns().cut(0, 40, 960, 480).recoloured({3: 1, 4: 1})
    behind = [
        writer.layer("gloom", Canvas(640, 360, 2), parallax.SKY, y=0),
        writer.layer("columns", columns, ParallaxRate(1 / 32, 1 / 32), y=-70),
        writer.landmark("wheel", drift.water_wheel(3), _BEYOND, foot=250, x=420),
        writer.landmark("winder", pithead.winding_house(3), _BEYOND, foot=230, x=1300),
        writer.landmark("seam", cavern.cluster(Random(7), 110, 3), _BEYOND, foot=290, x=2400),
        writer.layer("wall", wall, _WALL, y=-250),
        writer.layer("pillars", pillars, _PILLARS, y=-500, period=period),
        _chain(writer, 2),
    ]
    _save(writer, behind, cavern.cluster(Random(8), 56, 1))


def _draw_cavern() -> None:
    writer, shore = parallax.SceneryWriter("crystal_cave"), ParallaxRate(1 / 32, 1 / 32)
    behind = [
        writer.layer("glow", cavern.glow(), parallax.SKY, y=0),
        writer.layer("roof", roof.roof(3, 2), ParallaxRate(1 / 96, 0), y=4),
        writer.layer("giants", cavern.giants(), ParallaxRate(1 / 64, 1 / 32), y=-40),
        writer.landmark("wheel", drift.water_wheel(4), shore, foot=296, x=2050),
        writer.landmark("winder", pithead.winding_house(4), shore, foot=294, x=2300),
        writer.landmark("island", cavern.cluster(Random(9), 120, 4), shore, foot=300, x=1500),
        writer.layer("columns", cavern.columns(), ParallaxRate(1 / 16, 1 / 16), y=-110),
        writer.layer("crystals", cavern.crystals(), ParallaxRate(1 / 4, 1 / 16), y=236),
    ]
    _save(writer, behind, cavern.cluster(Random(8), 56, 1))


def _draw_pithead() -> None:
    writer, rng = parallax.SceneryWriter("pithead"), Random(145)
    clouds = cloud_bank(rng, 1310, 20, 2, CloudTones(7, 6, 6))
    behind = [
        writer.layer("sky", pithead.sunrise(), parallax.SKY, y=0),
        writer.layer("clouds", clouds, parallax.CLOUDS, y=206),
        writer.layer("far_tips", pithead.tips(146, 5), parallax.MESAS, y=172),
        writer.landmark("wheel", drift.water_wheel(4), parallax.BUTTES, foot=280, x=300),
        writer.landmark("winder", pithead.winding_house(4), parallax.BUTTES, foot=270, x=1500),
        writer.landmark("tip", pithead.tips(148, 5).cut(0, 0, 240, 90), parallax.BUTTES, 272, 2700),
        writer.layer("tips", pithead.tips(147, 4), ParallaxRate(1 / 8, 0.11), y=190),
        writer.layer("near_tips", pithead.tips(149, 3), ParallaxRate(1 / 4, 0.16), y=222),
    ]
    _save(writer, behind, cavern.cluster(Random(8), 56, 1))
