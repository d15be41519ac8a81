"""The steed, the outriders, the cattle, and what stands beside the line."""

from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures import horse
from tools.art.gallop import cattle, hurdles, laundry, outrider, ravine, signs, station_clock, steed


def draw() -> None:
    save_sheet("steed", steed.rows(), horse.ORIGIN)
    save_sheet("outrider", outrider.rows(), horse.ORIGIN)
    save_sheet("hurdles", hurdles.rows(), hurdles.ORIGIN)
    save_sheet("laundry", laundry.rows(), laundry.ORIGIN)
    cattle.draw()
    ravine.draw()
    signs.draw()
    station_clock.draw()
