import json
import random
import re
import shutil
from itertools import combinations
from pathlib import Path

import pytest

from monorail import folders
from monorail.cli import main
from monorail.packs import load_pack
from monorail.packs.archive import opened
from monorail.packs.route_map import check_route_map, load_route_map, stock_route_map
from monorail.profile.own_levels import scan_own_levels
from monorail.tiled.route.page import STATION_HEIGHT, STATION_WIDTH
from monorail.workshop.new_project import new_train
from tests.packs.sample_packs import files_in
from tests.packs.sample_routes import LINE, SAMPLE, pack_of, points, write_page, write_picture


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "pack"


def stops(page):
    return [page.line[index] for index in page.stations]


def counts(folder):
    return [len(page.stations) for page in load_route_map(load_pack(folder))]


def problems(folder):
    return [(each.severity, each.cause) for each in check_route_map(load_pack(folder))]


@pytest.mark.parametrize("name", ["page.tmx", "page.tmj"])
def test_a_page_that_tiled_saved_for_pack_format_1_reads_as_it_always_has(folder, name):
    shutil.copytree(SAMPLE, folder / "route")
    (page,) = load_route_map(load_pack(pack_of(folder, 3, route_map=f"route/{name}")))
    assert stops(page) == [(100, 200), (300, 200), (550, 80)]
    assert (page.title, page.cartouche) == ("Reel One", (126, 58))
    assert page.names == (("Dry Flats", (200, 255)),)
    assert [picture[1:] for picture in page.pictures] == [((0, 0), (640, 292))]
    assert problems(folder) == []


def test_the_campaigns_route_map_has_a_station_for_each_train_and_no_problems():
    assert problems(folders.CAMPAIGN) == []
    assert sum(counts(folders.CAMPAIGN)) == len(load_pack(folders.CAMPAIGN).trains)


def test_stock_pages_hold_any_number_of_trains_clear_of_each_other_and_of_the_title():
    for trains in range(1, 101):
        pages = stock_route_map(trains)
        sizes = [len(page.stations) for page in pages]
        assert (sum(sizes), max(sizes) - min(sizes) <= 1) == (trains, True)
        for page in pages:
            assert all(22 <= x <= 618 and 40 <= y <= 249 for x, y in stops(page))
            assert not any(x < 240 and y < 110 for x, y in stops(page))
            for (x, y), (other_x, other_y) in combinations(stops(page), 2):
                assert abs(x - other_x) >= STATION_WIDTH or abs(y - other_y) >= STATION_HEIGHT


@pytest.mark.parametrize(
    ("pages", "trains", "expected", "warning"),
    [
        ("land.png", 4, [4], None),
        (["land.png"], 4, [4], None),
        ("", 4, [4], None),
        (["line.tmx", "line.tmx"], 9, [5, 4], None),
        (["two.tmx", "land.png", "two.tmx"], 9, [2, 5, 2], None),
        ("two.tmx", 1, [1], None),
        ("two.tmx", 5, [2, 2, 1], "room for 2 of the 5 trains"),
        ("land.png", 13, [7, 6], "room for 12 of the 13 trains"),
        (["two.tmx", "line.tmx"], 2, [2], "end on page 1 of the route map's 2"),
    ],
)
def test_pages_with_points_take_that_many_trains_and_the_others_share_the_rest(
    folder, pages, trains, expected, warning
):
    pack_of(folder, trains, route_map=pages, trains=[f"{n:03}.tmx" for n in range(trains)])
    write_picture(folder / "land.png", (300, 400))
    write_page(folder / "line.tmx")
    write_page(folder / "two.tmx", LINE + points(100, 300))
    assert counts(folder) == expected
    found = [(severity, warning in cause) for severity, cause in problems(folder)]
    assert found == [("warning", True)] * bool(warning)


