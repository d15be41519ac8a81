"""Draws one poster: its picture, title, author and medals."""

import zlib
from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.profile.own_levels import Entry, EntryKind
from monorail.scenes.menus.own_trains.medal_count import MedalCount
from monorail.scenes.menus.own_trains.previews import Preview

POSTER_SIZE = (140, 168)
MIDDLE, MARGIN, TEXT_WIDTH = 70, 6, 126
TITLE_MIDDLE, BYLINE_Y, STRIP = 123, 143, pygame.Rect(4, 153, 132, 11)
CAPITALS_WIDTHS = (TEXT_WIDTH, 150, 180)  # to wrap at, in turn; a wider line is then condensed
ACCENT_HEIGHT = 5
# The row of the sheet, and the tones of the title and of the small print.
PAPERS = (("light", 0, 2), ("dark", 7, 5), ("grey", 0, 1))


def render_poster(
    entry: Entry, preview: Preview | None, medals: MedalCount | None
) -> pygame.Surface:
    paper = PAPERS[zlib.crc32(entry.title.encode(errors="replace")) % len(PAPERS)]
    if entry.pack and entry.pack.author:
        byline = body_font().shorten(_("by {author}").format(author=entry.pack.author), TEXT_WIDTH)
    else:
        is_shipped = entry.is_sample or entry.installed_key
        byline = "" if is_shipped else shorten_start(entry.location, TEXT_WIDTH)
    pictures, notice = sprite_sheet("poster_pictures"), ""
    picture = preview.picture if preview else None
    if entry.kind is EntryKind.ZIP:
        picture, notice = pictures.frame("zip"), _("To be unpacked")
    elif entry.kind is EntryKind.BROKEN_PACK or (preview and preview.is_broken):
        picture, notice = picture or pictures.frame("broken"), _("Out of service")
    poster = _render(paper, picture or pictures.frame("waiting"), entry.title, byline, notice)
    if medals and not notice:
        _draw_medals(poster, medals)
    return poster


def render_new_train_poster() -> pygame.Surface:
    picture = sprite_sheet("poster_pictures").frame("new")
    return _render(PAPERS[0], picture, _("New train"), _("by you"), _("This space to let"))


def shorten_start(text: str, width: int) -> str:
    """It is the end of a long path that tells it from others."""
    font = body_font()
    return text if font.width(text) <= width else font.shorten(text[::-1], width)[::-1]


def _render(
    paper: tuple[str, int, int], picture: pygame.Surface, title: str, byline: str, notice: str
) -> pygame.Surface:
    poster, (row, ink, small_ink) = images.opaque_surface(POSTER_SIZE), paper
    sprite_sheet("poster").draw(poster, 0, 0, row)
    poster.blit(picture, (MARGIN, MARGIN))
    _draw_title(poster, title, ink)
    body_font().draw(poster, byline, MIDDLE, BYLINE_Y, small_ink, align="centre")
    poster.fill(BLACK if ink == 0 else TONES[1], STRIP.inflate(-4, 0))
    notice = body_font().shorten(notice, TEXT_WIDTH)
    body_font().draw(poster, notice, MIDDLE, STRIP.top + 2, 7, align="centre")
    return poster


def _draw_title(poster: pygame.Surface, title: str, ink: int) -> None:
    """In capitals if it fits on two lines with no word broken, or else in three of small type."""
    font, small = display_font(), body_font()
    for width in () if font.missing(title) else CAPITALS_WIDTHS:
        lines = font.wrap(title, width)
        if len(lines) <= 2 and " ".join(lines).split() == title.split():
            break
    else:
        font, lines = small, small.wrap(title, TEXT_WIDTH)
        if len(lines) > 3:
            lines[2:] = [small.shorten(" ".join(lines[2:]), TEXT_WIDTH)]
    spacing = font.cap_height + 3
    top = TITLE_MIDDLE - (len(lines) * spacing - 3) // 2
    for number, line in enumerate(lines):
        y = top + number * spacing
        if font.width(line) <= TEXT_WIDTH:
            font.draw(poster, line, MIDDLE, y, ink, align="centre")
        else:
            paper = poster.get_at_mapped((MARGIN, TITLE_MIDDLE))
            poster.blit(_condensed(line, ink, paper), (MIDDLE - TEXT_WIDTH // 2, y - ACCENT_HEIGHT))


@lru_cache(maxsize=32)
def _condensed(line: str, ink: int, paper: int) -> pygame.Surface:
    """A line of capitals, squeezed to the poster's width and smoothed against its paper."""
    font = display_font()
    wide = images.opaque_surface((font.width(line), font.line_height + ACCENT_HEIGHT))
    wide.fill(paper)
    font.draw(wide, line, 0, ACCENT_HEIGHT, ink)
    narrow = pygame.transform.smoothscale(wide, (TEXT_WIDTH, wide.height))
    narrow = images.from_indexed(images.to_indexed(narrow))
    narrow.set_colorkey(paper)
    return narrow


def _draw_medals(poster: pygame.Surface, medals: MedalCount) -> None:
    """A pip for each kind, lit once it has been won, and the count of them all."""
    text = f"{medals.won.total()}/{medals.offered.total()}"
    x = MIDDLE - (10 * len(medals.offered) + 3 + body_font().width(text)) // 2
    for medal in medals.offered:
        pip = medal if medals.won[medal] else "wanted"
        sprite_sheet("route_pips").draw(poster, x + 3, STRIP.centery, pip)
        x += 10
    body_font().draw(poster, text, x + 3, STRIP.top + 2, 7 if medals.won else 5)
