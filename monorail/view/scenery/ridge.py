"""Draws a ridge: a mountain in cross-section with a top, and what stands on that."""

import re
from dataclasses import dataclass

import numpy as np
import pygame

from monorail.appearance import appearance_of
from monorail.gfx.clipping import clipped
from monorail.gfx.noise import hash_noise, hash_noise_array
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.hazards.ridge import HARMFUL, RIDGE, WARNED_WITHIN, Ridge
from monorail.rules.hazards.ridge_course import CLEFT, STEP, STRETCH, Feature, Sort
from monorail.rules.hazards.tunnel import ceiling_of
from monorail.rules.units import SUBPIXELS, px
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import Billows, draw_billows
from monorail.view.scenery.tunnel import BEDROCK, CLIFF_DEPTH, ROCK_TILE

WIDTH = STRETCH // SUBPIXELS  # of a stretch, in pixels
SNOW_LINE = 3 * STEP
SLOPES = {STEP: "up", 0: "level", -STEP: "down"}
SHAFT_WIDTH, PUFFS, PUFF_RISE = 12, 9, 110
STARTLED_WITHIN = 230  # pixels from a hero: a goat lowers its head, and a sentry looks up
BUTT_FRAME_TICKS = 4


@dataclass(frozen=True, slots=True)
class RidgeRenderer:
    ctx: DrawContext
    ridge: Ridge
    left: int  # on the canvas

    def pieces(self) -> list[pygame.Rect]:
        """The spans between its clefts that are near the screen, from top to bottom."""
        canvas = self.ctx.canvas
        runs = re.finditer(f"[^{CLEFT}]+", self.ridge.letters)
        spans = (
            pygame.Rect(self.left + run.start() * WIDTH, 0, len(run[0]) * WIDTH, canvas.height)
            for run in runs
        )
        near = canvas.get_rect().inflate(canvas.width, 0)
        return [span for span in spans if span.colliderect(near)]

    def draw_behind(self) -> None:
        """Firs, which are pale since they are not in the way."""
        course = self.ridge.course
        for stretch in self._stretches():
            is_bare = course.letters[stretch] in "_/\\" and course.heights[stretch] < SNOW_LINE
            if is_bare and hash_noise(stretch) < 0:
                x = self.left + stretch * WIDTH + WIDTH // 2
                sprite_sheet("ridge_firs").draw(self.ctx.canvas, x, self._top(x), "fir", stretch)

    def draw(self) -> None:
        canvas, pieces = self.ctx.canvas, self.pieces()
        for piece in pieces:
            self._draw_rock(piece)
        for feature in self._features():
            if feature.sort is Sort.CHIMNEY:
                self._draw_shaft(*self._foot(feature))
        for stretch in self._stretches():
            self._draw_ground(stretch)
        for piece in pieces:
            for x, facing in ((piece.left, 1), (piece.right, -1)):
                sprite_sheet("ridge_ground").draw(canvas, x, self._ceiling, "portal", 0, facing)
        for feature in self._features():
            self._draw_feature(feature)

    def obstacles_ahead(self) -> list[tuple[str, int]]:
        """Each that a hero on top is soon to meet but cannot yet see: its icon, and its row."""
        ridge, ctx = self.ridge, self.ctx
        above = [hero.middle for hero in ctx.world.living_heroes if hero.feet <= ridge.brow]
        if not above:
            return []
        near, far = px(ctx.left + ctx.canvas.width), max(above) + WARNED_WITHIN
        found = [
            (each.x, str(each.sort), each.height)
            for each in ridge.features_between(near, far)
            if each.sort in HARMFUL and ridge.course.leads_its_letter(each)
        ]
        for cleft in re.finditer(f"[{CLEFT}]+", ridge.letters):
            if near <= ridge.left + cleft.start() * STRETCH <= far:
                found += [(cleft.start() * STRETCH, "cleft", ridge.course.heights[cleft.start()])]
        return [(icon, self._row(height)) for _, icon, height in sorted(found)]

    @property
    def _ceiling(self) -> int:
        return ceiling_of(self.ridge) // SUBPIXELS - self.ctx.top

    def _row(self, height: int) -> int:
        return (self.ridge.brow - height) // SUBPIXELS - self.ctx.top

    def _top(self, x: int) -> int:
        return self._row(self.ridge.course.height_at(px(x - self.left)) or 0)

    def _foot(self, feature: Feature) -> tuple[int, int]:
        return self.left + feature.x // SUBPIXELS, self._row(feature.height)

    def _stretches(self) -> range:
        """Those that show."""
        last = (self.ctx.canvas.width - self.left) // WIDTH
        return range(max(-self.left // WIDTH, 0), min(last + 1, len(self.ridge.letters)))

    def _features(self) -> tuple[Feature, ...]:
        left = px(self.ctx.left - WIDTH)
        return self.ridge.features_between(left, left + px(self.ctx.canvas.width + 2 * WIDTH))

    def _draw_rock(self, piece: pygame.Rect) -> None:
        """In columns, each cut off level. The ground is thick enough to hide the steps."""
        canvas, ceiling = self.ctx.canvas, self._ceiling
        rock, mountain = sprite_sheet("tunnel_rock"), sprite_sheet("mountain")
        for x in range(piece.left, piece.right, ROCK_TILE):
            if not -ROCK_TILE < x < canvas.width:
                continue
            column, top = (x - self.left) // ROCK_TILE, max(map(self._top, (x, x + ROCK_TILE - 1)))
            area = pygame.Rect(x, top, ROCK_TILE, ceiling - top)
            with clipped(canvas, area.clip(piece.inflate(-2 * CLIFF_DEPTH, 0))):
                canvas.fill(TONES[BEDROCK])
                mountain.draw(canvas, x, ceiling, "strata", column)
                rock.draw(canvas, x, ceiling - ROCK_TILE, "roof", column - 1)
            for mouth, facing in ((piece.left, 1), (piece.right, -1)):
                if mouth in (area.left, area.right):
                    with clipped(canvas, area):
                        for bottom in range(ceiling, max(top, 0), -mountain.height):
                            mountain.draw(canvas, mouth, bottom, "cliff", facing=facing)

    def _draw_ground(self, stretch: int) -> None:
        course = self.ridge.course
        near, far = course.heights[stretch : stretch + 2]
        if course.letters[stretch] != CLEFT:
            row = ("snow_" if min(near, far) >= SNOW_LINE else "") + SLOPES[far - near]
            x = self.left + stretch * WIDTH
            sprite_sheet("ridge_ground").draw(self.ctx.canvas, x, self._row(near), row, stretch)

    def _draw_shaft(self, x: int, y: int) -> None:
        """The train's smoke goes up it, and out of the chimney."""
        canvas, number = self.ctx.canvas, np.arange(PUFFS)
        shaft = pygame.Rect(x - SHAFT_WIDTH // 2, y, SHAFT_WIDTH, self._ceiling - y)
        pygame.draw.rect(canvas, BLACK, shaft.inflate(4, 0))
        pygame.draw.rect(canvas, TONES[3], shaft)
        age = (number + self.ctx.clock / 6 % 1) / PUFFS
        drift = 46 * age**2 + 6 * hash_noise_array(number - self.ctx.clock // 6)
        radius, shade = 5 + 13 * age * np.minimum((1 - age) * 5, 1), (2 + 2 * age).astype(np.intp)
        puffs = Billows(x - 3 + drift, y - 30 - PUFF_RISE * age, radius, 1 + age / 3, shade)
        draw_billows(canvas, puffs, palest=5)

    def _draw_feature(self, feature: Feature) -> None:
        ctx, things, (x, y) = self.ctx, sprite_sheet("ridge_things"), self._foot(feature)
        age = next((ctx.world.tick - at for each, at in self.ridge.met if each == feature), None)
        startled = any(x + ctx.left - hero.x < STARTLED_WITHIN for hero in ctx.world.living_heroes)
        match feature.sort:
            case Sort.LOOT if age is None:
                sprite_sheet("loot").draw(ctx.canvas, x, y, "spin", ctx.clock // 6)
            case Sort.GOAT if age is None:
                things.draw(ctx.canvas, x, y, "goat_ready" if startled else "goat", ctx.clock // 5)
            case Sort.GOAT if age is not None:
                things.draw(ctx.canvas, x, y, "goat_butt", min(age // BUTT_FRAME_TICKS, 1))
            case Sort.SENTRY | Sort.BANDIT:
                _draw_man(ctx, feature.sort, x, y, startled, age)
            case Sort.BOULDER | Sort.CHIMNEY:
                things.draw(ctx.canvas, x, y, feature.sort, feature.x // STRETCH)


def _draw_man(
    ctx: DrawContext, sort: Sort, x: int, y: int, startled: bool, age: int | None
) -> None:
    """A sentry is waiting for the train to come out, and so has his back turned."""
    if age is not None:
        x, y = x + 7 * age, round(y - 7 * age + 0.14 * age**2)
        state, frame, facing = f"{sort}_down", age // 3, -1
    elif sort is Sort.BANDIT:
        state, frame, facing = "bandit", ctx.clock // 4, -1
    elif startled:
        state, frame, facing, y = "sentry_startled", ctx.clock // 3, -1, y - 4
    else:
        state, frame, facing = "sentry", 1, 1
    animation = appearance_of(RIDGE.name).animation(state)
    sprite_sheet(animation.sheet).draw(ctx.canvas, x, y, animation.row, frame, facing)
