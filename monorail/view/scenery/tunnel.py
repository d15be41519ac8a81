"""Draws a tunnel: the mountain in cross-section, the bore behind the train, and the two mouths."""

from dataclasses import dataclass

import numpy as np
import pygame

from monorail.gfx.darkness import Light
from monorail.gfx.noise import hash_noise, hash_noise_array
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.view.effects.smoke import Billows, draw_billows

ROCK_TILE = 64  # pixels: a tile of rock, which is larger than a level's
BEDROCK = 1  # the tone at the top of the mountain's picture, which goes on up for ever
CLIFF_DEPTH = 30  # the cliff's ragged edge lies within this of the mouth
BAY_COLUMNS, SUPPORT_COLUMN, LAMP_COLUMN = 7, 1, 4  # the wall repeats in bays of tiles
BREACHES = ((), (0, 1, 2, 3, 1, 4), (0, 3, 1, 2, 2, 4))  # frames of each hole in the wall
CAVERN_LAG = 4  # the cavern, seen through the holes, passes this many times more slowly
LAMP_GLOW, DAYLIGHT = 84, 300  # the radii of their light
LIGHT_SHAFTS = ((5, 1), (6, 0.55))  # daylight on the wall: a tone, and a fraction of DAYLIGHT
DUST_BILLOWS = 34
FIND_WIDTH, FIND_SPACING = 384, 480  # a find is a picture of something buried in the rock
TRACK_DEPTH, FLOOR_DEPTH = 16, 110  # the floor is that many rows of the mountain's picture