@pytest.mark.parametrize(
    ("page", "severity", "words"),
    [
        ({"objects": ""}, "error", "has no line"),
        ({"objects": LINE * 2}, "error", "one of 2 lines"),
        ({"objects": LINE.replace("600,0", "30,0")}, "error", "Less than 64 pixels"),
        ({"objects": LINE.replace("600,0", "20000,0")}, "error", "pixels of line"),
        ({"objects": LINE.replace("600,0", "1,1 " * 3000)}, "error", "2,000 corners"),
        ({"objects": LINE + points(900)}, "error", "off the picture"),
        ({"objects": LINE + points(*range(101))}, "error", "100 stations"),
        ({"image": "gone.png"}, "error", "gone.png. is missing"),
        ({"image": "../../outside.png"}, "error", "outside"),
        ({"image": "../000.tmx"}, "error", "not a PNG"),
        ({"show_pack_title": "perhaps"}, "error", "show_pack_title"),
        ({"monorail_format": 99}, "error", "newer"),
        ({"objects": LINE + points(100, y=60)}, "warning", "90 pixels from the line"),
        ({"objects": LINE + points(100, 120)}, "warning", "overlaps"),
        ({"objects": LINE + '<object width="9" height="9"/>'}, "warning", "shape is ignored"),
    ],
)
def test_check_names_a_pages_fault_whether_given_the_pack_or_the_page(
    folder, capsys, page, severity, words
):
    pack_of(folder, 1, route_map="route/page.tmx")
    write_picture(folder.parent / "outside.png")
    path = write_page(folder / "route" / "page.tmx", **page)
    for target in (folder, path):
        assert main(["check", "--json", str(target)]) == (severity == "error")
        (problem,) = json.loads(capsys.readouterr().out)["levels"][0]["problems"]
        assert (problem["severity"], Path(problem["file"])) == (severity, path)
        assert re.search(words, problem["cause"])


def test_no_number_in_a_page_gets_past_the_readers_own_checks(folder):
    shutil.copytree(SAMPLE, folder / "route")
    pack = load_pack(pack_of(folder, 3, route_map="route/page.tmx"))
    text, rng = (SAMPLE / "page.tmx").read_text(), random.Random(1)
    for number in re.finditer(r"-?\d+", text):
        for odd in rng.sample(["", "nan", "inf", "-1", "0", "1e308", "99999999", "x"], 2):
            changed = text[: number.start()] + odd + text[number.end() :]
            (folder / "route" / "page.tmx").write_text(changed)
            assert not any("failed with" in each.cause for each in check_route_map(pack)), changed


@pytest.mark.parametrize("command", ["check", "play"])
def test_a_page_that_no_pack_lists_says_how_to_list_it(tmp_path, capsys, command):
    assert main([command, str(write_page(tmp_path / "page.tmx"))]) == 1
    assert "list it under route_map in pack.toml" in "".join(capsys.readouterr())


def test_a_zip_carries_the_pages_and_their_pictures(folder, tmp_path):
    pack_of(folder, 4, route_map=["route/page.tmx", "moon.png"])
    write_page(folder / "route" / "page.tmx", LINE + points(100, 300, 500))
    write_picture(folder / "moon.png")
    assert main(["pack", str(folder), str(tmp_path / "sent.zip")]) == 0
    shutil.rmtree(folder)
    with opened(tmp_path / "sent.zip") as pack:
        assert (problems(pack.folder), counts(pack.folder)) == ([], [3, 1])


@pytest.mark.parametrize("written", ["page.tmx", "./Page.TMX", ".\\page.tmx"])
def test_a_page_is_not_taken_for_one_of_the_packs_trains(folder, written):
    write_page(pack_of(folder, 2, route_map=written) / "page.tmx")
    assert [path.name for path in load_pack(folder).trains] == ["000.tmx", "001.tmx"]


def test_a_page_is_not_listed_among_your_own_trains(home):
    shutil.copytree(SAMPLE, folders.own_levels())
    assert [each for batch in scan_own_levels() for each in batch if not each.is_sample] == []


def test_add_writes_pages_that_pass_the_check_and_never_writes_over_one(folder):
    new_train(folder)
    assert main(["add", str(folder), "second"]) == 0
    for name in ("route/one", "two"):
        assert main(["add", str(folder), name, "--route-page"]) == 0
    assert load_pack(folder).manifest.route_map == ("route/one.tmx", "two.tmx")
    assert (problems(folder), counts(folder)) == ([], [1, 1])
    before = files_in(folder)
    for name in ("two", "second"):
        assert main(["add", str(folder), name, "--route-page"]) == 1
    assert files_in(folder) == before
