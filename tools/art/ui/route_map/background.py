"""The route map's picture, and the list of points that its little train follows."""

import json
import math
import random
from collections.abc import Callable, Sequence

import numpy as np

from monorail.folders import ASSETS
from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.curves import spline
from tools.art.drawing.masks import Mask, grown, grown_by, inner_edge, shifted
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import text_mask
from tools.art.ui.route_map import decorations, geography, land_symbols

CARTOUCHE_AT, COMPASS_AT, STORM_AT = (14, 12), (540, 186), (372, 10)
CITY = (302, 212)


def draw() -> None:
    knots: list[Point] = []
    for bends, station in zip(geography.BENDS, geography.STATIONS, strict=False):
        knots += [*bends, station]
    line = [(round(x), round(y)) for x, y in spline([*knots, *geography.BENDS[-1]])]
    stations = [line.index(min(line, key=lambda at: math.dist(at, s))) for s in geography.STATIONS]
    save_sheet("route_map", {"sheet": [_MapPainter(line).paint()]}, origin=(0, 0))
    index = json.dumps({"stations": stations, "line": line}, separators=(",", ":"))
    (ASSETS / "sprites" / "route_line.json").write_text(index + "\n", encoding="utf-8")


class _MapPainter:
    def __init__(self, line: Sequence[Point]) -> None:
        self._line, self._rng = line, random.Random(1869)
        self._sheet = sheet = Canvas(geography.WIDTH, geography.HEIGHT, 6)
        self._noise = np.random.RandomState(1869).random_sample(sheet.tones.shape)
        self._symbols: list[tuple[int, int, Canvas]] = []  # by the middle of the foot
        self._names = np.any(
            [text_mask(sheet, name, *place, spacing=2) for name, place in geography.NAMES.items()],
            axis=0,
        )
        self._gorges = np.zeros_like(self._names)
        # Where no symbol may stand.
        self._taken = grown_by(sheet.line(*line), 4) | grown_by(self._names, 3)
        self._taken |= ~sheet.box(11, 11, sheet.width - 22, sheet.height - 22)
        self._taken |= sheet.box(*CARTOUCHE_AT, 184, 80) | sheet.box(*STORM_AT, 64, 42)
        for x, y in geography.STATIONS:
            self._taken |= sheet.box(int(x) - 15, int(y) - 8, 30, 37)

    def paint(self) -> Canvas:
        sheet = self._sheet
        self._paper()
        for river in geography.RIVERS:
            self._river(river)
        for canyon in geography.CANYONS:
            self._canyon(canyon)
        self._sea()
        self._scatter_symbols()
        for y, x, symbol in sorted(self._symbols, key=lambda placed: placed[:2]):
            sheet.paste(symbol, x - symbol.width // 2, y - symbol.height)
        self._weather()
        self._railway()
        sheet.fill(grown_by(self._names, 3), 6)
        sheet.fill(self._names, 1)
        sheet.paste(decorations.compass_rose(), *COMPASS_AT)
        sheet.paste(decorations.cartouche(), *CARTOUCHE_AT)
        decorations.border(sheet)
        return sheet

    def _paper(self) -> None:
        """Speckled towards its edges, and ruled with a grid."""
        sheet = self._sheet
        out = np.maximum(abs(sheet.x / sheet.width - 0.5), abs(sheet.y / sheet.height - 0.5))
        sheet.fill(self._noise < 0.006 + 0.3 * np.clip((out - 0.42) / 0.08, 0, 1) ** 2, 5)
        sheet.fill(((sheet.x % 80 == 0) | (sheet.y % 80 == 64)) & ((sheet.x + sheet.y) % 2 == 0), 5)
        sheet.fill(self._within(geography.DESERTS) & (self._noise > 0.95), 5)
        sheet.fill(self._within(geography.DESERTS) & (self._noise > 0.993), 3)

    def _sea(self) -> None:
        """Shaded with lines: each follows the coast, further out than the last."""
        sheet = self._sheet
        coast = [
            (x + math.sin(y / 2.3), y + 1.5 * math.sin(x / 3.7)) for x, y in spline(geography.COAST)
        ]
        sea = sheet.polygon([*coast, (sheet.width + 9, sheet.height + 9)])
        sheet.fill(sea, 6)
        sheet.fill(sea & (sheet.y % 2 == 0), 5)
        sheet.fill(sea & grown_by(~sea, 15), 6)
        sheet.fill(sea & grown_by(~sea, 3), 7)
        for out, tone in ((3, 3), (6, 4), (10, 4), (15, 5)):
            sheet.fill(inner_edge(grown_by(~sea, out)), tone)
        sheet.fill(inner_edge(sea) | (shifted(sea, 0, -1) & ~sea), 1)
        sheet.paste(Canvas.from_text(land_symbols.STEAMER), 496, 234)
        self._taken |= grown_by(sea, 2)

    def _river(self, knots: Sequence[Point]) -> None:
        course = [(x + 1.5 * math.sin(y / 2.5), y + math.sin(x / 3)) for x, y in spline(knots)]
        water = self._sheet.line(*course[::2])
        water |= self._sheet.line(*course[len(course) // 2 :], width=2)
        self._sheet.fill(water, 3)
        self._taken |= grown(water)

    def _canyon(self, knots: Sequence[Point]) -> None:
        """Hatching runs down from both rims to the river."""
        sheet, course = self._sheet, spline(knots)
        walls: dict[int, list[tuple[Point, Point]]] = {1: [], -1: []}
        for step in range(3, len(course) - 3, 3):
            (x0, y0), (x, y), (x1, y1) = course[step - 3 : step + 4 : 3]
            for side, hachures in walls.items():
                width = 11 + 3 * math.sin(step / 6 + 2 * side) + self._rng.uniform(-1.5, 1.5)
                reach = side * width * min(step / 26, 1) / 6
                dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
                foot = self._rng.uniform(0.25, 0.5)
                hachures.append(((x + dx, y + dy), (x + dx * foot, y + dy * foot)))
        brink = [top for top, _ in (*reversed(walls[1]), *walls[-1])]
        gorge = sheet.polygon(brink)
        sheet.fill(gorge, 5)
        sheet.fill(sheet.polygon([*(top for top, _ in walls[1]), *reversed(course)]) & gorge, 3)
        for side, hachures in walls.items():
            for hachure in hachures:
                sheet.fill(sheet.line(*hachure), 1 if side > 0 else 2)
        sheet.fill(sheet.line(*brink), 1)
        river = sheet.line(*course[::2])
        sheet.fill(grown(river) & gorge, 1)
        sheet.fill(river, 7)
        self._taken |= grown_by(gorge, 2)
        self._gorges |= gorge

    def _scatter_symbols(self) -> None:
        rng = self._rng

        def one_of(*grids: str) -> Callable[[], Canvas]:
            return lambda: Canvas.from_text(rng.choice(grids))

        def town() -> Canvas:
            return land_symbols.building(rng, rng.choice((5, 6, 8, 11, 14)))

        for low, high in ((26, 34), (17, 24), (10, 15)):
            self._scatter(
                geography.SNOWY_RANGE + geography.SKY_PEAKS, self._peaks(low, high), 150, 9
            )
        self._scatter([(*CITY, 50, 22)], town, 900, 5)
        self._scatter(geography.FORESTS, one_of(*land_symbols.PINES), 3000, 4)
        self._scatter(geography.DESERTS, lambda: land_symbols.mesa(rng), 46, 14)
        self._scatter(geography.DESERTS, one_of(land_symbols.CACTUS, land_symbols.DUNE), 260, 8)
        self._scatter(geography.DESERTS, one_of(land_symbols.SKULL), 7, 8)
        self._scatter(geography.PRAIRIE, one_of(land_symbols.TUFT), 260, 7)
        everywhere = [
            (geography.WIDTH // 2, geography.HEIGHT // 2, geography.WIDTH, geography.HEIGHT)
        ]
        self._scatter(everywhere, one_of(land_symbols.TUFT, land_symbols.DUNE), 900, 12)

    def _peaks(self, low: int, high: int) -> Callable[[], Canvas]:
        return lambda: land_symbols.mountain(self._rng, self._rng.randint(low, high), low > 12)

    def _scatter(
        self, patches: Sequence[geography.Patch], make: Callable[[], Canvas], tries: int, room: int
    ) -> None:
        """Each symbol that fits keeps others from standing within `room` of its foot."""
        spots = np.argwhere(self._within(patches)).tolist()
        free = ~self._taken
        for y, x in self._rng.sample(spots, tries):
            if self._taken[y, x] or any(
                abs(x - other_x) < room * 1.5 and abs(y - other_y) < room
                for other_y, other_x, _ in self._symbols
            ):
                continue
            symbol = make()
            left, top = x - symbol.width // 2, y - symbol.height
            under = free[max(top, 0) : y, max(left, 0) : left + symbol.width]
            if under.shape == symbol.drawn.shape and under[symbol.drawn].all():
                self._symbols.append((y, x, symbol))

    def _weather(self) -> None:
        self._sheet.paste(land_symbols.thunderstorm(self._rng), *STORM_AT)

    def _railway(self) -> None:
        """A dotted line. Its last stretch crosses the clouds on a viaduct."""
        sheet, (x, y) = self._sheet, map(int, geography.STATIONS[-1])
        viaduct = sheet.box(x - 34, y + 2, 76, 34)
        bay = (sheet.x - x + 32) % 12
        viaduct &= (bay < 3) | (np.hypot(bay - 7, np.minimum(sheet.y - y - 11, 0)) > 5)
        sheet.fill(viaduct, 4)
        sheet.fill(inner_edge(viaduct), 1)
        for left, top, width in ((-44, 18, 40), (4, 20, 42), (-22, 26, 46)):
            sheet.paste(land_symbols.cloud(self._rng, width, False), x + left, y + top)
        sheet.fill(grown_by(sheet.line(*self._line), 2) & (sheet.tones < 5), 6)
        span = sheet.line(*self._line) & grown_by(self._gorges, 3)
        deck = np.asarray(np.any([shifted(span, 0, dy) for dy in range(-4, 5)], axis=0))
        sheet.fill(deck | shifted(deck, 0, 3), 2)
        sheet.fill(deck, 7)
        sheet.fill(inner_edge(deck), 0)
        for step in range(0, len(self._line), 5):
            dot_x, dot_y = map(int, self._line[step])
            sheet.rect(dot_x - 1, dot_y - 1, 2, 2, 1)

    def _within(self, patches: Sequence[geography.Patch]) -> Mask:
        return np.asarray(np.any([self._sheet.ellipse(*patch) for patch in patches], axis=0))
