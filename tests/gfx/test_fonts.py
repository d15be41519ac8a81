import unicodedata
import weakref

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monorail.gfx import images
from monorail.gfx.fonts import CACHED_LINES, MAX_LINE_WIDTH, body_font, display_font
from monorail.gfx.palette import TONES

X, Y = 100, 10
GROUND = 3
ASCII = "".join(map(chr, range(0x21, 0x7F)))
LATIN = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x180))))
CYRILLIC = "".join(map(chr, range(0x410, 0x450))) + "ЁёЄєІіЇїҐґ"
GREEK = "".join(filter(str.isalpha, map(chr, range(0x391, 0x3AA))))
SIGNS = "←→↑↓\N{MULTIPLICATION SIGN}…\N{EN DASH}—\u2018\u2019“”·•°♥★"

both_fonts = pytest.mark.parametrize("font", [body_font(), display_font()], ids=["body", "display"])
seeded = settings(derandomize=True, deadline=None)


def drawn(font, text, tone=7, **style):
    canvas = images.opaque_surface((240, 40))
    canvas.fill(TONES[GROUND])
    font.draw(canvas, text, X, Y, tone, **style)
    return canvas


def pixels(font, text):
    return pygame.image.tobytes(drawn(font, text), "RGB")


def extent(canvas, tone=7):
    first, *rest = pygame.mask.from_threshold(canvas, TONES[tone], (1, 1, 1)).get_bounding_rects()
    return first.unionall(rest)


class RecordingCanvas(pygame.Surface):
    """Records what is drawn on it, without keeping any of it alive."""

    def __init__(self):
        super().__init__((64, 32))
        self.sources = []

    def blit(self, source, place):
        self.sources.append(weakref.ref(source))
        return super().blit(source, place)


@both_fonts
def test_capitals_start_at_the_given_point_and_fill_their_measured_size(font):
    assert extent(drawn(font, "HELM")) == (X, Y, font.width("HELM"), font.cap_height)


@both_fonts
def test_text_can_be_centred_or_set_to_the_right(font):
    assert extent(drawn(font, "HELM", align="centre")).centerx == X
    assert extent(drawn(font, "HELM", align="right")).right == X


@both_fonts
def test_an_outline_surrounds_even_accents_and_tails_without_moving_them(font):
    plain = extent(drawn(font, "ÅÇ", 6), 6)
    outlined = drawn(font, "ÅÇ", 6, outline=0)
    assert extent(outlined, 6) == plain
    assert extent(outlined, 0) == plain.inflate(2, 2)


@both_fonts
def test_digits_are_all_one_width(font):
    assert len({font.width(digit) for digit in "0123456789"}) == 1


@pytest.mark.parametrize(
    ("font", "characters"),
    [
        (body_font(), ASCII + LATIN + CYRILLIC + GREEK + SIGNS),
        (display_font(), LATIN + CYRILLIC + "!?.,:;'\"-+/()&%$#…"),
    ],
    ids=["body", "display"],
)
def test_every_promised_character_has_a_glyph(font, characters):
    missing_glyphs = {pixels(font, "🚂"), pixels(font, "")}
    assert [
        character for character in characters if pixels(font, character) in missing_glyphs
    ] == []


def test_no_two_ascii_characters_look_alike():
    assert len({pixels(body_font(), character) for character in ASCII}) == len(ASCII)


@both_fonts
def test_each_accent_looks_different(font):
    letters = "AÀÁÂÃÄÅĀĂĄ"
    assert len({pixels(font, letter) for letter in letters}) == len(letters)


def test_the_display_font_sets_lower_case_as_capitals():
    assert pixels(display_font(), "große éя") == pixels(display_font(), "GROSSE ÉЯ")


@both_fonts
def test_an_unknown_character_shows_as_a_box(font):
    assert extent(drawn(font, "🚂")).height == font.cap_height
    assert pixels(font, "🚂") == pixels(font, "駅") == pixels(font, "\ud800")


@both_fonts
def test_a_separate_accent_joins_its_letter(font):
    assert pixels(font, unicodedata.normalize("NFD", "Café й")) == pixels(font, "Café й")


def test_controls_and_stray_marks_take_no_room_and_tabs_are_spaces():
    assert pixels(body_font(), "\u0301a\x00\x1b\u200d\u202e\ufe0fb\tc") == pixels(
        body_font(), "ab c"
    )


def test_empty_text_has_no_width_and_is_one_empty_line():
    assert body_font().width("") == 0
    assert body_font().wrap("", 50) == [""]


def test_wrapping_fills_each_line_to_the_last_pixel():
    width = body_font().width("pull the")
    assert body_font().wrap("pull the brake", width) == ["pull the", "brake"]
    assert body_font().wrap("pull the brake", width - 1) == ["pull", "the", "brake"]


def test_wrapping_honours_newlines():
    assert body_font().wrap("one\n\ntwo\r\nthree", 200) == ["one", "", "two", "three"]


def test_a_long_path_breaks_after_a_slash():
    width = body_font().width("levels/campaign/fi")
    assert body_font().wrap("levels/campaign/first.tmx", width) == ["levels/campaign/", "first.tmx"]


@seeded
@given(st.text("aiW/ \n"), st.integers(-5, 80))
def test_wrapping_loses_nothing_but_spaces(text, width):
    assert "".join(body_font().wrap(text, width)).replace(" ", "") == "".join(text.split())


@both_fonts
@seeded
@given(st.text(), st.integers(0, 120))
def test_any_text_wraps_and_shortens_to_fit(font, text, width):
    assert all(font.width(line) <= width or len(line) == 1 for line in font.wrap(text, width))
    assert font.width(font.shorten(text, width)) <= width


def test_only_text_that_overflows_is_shortened():
    assert body_font().shorten("Dry Gulch", body_font().width("Dry Gulch")) == "Dry Gulch"
    assert body_font().shorten("Dry Gulch", body_font().width("Dry Gu…")) == "Dry Gu…"


@pytest.mark.parametrize("unit", ["W", "a ", "🚂", "\x00", "\u0301\u0316"])
def test_an_enormous_text_makes_a_picture_of_modest_size(unit):
    canvas = RecordingCanvas()
    display_font().draw(canvas, unit * 100_000, 0, 0)
    assert canvas.sources[0]().get_width() <= MAX_LINE_WIDTH + 2


def test_unchanged_text_is_one_blit_of_the_same_picture():
    canvas = RecordingCanvas()
    for x in (0, 5):
        body_font().draw(canvas, "All aboard", x, 0, outline=0)
    first, second = (source() for source in canvas.sources)
    assert first is not None
    assert first is second


def test_old_lines_are_evicted():
    canvas = RecordingCanvas()
    for score in range(2 * CACHED_LINES):
        body_font().draw(canvas, str(score), 0, 0)
    assert sum(source() is not None for source in canvas.sources) == CACHED_LINES
