"""The circus train: pale carved wagons on sunburst wheels, their rigging, and a steam calliope."""

from tools.art.cars.sets.circus import calliope, menagerie, rigging, wagons

PIECES = (calliope.CALLIOPE_LOCOMOTIVE, *wagons.PIECES, *menagerie.PIECES, *rigging.PIECES)
