"""The sceneries, their weather, and the buffer stop at the end of the line."""

from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.scenery import (
    bayou,
    buffer_stop,
    canyon,
    city,
    desert,
    fairground,
    foundry,
    high_line,
    junction,
    lakeshore,
    midtown,
    mine,
    pines,
    redwoods,
    salt_flats,
    skyway,
    snow,
    storm,
    tallgrass,
    twister,
    weather,
)


def draw() -> None:
    for scenery in (
        desert,
        canyon,
        pines,
        storm,
        snow,
        city,
        skyway,
        fairground,
        foundry,
        lakeshore,
        midtown,
        salt_flats,
        redwoods,
        tallgrass,
        mine,
        bayou,
        junction,
        twister,
        high_line,
    ):
        scenery.draw()
    weather.draw()
    stop = buffer_stop.buffer_stop()
    save_sheet("line_end", {"stand": [stop]}, origin=(0, stop.height))
