"""Three trains: the dark, low Tortoise, the pale and open Hare, and an express the other way."""

from tools.art.cars.sets.racers import hare, immediate, locomotives, tortoise, tow_lines

PIECES = (*locomotives.PIECES, *hare.CARS, *tortoise.CARS, *tow_lines.PIECES, *immediate.PIECES)
