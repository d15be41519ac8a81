"""A pack's route map: its own pages or the stock ones, with a station for each of its trains."""

import math
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path

from monorail.folders import ASSETS
from monorail.packs import limits
from monorail.packs.pack import Pack, load_pack
from monorail.tiled import LevelError, Problem
from monorail.tiled.pack_scope import PackScope, open_scope_around
from monorail.tiled.problems import Location, ReadError
from monorail.tiled.read.context import ReadContext
from monorail.tiled.route.line import room_for_stations, spaced_evenly
from monorail.tiled.route.page import RoutePage
from monorail.tiled.route.reading import picture_page, read_page

STOCK = ASSETS / "route_maps"
STARTER_PAGE = STOCK / "starter.tmx"  # for designers to copy
# The stock pages, by the most stations that they take. Those of one size are used in turn.
STOCK_PAGES = {3: ("island",), 7: ("lakes", "bay"), 12: ("highlands", "rivers", "coast")}
STOCK_PAGE_SIZE = max(STOCK_PAGES)

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


def load_route_map(pack: Pack) -> list[RoutePage]:
    """Every page has a line and stations, and there is a station to a train. Raises LevelError."""
    context, pages = pack.context(), []
    with context.report.catching(Location(context.path)):
        pages = read_route_map(pack, context)
    if context.report.failed:
        raise LevelError(context.report.problems)
    return lay_out(pages, len(pack.trains)) if pages else stock_route_map(len(pack.trains))


def check_route_map(pack: Pack) -> tuple[Problem, ...]:
    """Errors first. Never raises."""
    context = pack.context()
    with suppress(LevelError), context.report.catching(Location(context.path)):
        read_route_map(pack, context)
        context.images.try_decoding()
    return context.report.problems


def read_route_map(pack: Pack, context: ReadContext) -> list[RoutePage]:
    """The pages that the pack names, as they are drawn. Errors go to the context's report."""
    names = pack.manifest.route_map
    limits.ROUTE_PAGES.check(len(names))
    by_name = {name: _read_named(name, context) for name in dict.fromkeys(names)}
    pages = [page for name in names if (page := by_name[name])]
    if pages and len(pages) == len(names):
        _warn_of_room(pages, len(pack.trains), context)
    return pages


def pack_of_page(path: Path) -> Pack | None:
    """The pack whose route map has this file as a page, if there is one and it can be read."""
    if scope := open_scope_around(path):
        with suppress(LevelError):
            pack = load_pack(scope.folder)
            return pack if Path(os.path.abspath(path)) in page_paths(pack) else None  # noqa: PTH100
    return None


def page_paths(pack: Pack) -> list[Path]:
    """They have not been read, and may not exist."""
    context, paths = pack.context(), []
    for name in pack.manifest.route_map[: limits.ROUTE_PAGES.maximum]:
        with suppress(ReadError):
            paths.append(context.files.resolve(name, context.path))
    return paths


def stock_route_map(trains: int) -> list[RoutePage]:
    counts = _share(trains, [STOCK_PAGE_SIZE] * math.ceil(trains / STOCK_PAGE_SIZE))
    return [_with_stations(_stock_page(count, n), count) for n, count in enumerate(counts)]


def lay_out(pages: Sequence[RoutePage], trains: int) -> list[RoutePage]:
    """Pages with stations take that many trains, and the others share the rest.

    If there is not room for all, the pages come round again.
    """
    used: list[RoutePage] = []
    room: list[int] = []
    for page in cycle(pages):
        if len(used) >= len(pages) and sum(room) >= trains:
            break
        used.append(page)
        room.append(_room_on(page))
    unmarked = [size for page, size in zip(used, room, strict=True) if not page.stations]
    rest = trains - sum(len(page.stations) for page in used)
    shares = iter(_share(max(rest, len(unmarked)), unmarked))
    return list(_fill(used, [len(page.stations) or next(shares) for page in used], trains))


def _room_on(page: RoutePage) -> int:
    return len(page.stations) or (room_for_stations(page.line) if page.line else STOCK_PAGE_SIZE)


def _warn_of_room(pages: Sequence[RoutePage], trains: int, context: ReadContext) -> None:
    location = Location(context.path)
    if (room := sum(map(_room_on, pages))) < trains:
        cause = f"The route map has room for {room} of the {trains} trains, so its pages repeat."
        context.report.warn(location, cause, "Add a page, or more stations or line to one.")
    elif (shown := len(lay_out(pages, trains))) < len(pages):
        cause = f"The trains end on page {shown} of the route map's {len(pages)}."
        context.report.warn(location, cause, "Add trains: a page with none is not shown.")


def _fill(pages: Sequence[RoutePage], counts: Sequence[int], trains: int) -> Iterator[RoutePage]:
    """Until the trains run out. A picture by itself borrows the line of a stock page."""
    for number, (page, count) in enumerate(zip(pages, counts, strict=True)):
        if taken := min(count, trains):
            trains -= taken
            line = page.line or _stock_page(taken, number).line
            yield _with_stations(replace(page, line=line), taken)


def _share(trains: int, room: Sequence[int]) -> list[int]:
    """Dealt round the pages one at a time, until each is full."""
    places = [page for turn in range(trains) for page, size in enumerate(room) if turn < size]
    dealt = Counter(places[:trains])
    return [dealt[page] for page in range(len(room))]


def _with_stations(page: RoutePage, count: int) -> RoutePage:
    return replace(page, stations=page.stations[:count] or spaced_evenly(page.line, count))


def _read_named(name: str, context: ReadContext) -> RoutePage | None:
    location = Location(context.path)
    with context.report.catching(location):
        path = context.files.resolve(name, context.path)
        if path.suffix.lower() in _MAP_SUFFIXES:
            return read_page(path, context)
        if image := context.images.measure(name, None, location):
            return picture_page(path, image)
    return None


def _stock_page(stations: int, number: int) -> RoutePage:
    names = next(names for most, names in STOCK_PAGES.items() if stations <= most)
    return _read_stock_page(names[number % len(names)])


@cache
def _read_stock_page(name: str) -> RoutePage:
    context = ReadContext(STOCK / f"{name}.tmx", PackScope(STOCK))
    if page := read_page(context.path, context):
        return page
    raise LevelError(context.report.problems)
