"""Tubs, and what stands on a tramway. The mine train's wagons are in cars/sets/mine/."""

from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures.rig.figure_canvas import ORIGIN
from tools.art.mine import boulder, ledge, timbers, tub


def draw() -> None:
    save_sheet("tub", tub.rows(), tub.ORIGIN)
    save_sheet("tubman", tub.tubman_rows(), ORIGIN)
    save_sheet("ore_boulder", boulder.rows(), boulder.ORIGIN)
    save_sheet("crossbar", timbers.crossbar_rows(), timbers.ORIGIN)
    save_sheet("lintel", timbers.lintel_rows(), timbers.ORIGIN)
    save_sheet("tub_rail", timbers.fitting_rows(), timbers.FITTING_ORIGIN)
    save_sheet("trestle_rock", ledge.rows(), (0, 0))
