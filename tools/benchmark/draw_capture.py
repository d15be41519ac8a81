"""Captures the game's draw calls as sprites, so that the reference renderers can draw the same.

Everything but the scenery and the bodies of cars becomes a ready-made image in a Group.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

import pygame

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY
from monorail.view.draw_context import DrawContext
from monorail.view.effects.particles import Particles
from monorail.view.ride_view import RideView
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.train.baked_layers import BakedLayer
from monorail.view.train.cars import CarRenderer
from tools.benchmark.timing import CANVAS_SIZE

_SHAPES = ("rect", "polygon", "circle", "ellipse", "arc", "line", "lines")
_NEIGHBOURS = pygame.Mask((3, 3), fill=True)


class CapturedFrame(NamedTuple):
    """All that a reference renderer needs to draw one frame."""

    left: int  # the canvas's place on the map
    top: int
    ms: int  # the clock for animated tiles
    travelled: float  # by the land
    rails_y: int
    groups: list[Any]  # behind the train, on it, and in front of the nearest scenery
    cars: list[pygame.Rect]  # on screen: where each is, and where the map has it


def capture_frames(views: Iterable[RideView]) -> list[CapturedFrame]:
    """A display must be open, for the sprites to be converted to."""
    surface, frames = _CapturingSurface(), []
    with surface.capturing():
        for view in views:
            surface.groups = []
            ctx = view.draw(surface, 1)
            rails_y = ctx.world.level.rails - ctx.top
            land = ctx.travelled + ctx.left
            cars = list(_cars(ctx))
            frames.append(
                CapturedFrame(ctx.left, ctx.top, ctx.ms, land, rails_y, surface.groups, cars)
            )
    return frames


def _cars(ctx: DrawContext) -> Iterator[pygame.Rect]:
    for car, x, y in ctx.visible_cars:
        yield pygame.Rect(x, y, car.plan.width, car.plan.height + 1)
    for plan in ctx.world.level.cars:
        yield pygame.Rect(plan.x - ctx.left, plan.y - ctx.top, plan.width, plan.height)


class _CapturingSurface(pygame.Surface):
    """Redirects each draw call to a transparent surface, and cuts the result out as a sprite."""

    def __init__(self) -> None:
        super().__init__(CANVAS_SIZE, 0, images.opaque_surface((1, 1)))
        self.groups: list[Any] = []
        self._scratch = images.transparent_surface(CANVAS_SIZE)
        self._images: dict[tuple[int, bytes], pygame.Surface] = {}

    def blit(self, *arguments: Any, **options: Any) -> pygame.Rect:
        return self._capture(pygame.Surface.blit, self, *arguments, **options)

    def fill(self, *arguments: Any, **options: Any) -> pygame.Rect:
        return self._capture(pygame.Surface.fill, self, *arguments, **options)

    def fblits(self, calls: Iterable[Any], *_flags: Any) -> None:
        for call in calls:
            self.blit(*call)

    def blits(self, blit_sequence: Iterable[Any], doreturn: int = 1) -> None:
        self.fblits(blit_sequence)

    @contextmanager
    def capturing(self) -> Iterator[None]:
        draw_cars, draw_particles = CarRenderer.draw, Particles.draw

        def couplings_only(cars: CarRenderer, ctx: DrawContext) -> None:
            with patch.object(BakedLayer, "draw") as bodies:
                draw_cars(cars, ctx)
            if not bodies.called:
                raise RuntimeError("no car was drawn as a BakedLayer, so it would be drawn twice")
            self._next_group()

        def capture_particles(particles: Particles, ctx: DrawContext) -> None:
            """Particles that touch are one sprite."""
            draw_particles(particles, replace(ctx, canvas=self._scratch))
            for box in (
                pygame.mask.from_surface(self._scratch).convolve(_NEIGHBOURS).get_bounding_rects()
            ):
                self._extract_sprite(box.move(-1, -1).inflate(-2, -2))

        with ExitStack() as patches:
            for owner, name, replacement in (
                (Backdrop, "draw_behind", self._next_group),
                (CarRenderer, "draw", couplings_only),
                (Backdrop, "draw_in_front", self._next_group),
                (Particles, "draw", capture_particles),
                *(
                    (pygame.draw, s, partial(self._capture, getattr(pygame.draw, s)))
                    for s in _SHAPES
                ),
            ):
                patches.enter_context(patch.object(owner, name, replacement))
            yield

    def _next_group(self, *_arguments: object) -> None:
        self.groups.append(pygame.sprite.Group())

    def _capture(
        self, draw: Callable[..., pygame.Rect], on: pygame.Surface, *arguments: Any, **options: Any
    ) -> pygame.Rect:
        if on is not self:
            return draw(on, *arguments, **options)
        self._scratch.set_clip(self.get_clip())
        box = draw(self._scratch, *arguments, **options)
        self._scratch.set_clip(None)
        self._extract_sprite(box)
        return box

    def _extract_sprite(self, box: pygame.Rect) -> None:
        """Cropped to what shows, and with no alpha unless it needs any."""
        box = box.clip(self._scratch.get_rect())
        if not box or not (shown := self._scratch.subsurface(box).get_bounding_rect()):
            return
        box = shown.move(box.topleft)
        piece = self._scratch.subsurface(box)
        key = box.width, pygame.image.tobytes(piece, "RGB")
        if key not in self._images:
            solid = pygame.mask.from_surface(piece).count() == box.width * box.height
            self._images[key] = piece.convert() if solid else piece.convert_alpha()
            self._images[key].set_colorkey(None)
        sprite = pygame.sprite.Sprite(self.groups[-1])
        sprite.image, sprite.rect = self._images[key], box
        self._scratch.fill(COLORKEY, box)
