"""The campaign's route map: a page to each reel of the story."""

import re
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from monorail.folders import CAMPAIGN
from monorail.gfx.fonts import body_font
from monorail.packs import load_pack
from monorail.packs.route_map import check_route_map, page_paths
from monorail.tiled.route.page import PAGE_WIDTH, STATION_HEIGHT, STATION_WIDTH
from monorail.tiled.route.reading import read_page

STORY = Path(__file__).parents[2] / "docs" / "story.md"
PATHS = sorted((CAMPAIGN / "route").glob("*.tmx"))


@pytest.fixture(scope="module")
def pages():
    context = load_pack(CAMPAIGN).context()
    pages = [read_page(path, context) for path in PATHS]
    assert not context.report.problems
    return pages


def test_the_pack_lists_the_pages_that_its_trains_reach_and_no_others():
    pack = load_pack(CAMPAIGN)
    assert page_paths(pack) == PATHS[: len(pack.manifest.route_map)]
    assert not check_route_map(pack)


def test_each_reel_of_the_story_has_a_page_of_five_stations(pages):
    reels = re.findall(r"^## Reel \w+: (.+)$", STORY.read_text("utf-8"), re.MULTILINE)
    assert [(page.title, len(page.stations)) for page in pages] == [(reel, 5) for reel in reels]


def test_the_line_leaves_each_page_where_it_enters_the_next(pages):
    for page, following in pairwise(pages):
        (x, y), (next_x, next_y) = page.line[-1], following.line[0]
        assert (x, y) == pytest.approx((PAGE_WIDTH - next_x, next_y), abs=1)


def test_no_place_name_is_under_a_station_or_the_line(pages):
    font = body_font()
    for page in pages:
        plate = pygame.Rect(0, 0, STATION_WIDTH, STATION_HEIGHT)
        plates = [plate.move_to(midtop=page.line[station]) for station in page.stations]
        assert len(page.names) >= len(plates)
        for text, middle in page.names:
            box = pygame.Rect(0, 0, font.width(text), font.cap_height + 6).move_to(center=middle)
            assert not box.collidelistall(plates), text
            assert not any(map(box.collidepoint, page.line)), text
