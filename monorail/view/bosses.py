"""Draws the bosses."""

from monorail.rules.systems.arena import bosses
from monorail.view.moment import Moment
from monorail.view.sprites import sheet


def draw_bosses(moment: Moment) -> None:
    for boss in bosses(moment.world):
        place = moment.place_body(boss)
        sheet(boss.breed).draw(moment.canvas, *place, boss.state, moment.clock // 4, boss.facing)
