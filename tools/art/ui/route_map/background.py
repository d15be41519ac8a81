"""Paints a route map from its geography. The game draws the line, stations and names."""

import math
import random
from collections.abc import Callable, Sequence

import numpy as np

from monorail.gfx.fonts import body_font
from monorail.tiled.route.page import PAGE_HEIGHT, PAGE_WIDTH
from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.curves import spline
from tools.art.drawing.masks import Mask, grown, grown_by, inner_edge, shifted
from tools.art.ui.route_map import decorations, land_symbols
from tools.art.ui.route_map.geography import Corner, Geography, Patch

NAME_HEIGHT = 12


def name_box(name: str, middle: Corner) -> tuple[int, int, int, int]:
    """Where the game will write a place's name."""
    half = body_font().width(name) // 2 + 2
    return middle[0] - half, middle[1] - NAME_HEIGHT // 2, 2 * half, NAME_HEIGHT


class MapPainter:
    def __init__(self, land: Geography) -> None:
        self._land, self._rng = land, random.Random(land.seed)
        self._sheet = sheet = Canvas(PAGE_WIDTH, PAGE_HEIGHT, 6)
        self._line = self._union([sheet.line(*spline(land.line))] if land.line else [])
        self._noise = np.random.RandomState(land.seed).random_sample(sheet.tones.shape)
        self._symbols: list[tuple[int, int, Canvas]] = []  # by the middle of the foot
        self._names = self._union([sheet.box(*name_box(*each)) for each in land.names.items()])
        self._vignettes = Canvas(PAGE_WIDTH, PAGE_HEIGHT)
        for draw, corner in land.vignettes.items():
            self._vignettes.paste(draw(), *corner)
        self._bridged = np.zeros_like(self._names)  # gorges and water
        # Where no symbol may stand.
        self._taken = grown_by(self._line, 4) | grown_by(self._names, 2) | self._round_vignettes()
        self._taken |= ~sheet.box(11, 11, sheet.width - 22, sheet.height - 22)
        plate = decorations.TITLED_SIZE if land.reel else decorations.BLANK_SIZE
        self._taken |= sheet.box(*land.cartouche, *plate)
        if land.compass:
            self._taken |= sheet.ellipse(land.compass[0] + 42, land.compass[1] + 46, 40, 46)
        if not land.stations:  # they may then be anywhere, and the little train must show at each
            self._taken |= self._union([shifted(self._line, 0, -up) for up in range(14)])
        for x, y in land.stations:
            self._taken |= sheet.box(int(x) - 24, int(y) - 8, 48, 39)

    def paint(self) -> Canvas:
        sheet, land = self._sheet, self._land
        self._paper()
        for river in land.rivers:
            self._river(river)
        for canyon in land.canyons:
            self._canyon(canyon)
        for shore in land.dry_lakes:
            self._dry_lake(shore)
        self._water()
        self._scatter_symbols()
        for y, x, symbol in sorted(self._symbols, key=lambda placed: placed[:2]):
            sheet.paste(symbol, x - symbol.width // 2, y - symbol.height)
        self._bridges()
        sheet.paste(self._vignettes, 0, 0)
        if land.compass:
            sheet.paste(decorations.compass_rose(), *land.compass)
        if land.reel:
            sheet.paste(decorations.titled_cartouche(land.reel), *land.cartouche)
        decorations.border(sheet)
        return sheet

    def _round_vignettes(self) -> Mask:
        """With the gaps between their parts closed, or trees would grow in the sky."""
        return ~grown_by(~grown_by(self._vignettes.drawn, 16), 12)

    def _paper(self) -> None:
        """Speckled towards its edges, and ruled with a grid."""
        sheet = self._sheet
        out = np.maximum(abs(sheet.x / sheet.width - 0.5), abs(sheet.y / sheet.height - 0.5))
        sheet.fill(self._noise < 0.006 + 0.3 * np.clip((out - 0.42) / 0.08, 0, 1) ** 2, 5)
        sheet.fill(((sheet.x % 80 == 0) | (sheet.y % 80 == 64)) & ((sheet.x + sheet.y) % 2 == 0), 5)
        sheet.fill(self._within(self._land.deserts) & (self._noise > 0.95), 5)
        sheet.fill(self._within(self._land.deserts) & (self._noise > 0.993), 3)

    def _water(self) -> None:
        """Shaded with lines: each follows the coast, further out than the last."""
        sheet, land = self._sheet, self._land
        sea = self._union([self._shore(knots) for knots in land.waters])
        sea &= ~self._union([self._shore(knots) for knots in land.islands])
        sheet.fill(sea, 6)
        sheet.fill(sea & (sheet.y % 2 == 0), 5)
        sheet.fill(sea & grown_by(~sea, 15), 6)
        sheet.fill(sea & grown_by(~sea, 3), 7)
        for out, tone in ((3, 3), (6, 4), (10, 4), (15, 5)):
            sheet.fill(inner_edge(grown_by(~sea, out)), tone)
        sheet.fill(inner_edge(sea) | (shifted(sea, 0, -1) & ~sea), 1)
        for ship in land.ships:
            sheet.paste(Canvas.from_text(land_symbols.STEAMER), *ship)
        self._taken |= grown_by(sea, 2)
        self._bridged |= sea

    def _dry_lake(self, knots: Sequence[Point]) -> None:
        """A dotted shore round a bed of salt, with a steamer left on it."""
        sheet, bed = self._sheet, self._shore(knots)
        sheet.fill(bed, 7)
        sheet.fill(bed & (self._noise > 0.9), 5)
        sheet.fill(inner_edge(bed) & ((sheet.x + sheet.y) % 4 < 2), 2)
        steamer = Canvas.from_text(land_symbols.STEAMER)
        left, foot = int(sheet.x[bed].mean()) - steamer.width // 2, int(sheet.y[bed].mean()) + 3
        sheet.paste(steamer.cut(0, 3, steamer.width, 9), left, foot - 9)
        self._taken |= grown_by(bed, 2)

    def _shore(self, knots: Sequence[Point]) -> Mask:
        """All that is inside it."""
        shore = spline([*knots, knots[0]])
        return self._sheet.polygon(
            [(x + math.sin(y / 2.3), y + 1.5 * math.sin(x / 3.7)) for x, y in shore]
        )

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
        self._bridged |= gorge

    def _scatter_symbols(self) -> None:
        rng, land = self._rng, self._land

        def one_of(*grids: str) -> Callable[[], Canvas]:
            return lambda: Canvas.from_text(rng.choice(grids))

        def town() -> Canvas:
            return land_symbols.building(rng, rng.choice((5, 6, 8, 11, 14)))

        for low, high in ((26, 34), (17, 24), (10, 15)):
            self._scatter(land.ranges, self._peaks(low, high), 150, 9)
        self._scatter(land.towns, town, 900, 5)
        self._scatter(land.forests, one_of(*land_symbols.PINES), 3000, 4)
        self._scatter(land.deserts, lambda: land_symbols.mesa(rng), 46, 14)
        self._scatter(land.deserts, one_of(land_symbols.CACTUS, land_symbols.DUNE), 260, 8)
        self._scatter(land.deserts, one_of(land_symbols.SKULL), 7, 8)
        self._scatter(land.hills, lambda: land_symbols.hill(rng), 400, 7)
        self._scatter(land.woods, one_of(*land_symbols.OAKS), 2000, 6)
        self._scatter(land.prairies, one_of(land_symbols.TUFT), 260, 7)
        everywhere = [(PAGE_WIDTH // 2, PAGE_HEIGHT // 2, PAGE_WIDTH, PAGE_HEIGHT)]
        self._scatter(everywhere, one_of(land_symbols.TUFT, land_symbols.DUNE), 900, 12)

    def _peaks(self, low: int, high: int) -> Callable[[], Canvas]:
        return lambda: land_symbols.mountain(self._rng, self._rng.randint(low, high), low > 12)

    def _scatter(
        self, patches: Sequence[Patch], make: Callable[[], Canvas], tries: int, room: int
    ) -> None:
        """Each symbol that fits keeps others from standing within `room` of its foot."""
        spots = np.argwhere(self._within(patches)).tolist()
        free = ~self._taken
        for y, x in self._rng.sample(spots, min(tries, len(spots))):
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

    def _bridges(self) -> None:
        """And a clear way for the line."""
        sheet = self._sheet
        sheet.fill(grown_by(self._line, 2) & (sheet.tones < 5), 6)
        span = self._line & grown_by(self._bridged, 3)
        deck = np.asarray(np.any([shifted(span, 0, dy) for dy in range(-4, 5)], axis=0))
        sheet.fill(deck | shifted(deck, 0, 3), 2)
        sheet.fill(deck, 7)
        sheet.fill(inner_edge(deck), 0)

    def _within(self, patches: Sequence[Patch]) -> Mask:
        return self._union([self._patch(*patch) for patch in patches])

    def _patch(self, x: int, y: int, across: int, down: int) -> Mask:
        """An ellipse with bays and spurs."""
        sheet = self._sheet
        if not self._land.raggedness:
            return sheet.ellipse(x, y, across, down)
        dx, dy = (sheet.x - x) / across, (sheet.y - y) / down
        angle = np.arctan2(dy, dx)
        waves = sum(np.sin(lobes * (angle + x) + y) for lobes in (2, 3, 5)) / 3
        stragglers = 0.8 * self._noise**6
        return np.asarray(np.hypot(dx, dy) < 0.9 + self._land.raggedness * (waves + stragglers))

    def _union(self, masks: Sequence[Mask]) -> Mask:
        return np.asarray(np.any([self._sheet.box(0, 0, 0, 0), *masks], axis=0))
