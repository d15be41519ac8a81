"""The seven sceneries, their weather, and the buffer stop at the end of the line."""

from tools.art.scenery import canyon, city, desert, line_end, pines, skyway, snow, storm, weather
from tools.art.sheet import save_sheet


def draw() -> None:
    for scenery in (desert, canyon, pines, storm, snow, city, skyway):
        scenery.draw()
    weather.draw()
    stop = line_end.buffer_stop()
    save_sheet("line_end", {"stand": [stop]}, origin=(0, stop.height))
