"""Starts Tiled with settings of its own, and reads what the car tools have done to a map."""

import os
import re
from dataclasses import replace
from itertools import pairwise

from monorail.rules.units import TILE

# Tiled is not to look for news or updates.
_SETTINGS = """\
[Install]
CheckForUpdates=false
DisplayNews=false
[Scripting]
EnabledProjects={project}
"""


def tiled_environment(folder, trusted_project=""):
    """Tiled keeps its settings in `folder`, and loads the scripts in its tiled/extensions."""
    folder.mkdir(0o700)
    (folder / "mapeditor.org").mkdir()
    (folder / "mapeditor.org/tiled.conf").write_text(_SETTINGS.format(project=trusted_project))
    homes = {f"XDG_{name}": str(folder) for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
    return os.environ | homes | {"LC_ALL": "C.UTF-8"}


def map_text(path):
    """Without the counters of ids, which Tiled's Undo never turns back."""
    return re.sub(r' next(object|layer)id="\d+"', "", path.read_text(encoding="utf-8"))


def lengths(train):
    return [car.width // TILE for car in train.level.cars]


def gaps(train):
    return [(front.x - rear.x - rear.width) // TILE for rear, front in pairwise(train.level.cars)]


def designs(train):
    """Each car with all that is on it, but for where it is and the numbers of its signals."""

    def design(car):
        spawns = sorted(
            replace(one, tags=(bool(one.tags),), targets=(len(one.targets),)) for one in car.spawns
        )
        movers = [replace(design(mover), x=mover.x, y=mover.y) for mover in car.movers]
        return replace(car, x=0, y=0, tags=bool(car.tags), spawns=spawns, movers=movers)

    return [design(car) for car in train.level.cars]


def things(car, kind):
    return [spawn for spawn in car.spawns if spawn.kind == kind]
