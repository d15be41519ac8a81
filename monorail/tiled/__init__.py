"""Turns whatever Tiled saves into a train: a Level for the rules, and art for the view.

The way through: `normalising` rewrites the map and the files that it names as one plain, bounded
TMX tree; `chart` has pytmx parse that; `train` finds the cars, things and art in the result.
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
