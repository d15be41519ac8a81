"""The commands that look over a level or a pack, with no window."""

from collections.abc import Sequence
from pathlib import Path

from monorail.commands.usage import UsageError, refuse_for_pack
from monorail.outputs import PICTURE, REPLAY, check_output
from monorail.packs import is_pack
from monorail.runs.replay.storage import load_replay
from monorail.tiled import LevelError, Problem, Train, load_train, read_train

NO_ENDLESS_ROUTE = "an endless train has no picture of its route"


def check(levels: list[Path], json: bool) -> int:
    """List every error and warning in some levels, scenes or packs."""
    from monorail.workshop.check import as_json, as_text, check_level, check_pack, has_errors

    results: dict[Path, Sequence[Problem]] = {}
    for path in levels:
        results |= check_pack(path) if is_pack(path) else {path: check_level(path)}
    print(as_json(results) if json else as_text(results))
    return has_errors(results)


def prove(
    level: Path,
    out: Path | None,
    seconds: float | None,
    seed: int,
    rides: int | None,
    picture: Path | None,
    ace: bool,
) -> int:
    """Search for a winning run, on a level or on every train of a pack."""
    from monorail.packs.archive import opened
    from monorail.workshop.prove import prove_pack, prove_train

    if is_pack(level):
        refuse_for_pack(out=out, picture=picture)
        with opened(level) as pack:
            return not prove_pack(pack, seconds, seed, rides, ace)
    if out:
        check_output(out, REPLAY, [picture] if picture else [])
    train = _load_train_to_draw(level, picture) if picture else load_train(level)
    if picture and train.level.endless:
        raise UsageError(NO_ENDLESS_ROUTE)
    return not prove_train(train, seconds, seed, rides, ace, out, picture).found


def picture(level: Path, out: Path, route: Path | None) -> int:
    """Draw the whole train in one picture."""
    from monorail.workshop.picture import draw_picture
    from monorail.workshop.picture_route import down_shot_hits, load_route

    if is_pack(level):
        raise UsageError("a picture is of one train, so name its map rather than the pack")
    train = _load_train_to_draw(level, out)
    if route and train.level.endless:
        raise UsageError(NO_ENDLESS_ROUTE)
    points = load_route(route) if route else ()
    hits = down_shot_hits(load_replay(route), train.level) if route else ()
    draw_picture(train, out, points, hits=hits)
    return 0


def _load_train_to_draw(level: Path, out: Path) -> Train:
    """Refuses an `out` that is one of the level's own images."""
    reading = read_train(level)
    if reading.train is None:
        raise LevelError(reading.problems)
    check_output(out, PICTURE, reading.files)
    return reading.train
