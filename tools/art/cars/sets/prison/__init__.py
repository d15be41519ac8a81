"""The prison train: iron vans in convicts' stripes, stone cell blocks, and a turreted engine."""

from tools.art.cars.sets.prison import cells, engine, riot, vans, yard

PIECES = (*engine.PIECES, *vans.PIECES, *cells.PIECES, *yard.PIECES, *riot.PIECES)
