"""Reads a page of a route map from a Tiled map, or from a picture by itself."""

import copy
import math
from itertools import combinations, pairwise
from pathlib import Path

from monorail.rules.level.declarations import Property
from monorail.rules.units import TILE
from monorail.tiled.art import ImageRegion
from monorail.tiled.geometry import MapRect, Point, bounds_of_points, rotate_point, round_half_up
from monorail.tiled.limits import Limit
from monorail.tiled.loading import INTERNAL_ERROR_CURE
from monorail.tiled.parsed_map import ParsedLayer, ParsedMap, ParsedObject
from monorail.tiled.problems import LevelError, Location, ReadError
from monorail.tiled.properties import PropertyParser
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.parser import parse_map
from monorail.tiled.read.project import TiledProject
from monorail.tiled.route.line import nearest_index, smooth_line
from monorail.tiled.route.page import (
    PAGE_HEIGHT,
    PAGE_WIDTH,
    STATION_HEIGHT,
    STATION_WIDTH,
    Pixel,
    PlacedPicture,
    PlaceName,
    RoutePage,
)

PICTURES = Limit(8, "image layers on a route map", "Merge them into one picture.")
CORNERS = Limit(2000, "corners in a route map's line", "Draw it with fewer: the game rounds them.")
LINE_LENGTH = Limit(10_000, "pixels of line on a route map", "Shorten it, or add a page.")
STATIONS = Limit(100, "stations on a route map", "Remove some points.")
NAMES = Limit(100, "texts on a route map", "Remove some, or paint them on the picture.")
MIN_LINE_LENGTH = 64  # pixels, which is the little train and a station
MAX_DISTANCE_FROM_LINE = 24  # pixels; a station that is nearer is put on it without a word

CARTOUCHE = "cartouche"
TITLE = Property("title", "", "The page's own name, on the tab below it")
SHOW_PACK_TITLE = Property("show_pack_title", True, "Off if the picture has its own lettering")

_DRAW_A_LINE = (
    "On an object layer, click along the way with Insert Polygon, and right-click to end it."
)


def read_page(path: Path, shared: ReadContext) -> RoutePage | None:
    """None after an error. Its problems, files and limits are counted with those of `shared`."""
    context = copy.copy(shared)
    context.path, context.project = path, TiledProject()
    report, location = context.report, Location(path)
    try:
        with report.catching(location):
            root = context.documents.read_tree(path, "map")
            # No tile is drawn, so any grid will do.
            root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
            errors_before = report.error_count
            parsed = parse_map(root, context)
            if report.error_count == errors_before:
                page = _PageBuilder(parsed, context).build()
                return page if report.error_count == errors_before else None
    except LevelError:
        raise
    except Exception as error:  # as with a train, no file may crash the game
        report.error(location, f"Reading it failed with {error!r:.200}.", INTERNAL_ERROR_CURE)
    return None


def picture_page(path: Path, image: ImageRegion) -> RoutePage:
    """It fills the page, and loses what is left over at two of its edges."""
    scale = max(PAGE_WIDTH / image.width, PAGE_HEIGHT / image.height)
    width, height = (max(1, round(side / scale)) for side in (PAGE_WIDTH, PAGE_HEIGHT))
    x, y = (image.width - width) // 2, (image.height - height) // 2
    region = image._replace(x=x, y=y, width=width, height=height)
    return RoutePage(path, (PlacedPicture(region, (0, 0), (PAGE_WIDTH, PAGE_HEIGHT)),))


