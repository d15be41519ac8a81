"""A poster's frame and paper, and the pictures for posters that have none of their own."""

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.curves import polar
from tools.art.drawing.masks import Mask, grown, inner_edge, shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import text_mask

WIDTH, HEIGHT = 140, 168
PICTURE_WIDTH, PICTURE_HEIGHT, MARGIN = 128, 96, 6
RAILS_Y = 80


def draw() -> None:
    papers = {"light": [_paper(7, 4)], "grey": [_paper(6, 3)], "dark": [_paper(0, 4)]}
    save_sheet("poster", papers, origin=(0, 0))
    pictures = {"waiting": _waiting, "new": _plan, "zip": _parcel, "broken": _wreck}
    save_sheet("poster_pictures", {name: [paint()] for name, paint in pictures.items()}, (0, 0))


def _paper(tone: int, rule: int) -> Canvas:
    poster = Canvas(WIDTH, HEIGHT)
    for inset, layer in enumerate((0, 5, 2, 0, tone)):
        poster.rect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, layer)
    poster.rect(1, 1, WIDTH - 2, 1, 7)
    poster.rect(MARGIN, MARGIN + PICTURE_HEIGHT, PICTURE_WIDTH, 1, 0 if tone else 6)
    poster.rect(MARGIN, MARGIN + PICTURE_HEIGHT + 2, PICTURE_WIDTH, 1, rule)
    for x in (0, WIDTH - 6):
        for y in (0, HEIGHT - 6):
            poster.rect(x, y, 6, 6, 0)
            poster.rect(x + 1, y + 1, 4, 4, 6)
            poster.rect(x + 3, y + 3, 1, 1, 1)
    return poster


def _sunburst(sky: int) -> Canvas:
    picture = Canvas(PICTURE_WIDTH, PICTURE_HEIGHT, sky)
    angle = np.degrees(np.arctan2(picture.y - RAILS_Y, picture.x + 0.5 - PICTURE_WIDTH / 2))
    picture.fill((angle + 6) % 24 < 12, sky + 1)
    picture.rect(0, RAILS_Y, PICTURE_WIDTH, PICTURE_HEIGHT, sky - 1)
    return picture


def _engine_parts(page: Canvas) -> list[Mask]:
    """From back to front."""
    return [
        page.polygon([(92, 38), (86, 22), (88, 18), (102, 18), (104, 22), (98, 38)]),
        page.ellipse(58, 38, 6, 9),
        page.ellipse(76, 38, 5, 6),
        page.box(104, 31, 9, 8),
        page.box(42, 39, 66, 20),
        page.box(16, 28, 28, 31),
        page.box(22, 33, 15, 11),
        page.box(12, 24, 36, 5),
        page.polygon([(106, 62), (120, 78), (106, 78)]),
        page.box(12, 58, 98, 5),
        *(page.ellipse(x, RAILS_Y - r, r) for x, r in ((32, 14), (63, 14), (86, 7), (100, 7))),
    ]


def _waiting() -> Canvas:
    picture = _sunburst(5)
    picture.fill(np.any(_engine_parts(picture), axis=0), 4)
    return picture


def _plan() -> Canvas:
    """A draughtsman's drawing of an engine. The front is still only dotted in."""
    page = Canvas(PICTURE_WIDTH, PICTURE_HEIGHT, 1)
    page.fill((page.x % 8 == 0) | (page.y % 8 == 0), 2)
    inked = page.x + page.y // 3 < 100
    for part in _engine_parts(page):
        page.fill(part & inked, 2)
        page.fill(inner_edge(part) & (inked | ((page.x + page.y) % 3 == 0)), 7)
    for x in (32, 63):
        for angle in range(0, 360, 30):
            page.fill(page.line((x, 66), polar((x, 66), 12, angle)), 5)
    fill_outlined(page, page.box(31, 69, 36, 2), 7, 1)
    page.rect(6, RAILS_Y, 116, 1, 7)
    page.fill(page.box(12, 88, 109, 1) | page.box(12, 85, 1, 7) | page.box(120, 85, 1, 7), 5)
    fill_outlined(page, page.polygon([(88, 46), (119, 15), (124, 20), (93, 51)]), 5)
    page.fill(page.line((91, 48), (121, 18)), 3)
    fill_outlined(page, page.polygon([(88, 46), (93, 51), (83, 56)]), 7)
    return page


def _parcel() -> Canvas:
    picture = _sunburst(4)
    picture.fill(picture.ellipse(68, 85, 50, 5), 2)
    faces = (
        ([(22, 38), (88, 38), (88, 85), (22, 85)], 6),
        ([(22, 37), (38, 25), (104, 25), (88, 37)], 7),
        ([(89, 38), (105, 26), (105, 73), (89, 85)], 4),
    )
    for corners, tone in faces:
        fill_outlined(picture, picture.polygon(corners), tone)
    twine = picture.line((54, 85), (54, 37), (70, 25), width=2)
    twine |= picture.line((22, 58), (88, 58), (105, 46), width=2)
    for x in (53, 73):
        loop = picture.ellipse(x, 24, 10, 6)
        twine |= loop & ~picture.ellipse(x, 24, 8, 4)
    picture.fill(twine, 1)
    fill_outlined(picture, picture.box(61, 66, 22, 13), 7, 2)
    picture.fill(text_mask(picture, "ZIP", 72, 70, spacing=2), 0)
    fill_outlined(picture, picture.box(28, 43, 9, 10), 3, 7)
    return picture


def _wreck() -> Canvas:
    """An engine on its nose."""
    picture, engine = _sunburst(3), Canvas(PICTURE_WIDTH, PICTURE_HEIGHT)
    for part in _engine_parts(engine):
        engine.fill(part, 0)
        engine.fill(inner_edge(part), 2)
    engine.rect(23, 34, 13, 9, 6)
    across, down = picture.x - 60, picture.y - 58
    cos, sin = np.cos(0.6), np.sin(0.6)
    x = np.clip(np.rint(64 + (across * cos + down * sin) * 1.15), 0, PICTURE_WIDTH - 1)
    y = np.clip(np.rint(52 + (down * cos - across * sin) * 1.15), 0, PICTURE_HEIGHT - 1)
    engine.tones[:] = engine.tones[y.astype(int), x.astype(int)]
    picture.fill(grown(engine.drawn), 6)
    picture.paste(engine, 0, 0)
    for puff in ((112, 42, 8), (106, 28, 6), (113, 16, 4)):
        fill_outlined(picture, picture.ellipse(*puff), 6, 2)
    heap = picture.ellipse(90, 92, 38, 18) | (picture.y > RAILS_Y + 4)
    picture.fill(heap, 1)
    picture.fill(heap & ~shifted(heap, 0, 1), 5)
    return picture
