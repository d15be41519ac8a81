"""Crake's ledger in close-up: twenty trains, struck out one by one."""

from tools.art.drawing.canvas import Canvas

WIDTH, HEIGHT = 272, 152
TRAINS = 20

_ENGINE = Canvas.from_text("""
    .................11111..
    1111111...........111...
    .1...1....11......111...
    .1...1...1111.....111...
    .111111111111111111111..
    .1111111111111111111111.
    .1111111111111111111111.
    .111111111111111111111..
    ..1111..1111....11..111.
    .11..1111..11..1..1.1111
    .11..1111..11..1..1.....
    ..1111..1111....11......
""")
_DOLLAR = Canvas.from_text("""
    ..2..
    .2222
    2.2..
    .222.
    ..2.2
    2222.
    ..2..
""")


def _book() -> Canvas:
    book, middle = Canvas(WIDTH, HEIGHT), WIDTH // 2
    book.rect(1, 5, WIDTH - 2, HEIGHT - 6, 2)
    book.rect(3, 7, WIDTH - 6, HEIGHT - 10, 3)
    from_spine = abs(book.x - middle + 0.5)
    sag = (14 - from_spine).clip(0) ** 2 // 40
    for edge, tone in ((4, 4), (3, 6), (2, 4), (1, 6), (0, 7)):
        leaf = (from_spine < middle - 11 + edge) & (book.y > sag + 1 + edge)
        book.fill(leaf & (book.y < HEIGHT - 11 + edge + sag), tone)
    page = book.tones == 7
    book.fill(page & (from_spine < 9), 6)
    book.fill(page & (from_spine < 3), 5)
    book.fill(page & (from_spine < 1), 3)
    book.fill(page & (from_spine > 11) & (from_spine < middle - 17) & (book.y % 25 == 5), 5)
    book.outline(0)
    return book


def _page(struck: int) -> Canvas:
    """A column to a reel."""
    book = _book()
    for train in range(TRAINS):
        column, row = divmod(train, 5)
        x, y = 21 + 53 * column + 23 * (column // 2), 15 + 25 * row
        book.paste(_ENGINE.recoloured({1: 4}) if train < struck else _ENGINE, x, y)
        for place in range(3 * (train >= struck)):
            book.paste(_DOLLAR, x + 27 + 6 * place, y + 5)
        if train < struck:
            slant = train % 3
            cross = book.line((x - 3, y - slant), (x + 30, y + 11), width=2)
            book.fill(cross | book.line((x - 1, y + 12), (x + 28, y - 3 + slant), width=2), 0)
    return book


def rows() -> dict[str, list[Canvas]]:
    """`struck_3` has three struck out."""
    return {f"struck_{count}": [_page(count)] for count in range(TRAINS + 1)}
