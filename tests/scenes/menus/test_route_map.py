import shutil

import pytest

from monorail.folders import ASSETS
from monorail.packs import load_pack
from monorail.profile import level_catalog
from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.campaign_map_preview import PagePreviewScene, read_page_of
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.route_map.cartouche import TEXT_WIDTH
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import LevelError
from tests.packs.sample_routes import LINE, pack_of, points, write_page, write_picture


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "pack"


@pytest.fixture
def reels(folder):
    """Twenty trains on four pages."""
    titles = {"1.tmx": "Reel One", "2.tmx": "Reel Two", "3.tmx": "", "4.tmx": "Reel Four"}
    for name, title in titles.items():
        write_page(folder / name, LINE + points(100, 200, 300, 400, 500), title=title)
    return pack_of(folder, 20, route_map=list(titles))


def open_map(player, folder, won=0):
    pack, record = load_pack(folder), TrainRecord(frozenset({Medal.FINISH}), 600, 100)
    names = map(level_catalog.save_name, pack.trains[:won])
    player.game.progress_store.add(Progress(dict.fromkeys(names, record)))
    player.scenes.push(CampaignMapScene(player.game, pack))
    player.draw()
    return player.scene


def ridden_title(player):
    player.tap("confirm")
    player.wait_for(PlayScene)
    return player.world.level.title


def test_up_and_down_turn_pages_and_stop_at_the_last_open_train(any_player, reels):
    scene, stations = open_map(any_player, reels, won=12), []
    for way in ("down", "down", "down", "up", "left", "right", "up", "up", "up"):
        any_player.tap(way)
        any_player.draw()
        stations.append(scene.cursor.index)
    assert stations == [9, 4, 0, 5, 4, 5, 10, 12, 12]
    assert ridden_title(any_player) == "Local 13"


def test_the_mouse_turns_pages_by_arrows_that_stay_under_it(player, reels, shown):
    scene = open_map(player, reels, won=12)
    back, onward = (box.center for box in scene.map.page_arrows().values())
    labels = []
    for arrow in (onward, back, back, back, onward):
        player.click(arrow)
        labels += [line for line in shown() if " of 4" in line]
    one, two = "Reel One (1 of 4)", "Reel Two (2 of 4)"
    assert labels == ["Map 3 of 4", two, one, one, two]
    player.click(scene.map.station_boxes[7].center)
    assert ridden_title(player) == "Local 8"


def test_next_train_goes_over_the_page(player, reels):
    scene = open_map(player, reels, won=4)
    player.tap("confirm", "confirm")
    player.ride_to_the_end()
    player.wait_for_medals()
    player.choose("Next train")
    player.wait_for(PlayScene)
    assert (scene.map.page, player.world.level.title) == (1, "Local 6")


@pytest.mark.parametrize(
    ("route_map", "expected"),
    [
        ([], ["To the Moon", "by Ada"]),
        ("plain.png", ["To the Moon, by Ada"]),
        ("plain.tmx", ["To the Moon, by Ada"]),
        ("lettered.tmx", []),
    ],
)
def test_the_map_shows_the_title_and_author_unless_a_page_has_its_own_lettering(
    player, folder, shown, route_map, expected
):
    pack_of(folder, 1, route_map=route_map, author="Ada", trains=["000.tmx"])
    write_page(folder / "plain.tmx")
    write_page(folder / "lettered.tmx", show_pack_title="false")
    player.scenes.push(CampaignMapScene(player.game, load_pack(folder)))
    assert list(dict.fromkeys(x for x in shown() if "Moon" in x or "Ada" in x)) == expected


@pytest.mark.parametrize("title", ["W" * 100, "Long and winding " * 5, "月への旅", "{0} %s\n{up}"])
def test_any_title_stays_on_the_cartouche(player, folder, title):
    pictures = []
    for text in ("A", title):
        player.scenes.clear()
        open_map(player, pack_of(folder, 1, title=text, author=text))
        player.wait(60)
        pictures.append(player.draw().copy())
    assert pictures[0].get_buffer().raw != pictures[1].get_buffer().raw
    for picture in pictures:
        picture.fill("black", (126 - TEXT_WIDTH // 2 - 1, 28, TEXT_WIDTH + 3, 60))
    assert pictures[0].get_buffer().raw == pictures[1].get_buffer().raw


@pytest.mark.parametrize("page", ["gone.tmx", "000.tmx", "../out.png", "//host/a.png", "pack.toml"])
def test_stock_pages_stand_in_for_a_broken_route_map(player, folder, shown, page):
    write_picture(folder.parent / "out.png")
    open_map(player, pack_of(folder, 2, route_map=[page], trains=["000.tmx", "001.tmx"]))
    assert "This pack's own map cannot be shown." in shown()
    assert ridden_title(player) == "Local 1"


@pytest.mark.parametrize("length", [0, 60])
def test_a_picture_that_is_damaged_while_the_map_is_open_costs_only_itself(player, reels, length):
    open_map(player, reels, won=5)
    (reels / "1.png").write_bytes((reels / "1.png").read_bytes()[:length])
    player.tap("down")
    player.draw()
    assert ridden_title(player) == "Local 5"


@pytest.mark.parametrize("size", [(1, 1), (1, 4000), (4000, 1), (640, 360)])
def test_a_picture_of_any_shape_fills_the_page(player, folder, size):
    write_picture(folder / "white.png", size, grey=255)
    open_map(player, pack_of(folder, 1, route_map="white.png"))
    player.wait(60)
    assert min(player.draw().get_at(corner).r for corner in ((0, 0), (639, 291))) > 230


def test_a_train_that_cannot_run_does_not_hold_up_the_next(player, folder):
    (pack_of(folder, 3) / "000.tmx").write_text("<map/>")
    open_map(player, folder)
    player.tap("confirm")
    assert isinstance(player.scene, ErrorNoticeScene)
    player.tap("back", "right", "right")
    assert ridden_title(player) == "Local 2"


@pytest.mark.parametrize(
    ("music", "tune"), [("Chase", "chase"), ("", None), ("gone.ogg", "title"), ("polka", "title")]
)
def test_the_map_plays_the_packs_tune_or_the_titles_if_that_is_faulty(player, folder, music, tune):
    open_map(player, pack_of(folder, 1, music=music))
    assert player.mixer.tune == tune


def test_the_map_plays_a_file_of_the_packs(player, folder):
    pack_of(folder, 1, music="theme.ogg")
    shutil.copy(ASSETS / "music" / "ride.ogg", folder / "theme.ogg")
    open_map(player, folder)
    assert player.mixer.tune == folder / "theme.ogg"


def test_playing_a_page_opens_the_map_there_with_every_train_open(player, reels):
    player.scenes.push(PagePreviewScene(player.game, read_page_of(reels, reels / "3.tmx"), None))
    assert (player.scene.map.page, player.scene.unlocked_count) == (2, 20)
    assert ridden_title(player) == "Local 11"


def test_playing_a_page_that_is_broken_or_has_no_train_says_so(reels):
    def errors_of(page):
        reading = read_page_of(reels, reels / page)
        assert reading.pack is None
        return str(LevelError(reading.problems))

    for number in range(10, 20):
        (reels / f"{number:03}.tmx").unlink()
    assert "trains end before this page" in errors_of("3.tmx")
    write_page(reels / "1.tmx", objects="")
    assert "has no line" in errors_of("1.tmx")
    (reels / "pack.toml").write_text("format = ")
    assert "pack.toml" in errors_of("1.tmx")
