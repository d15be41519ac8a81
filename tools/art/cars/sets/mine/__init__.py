"""The mine train: low wagons on small wheels, a locomotive with a drill, and the rock round it."""

from tools.art.cars.sets.mine import engine, shaft, wagons, works

PIECES = (*engine.PIECES, *wagons.PIECES, *works.PIECES, *shaft.PIECES)
