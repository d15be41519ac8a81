"""Makes room for a new file without destroying one that cannot be read."""

from itertools import count
from pathlib import Path


def set_aside(path: Path) -> None:
    """It may be damaged, or a newer game's: either way it is not ours to overwrite."""
    names = (path.with_name(f"{path.name}.unread-{n}") for n in count(1))
    path.rename(next(name for name in names if not name.exists()))
