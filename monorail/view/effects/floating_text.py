"""Floating text: the points and words that rise from where something happened."""

from dataclasses import dataclass

import pygame

from monorail.appearance import appearance_of
from monorail.gfx import images
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _, ngettext
from monorail.own_assets import cache_per_assets
from monorail.rules.events import Event, EventKind
from monorail.rules.world import World
from monorail.view.actors.fading import dimmed
from monorail.view.draw_context import DrawContext

LIFETIME = 50
BLINK_TICKS = 10  # at the end of it
RISE = 18
HEADLINE_HEIGHT, POINTS_HEIGHT = 19, 13
ADDED_WITHIN = (64, 40)  # pixels across and down: points as near as this become one sum
TONE, TONE_BEHIND_HERO = 6, 4
PLAIN_POINTS = EventKind.BAD_GUY_DOWN, EventKind.BOSS_DOWN, EventKind.WOKEN, EventKind.CATAPULTED


@dataclass(slots=True)
class FloatingText:
    x: int
    y: int  # between its headline and its points
    points: int = 0
    headline: str = ""
    age: int = 0  # below zero, it has not appeared yet

    @property
    def top(self) -> int:
        return self.y - self._risen - HEADLINE_HEIGHT * bool(self.headline)

    @property
    def bottom(self) -> int:
        return self.y - self._risen + POINTS_HEIGHT * bool(self.points)

    @property
    def _risen(self) -> int:
        return round(RISE * (1 - 0.85 ** max(self.age, 0)))


class FloatingTexts:
    def __init__(self) -> None:
        self._texts: list[FloatingText] = []

    def add(self, text: FloatingText) -> None:
        for older in self._texts[:]:
            if not (text.headline or older.headline) and _are_near(text, older):
                self._texts.remove(older)
                text.points += older.points
        self._texts.append(text)
        self._make_room()

    def update(self) -> None:
        for text in self._texts:
            text.age += 1
        self._texts = [text for text in self._texts if text.age < LIFETIME]
        self._make_room()

    def draw(self, ctx: DrawContext) -> None:
        canvas = ctx.canvas
        for text in self._texts:
            if text.age < 0:
                continue
            if text.age > LIFETIME - BLINK_TICKS and text.age % 4 < 2 and not ctx.reduced_flashing:
                continue
            x, y = text.x - ctx.left, text.top - ctx.top
            if text.headline:
                box = pygame.Rect(0, y, display_font().width(text.headline) + 8, HEADLINE_HEIGHT)
                x = box.centerx = min(max(x, box.width // 2), canvas.width - box.width // 2)
                tone = TONE_BEHIND_HERO if ctx.is_behind_hero(box) else TONE
                for down, fill in ((1, 0), (0, tone)):  # its shadow first
                    display_font().draw(
                        canvas, text.headline, x, y + down, fill, align="centre", outline=0
                    )
                y = box.bottom
            if text.points:
                image = _render_points(text.points)
                box = image.get_rect(midtop=(x, y - 1))
                canvas.blit(dimmed(image) if ctx.is_behind_hero(box) else image, box)

    def _make_room(self) -> None:
        """A text pushes the older ones that it would cover upward."""
        placed: list[FloatingText] = []
        for text in reversed(self._texts):
            for newer in sorted(placed, key=lambda each: -each.bottom):
                overlaps = newer.top < text.bottom and text.top < newer.bottom
                if overlaps and _share_columns(text, newer):
                    text.y -= text.bottom - newer.top
            placed.append(text)


def _are_near(one: FloatingText, other: FloatingText) -> bool:
    return abs(one.x - other.x) < ADDED_WITHIN[0] and abs(one.y - other.y) < ADDED_WITHIN[1]


def _share_columns(one: FloatingText, other: FloatingText) -> bool:
    """A headline may be anywhere in its row, since it is kept on the screen."""
    return bool(one.headline or other.headline) or abs(one.x - other.x) < ADDED_WITHIN[0]


@cache_per_assets(64)
def _render_points(points: int) -> pygame.Surface:
    sheet = sprite_sheet("points")
    glyphs = [sheet.frame("plus"), *(sheet.frame("digits", int(digit)) for digit in str(points))]
    pitch = sheet.width - 1  # neighbours share an outline
    image = images.transparent_surface((pitch * len(glyphs) + 1, sheet.height))
    image.fblits([(glyph, (pitch * n, 0)) for n, glyph in enumerate(glyphs)])
    return images.rle_encode(image)


def text_for(world: World, event: Event) -> FloatingText | None:
    x, y, points = event.x, event.y, event.amount
    match event.what:
        case what if points and what in PLAIN_POINTS:
            return FloatingText(x, y - 40, points)
        case EventKind.PEGGED:
            return FloatingText(x, y - 90, points)
        case EventKind.LEAPT:
            return FloatingText(x + 30, y - 56, points, _("What a leap!"))
        case EventKind.PIN_TRIPPED:
            # Translators: the count is of the bad guys on the cars that were cut loose.
            counted = ngettext("{count} cut loose!", "{count} cut loose!", event.aboard)
            headline = counted.format(count=event.aboard) if event.aboard else _("Cut loose!")
            # With no pin, a down-shot did it, and the space above the coupling is the hero's.
            return FloatingText(x, y - 56 if event.source else y + 50, points, headline)
        case EventKind.ARMED:
            gun = appearance_of(world.heroes[event.player].gun).gun
            return FloatingText(x, y - 30, headline=_(gun.text))
        case EventKind.CHECKPOINT:
            return FloatingText(x, y - 50, headline=_("Checkpoint"))
        case EventKind.RESCUED:  # under his feet, since he leaves upward
            return FloatingText(x, y + 44, headline=_("Rescued!"))
        case EventKind.SWALLOWED:
            return FloatingText(x + 20, y - 150, points, _("Paid!"))
        case EventKind.RECOVERED:
            return FloatingText(x, y - 84, headline=_("The ledger!"))
        case EventKind.CAGED:
            return FloatingText(x, y - 92, points, _("Caged!"))
        case EventKind.SABOTAGED:
            return FloatingText(x, y - 40, headline=_("Sabotage!"))
    return None