class _PageBuilder:
    """The pictures are scaled to fit the page, and all that is on them goes with them."""

    def __init__(self, parsed: ParsedMap, context: ReadContext) -> None:
        self._path, layers = context.path, parsed.layers
        self._layers, self._report = layers, context.report
        self._properties = PropertyParser(parsed.level_format, context.report).parse(
            parsed.properties, (TITLE, SHOW_PACK_TITLE), Location(context.path)
        )
        self._pictures = [(each.image, _area(each, each.image)) for each in layers if each.image]
        if not self._pictures:
            cure = "Choose Layer > New > Image Layer, set its Image, and leave it shown."
            raise ReadError("This route map has no picture.", cure)
        PICTURES.check(len(self._pictures))
        corners = [corner for _, area in self._pictures for corner in (area[:2], area[2:])]
        self._bounds = bounds_of_points(corners)
        self._scale = min(PAGE_WIDTH / self._bounds.width, PAGE_HEIGHT / self._bounds.height)

    def build(self) -> RoutePage:
        lines, points, texts, cartouche = [], [], [], None
        for layer in self._layers:
            if layer.visible and (layer.cells or any(one.tile for one in layer.objects)):
                cure = "Make a picture of them with File > Export As Image, for an image layer."
                self._report.warn(layer.location, "Tiles are not drawn on a route map.", cure)
            for one in layer.objects:
                if not one.visible:
                    continue
                if CARTOUCHE in (one.kind, one.name.lower()):
                    cartouche = self._pixel(one.bounds.centre)
                elif one.outline:
                    lines.append(one)
                elif one.text:
                    texts.append(one)
                elif one.bounds.width == one.bounds.height == 0:
                    points.append(one)
                elif not one.tile:
                    cure = "Mark a station with Insert Point, or hide this."
                    self._report.warn(one.location, "This shape is ignored on a route map.", cure)
        NAMES.check(len(texts))
        STATIONS.check(len(points))
        line = self._line(lines)
        return RoutePage(
            self._path,
            tuple(self._place(image, area) for image, area in self._pictures),
            line,
            self._stations(points, line) if line else (),
            tuple(
                PlaceName(" ".join(one.text.split()), self._pixel(one.bounds.centre))
                for one in texts
            ),
            cartouche,
            " ".join(str(self._properties[TITLE.name]).split()),
            bool(self._properties[SHOW_PACK_TITLE.name]),
        )

    def _line(self, lines: list[ParsedObject]) -> tuple[Pixel, ...]:
        """Empty after an error."""
        if not lines:
            raise ReadError("This route map has no line, or it is hidden.", _DRAW_A_LINE)
        with self._report.catching(lines[-1].location):
            if len(lines) > 1:
                cause = f"This is one of {len(lines)} lines, and a route map has one."
                raise ReadError(cause, "Join them, or delete or hide the others.")
            corners = [self._to_page(corner) for corner in _corners(lines[0])]
            LINE_LENGTH.check(sum(math.dist(*pair) for pair in pairwise(corners)))
            line, area = smooth_line(corners), self._picture_area()
            seen = [index for index, pixel in enumerate(line) if _holds(area, pixel)]
            if len(seen) < MIN_LINE_LENGTH:
                cause = f"Less than {MIN_LINE_LENGTH} pixels of the line are on the picture."
                raise ReadError(cause, "Draw it across the picture.")
            return tuple(line[seen[0] : seen[-1] + 1])
        return ()

    def _stations(self, points: list[ParsedObject], line: tuple[Pixel, ...]) -> tuple[int, ...]:
        """Each is moved to the nearest point of the line, and they are numbered along it."""
        places = [self._to_page(one.origin) for one in points]
        found = []
        for one, place, index in zip(points, places, nearest_index(line, places), strict=True):
            if not _holds(self._bounds, one.origin):
                cause = "This station is off the picture."
                self._report.error(one.location, cause, "Move it onto the line, or delete it.")
                continue
            if (distance := math.dist(place, line[index])) > MAX_DISTANCE_FROM_LINE:
                cause = f"This station is {distance:.0f} pixels from the line, so it is moved."
                self._report.warn(one.location, cause, "Put it on the line.")
            found.append((index, one.location))
        found.sort(key=lambda station: station[0])
        cure = f"Keep stations {STATION_WIDTH} pixels apart across, or {STATION_HEIGHT} down."
        for (first, _), (second, location) in combinations(found, 2):
            (x, y), (other_x, other_y) = line[first], line[second]
            if abs(x - other_x) < STATION_WIDTH and abs(y - other_y) < STATION_HEIGHT:
                self._report.warn(location, "This station overlaps an earlier one.", cure)
        return tuple(index for index, _ in found)

    def _place(self, image: ImageRegion, area: MapRect) -> PlacedPicture:
        (left, top), (right, bottom) = self._pixel(area[:2]), self._pixel(area[2:])
        return PlacedPicture(image, (left, top), (right - left, bottom - top))

    def _picture_area(self) -> MapRect:
        return MapRect(*self._pixel(self._bounds[:2]), *self._pixel(self._bounds[2:]))

    def _to_page(self, point: Point) -> Point:
        x, y = self._bounds.centre
        return (
            PAGE_WIDTH / 2 + (point[0] - x) * self._scale,
            PAGE_HEIGHT / 2 + (point[1] - y) * self._scale,
        )

    def _pixel(self, point: Point) -> Pixel:
        x, y = self._to_page(point)
        return round_half_up(x), round_half_up(y)


def _area(layer: ParsedLayer, image: ImageRegion) -> MapRect:
    return MapRect(0, 0, image.width, image.height).moved(*layer.pixel_offset)


def _holds(area: MapRect, point: Point) -> bool:
    return area.holds(MapRect(*point, *point))


def _corners(line: ParsedObject) -> list[Point]:
    """In map pixels. A polygon ends where it began."""
    CORNERS.check(line.outline.count(" ") // 2 + 1)
    numbers = [float(number) for number in line.outline.split()]
    corners = list(zip(numbers[::2], numbers[1::2], strict=False)) or [(0, 0)]
    turned = [rotate_point(each, line.rotation) for each in corners + corners[: line.is_polygon]]
    return [(line.origin[0] + x, line.origin[1] + y) for x, y in turned]