@dataclass(frozen=True, slots=True)
class TunnelRenderer:
    """One tunnel, in canvas pixels. It has no clock: its animation follows its position."""

    canvas: pygame.Surface
    span: pygame.Rect
    ceiling: int
    rails: int
    seed: int = 0  # varies the rock from one tunnel to another
    glare: bool = True  # daylight shines in at each mouth

    @property
    def dark_area(self) -> pygame.Rect:
        return self.span.clip(self.span.move(0, self.ceiling))

    @property
    def _bottom(self) -> int:
        """Of what shows of the wall: under a high trestle, the floor is far below."""
        return min(self.rails, self.canvas.height)

    def lights(self) -> list[Light]:
        y = self.ceiling + ROCK_TILE // 2
        lamps = [
            Light(x + ROCK_TILE // 2, y, LAMP_GLOW)
            for column, x in self._columns(margin=ROCK_TILE)
            if column % BAY_COLUMNS == LAMP_COLUMN
        ]
        if not self.glare:
            return lamps
        return [*lamps, Light(self.span.left, y, DAYLIGHT / 3), Light(self.span.right, y, DAYLIGHT)]

    def draw_bore(self) -> None:
        """Behind the train, so that neither dust nor glare hides a fight."""
        canvas, span = self.canvas, self.span
        self._draw_dust(span.left, -1)
        self._draw_dust(span.right, 1)
        canvas.set_clip((span.left, self.ceiling, span.width, self.rails - self.ceiling))
        self._draw_wall()
        if self.glare:
            self._draw_shafts(span.left, DAYLIGHT / 3)
            self._draw_shafts(span.right, -DAYLIGHT)
        self._draw_floor()
        canvas.set_clip(None)

    def draw_mountain(self) -> None:
        canvas, rock, mountain = self.canvas, sprite_sheet("tunnel_rock"), sprite_sheet("mountain")
        canvas.set_clip(self.span.inflate(-2 * CLIFF_DEPTH, 0))
        canvas.fill(TONES[BEDROCK], (0, 0, canvas.width, max(self.ceiling - mountain.height, 0)))
        for column, x in self._columns():
            mountain.draw(canvas, x, self.ceiling, "strata", column + self.seed)
            rock.draw(canvas, x, self.ceiling - ROCK_TILE, "roof", column - 1)
        self._draw_buried_things()
        canvas.set_clip(None)
        for x, facing in ((self.span.left, 1), (self.span.right, -1)):
            for bottom in range(self.ceiling, 0, -mountain.height):
                mountain.draw(canvas, x, bottom, "cliff", facing=facing)
            for storey in range(rock.frame_counts["portal"]):
                rock.draw(
                    canvas, x, self.ceiling - ROCK_TILE * (storey + 1), "portal", storey, facing
                )

    def _columns(self, margin: int = 0) -> list[tuple[int, int]]:
        """The number and x of each column of tiles that shows, or is within `margin` of it."""
        first = max((-self.span.left - margin) // ROCK_TILE, 0)
        last = min(self.span.right, self.canvas.width + margin)
        return list(enumerate(range(self.span.left + first * ROCK_TILE, last, ROCK_TILE), first))

    def _draw_wall(self) -> None:
        canvas, rock = self.canvas, sprite_sheet("tunnel_rock")
        for column, x in self._columns():
            bay, along = divmod(column - LAMP_COLUMN - 1, BAY_COLUMNS)
            breach = BREACHES[(bay + 1) % len(BREACHES)]
            for row, y in enumerate(range(self.ceiling, self._bottom, ROCK_TILE)):
                if row == 0 and along < len(breach):
                    self._draw_cavern(x)
                    rock.draw(canvas, x, y, "breach", breach[along])
                else:
                    rock.draw(canvas, x, y, "wall", column + row * 3)
                if column % BAY_COLUMNS == SUPPORT_COLUMN:
                    rock.draw(canvas, x, y, "prop")
            if column % BAY_COLUMNS == LAMP_COLUMN:
                rock.draw(canvas, x, self.ceiling, "lamp")

    def _draw_cavern(self, x: int) -> None:
        """As much of it as lies behind one tile of the wall."""
        rock = sprite_sheet("tunnel_rock")
        tile, into = divmod(x - self.span.left // CAVERN_LAG, ROCK_TILE)
        first, second = (rock.frame("cavern", tile + self.seed + n) for n in (0, 1))
        self.canvas.blit(first, (x, self.ceiling), (into, 0, ROCK_TILE - into, ROCK_TILE))
        self.canvas.blit(second, (x + ROCK_TILE - into, self.ceiling), (0, 0, into, ROCK_TILE))

    def _draw_buried_things(self) -> None:
        """Pictures of buried things. The seed chooses the first, and the step to the next."""
        finds = sprite_sheet("finds")
        stride, first = divmod(self.seed, finds.frame_counts["buried"])
        stride = 1 + stride % (finds.frame_counts["buried"] - 1)
        xs = range(
            self.span.left + ROCK_TILE, self.span.right - ROCK_TILE - FIND_WIDTH, FIND_SPACING
        )
        for index, x in enumerate(xs):
            if -2 * FIND_WIDTH < x < self.canvas.width + FIND_WIDTH:
                bottom = self.ceiling - round(64 + 20 * hash_noise(first + index))
                finds.draw(self.canvas, x, bottom, "buried", first + index * stride)

    def _draw_floor(self) -> None:
        """Rock under the track, even where the line came in on a trestle."""
        canvas, mountain, top = self.canvas, sprite_sheet("mountain"), self.rails + TRACK_DEPTH
        canvas.set_clip(self.span.clip(self.span.move(0, top)))
        canvas.fill(TONES[BEDROCK])
        for column, x in self._columns():
            mountain.draw(canvas, x, top + FLOOR_DEPTH, "strata", column)

    def _draw_shafts(self, mouth: int, reach: float) -> None:
        """Spikes of daylight, slanting down into the bore."""
        if not -abs(reach) <= mouth <= self.canvas.width + abs(reach):
            return
        for tone, fraction in LIGHT_SHAFTS:
            for shaft, y in enumerate(
                range(self.ceiling - 14, min(self.rails, self.canvas.height + 14), 14)
            ):
                length = reach * fraction * (0.7 + 0.3 * hash_noise(shaft))
                tip = (mouth + length, y + abs(length) / 7)
                pygame.draw.polygon(
                    self.canvas, TONES[tone], [(mouth, y - 4), tip, (mouth, y + 20)]
                )

    def _draw_dust(self, mouth: int, outward: int) -> None:
        """Dust rises from a mouth and up the cliff while the mouth crosses the screen."""
        age = 1.15 - mouth / self.canvas.width
        if not 0 < age < 1.4:
            return
        number = np.arange(DUST_BILLOWS)
        spread = (number / DUST_BILLOWS) ** 1.3
        radius = (26 - 22 * spread + 3 * hash_noise_array(number)) * min(
            age * 4, 1, (1.4 - age) * 2
        )
        x = mouth + outward * spread * 230 * age**0.5
        y = self.ceiling - age * (30 + 44 * spread + 26 * hash_noise_array(number + 0.5))
        shade = np.full_like(number, 3)
        draw_billows(self.canvas, Billows(x, y, radius, 1 + 5 * spread * age, shade), palest=5)
