"""Loads whatever Tiled saves as a train: a Level for the rules, and art for the view.

`read` turns the map and the files that it names into a ParsedMap, with pytmx's help.
`build` finds the cars, things and art in that.
"""

from monorail.tiled.build.train import CarId, Train
from monorail.tiled.loading import LoadResult, load_level, load_train, read_train
from monorail.tiled.problems import LevelError, Problem

__all__ = [
    "CarId",
    "LevelError",
    "LoadResult",
    "Problem",
    "Train",
    "load_level",
    "load_train",
    "read_train",
]
