import shutil

import numpy as np
import pygame
import pytest

from monorail import folders
from monorail.gfx.palette import GREYS
from monorail.packs.installation import install
from monorail.profile.level_catalog import save_name, save_name_by_place
from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.rules.assists import Assists
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.own_trains import previews
from monorail.scenes.menus.own_trains.pictures import PICTURE_SIZE
from monorail.scenes.play.records import ASSISTED_LABEL
from tests.packs.sample_packs import MANIFEST, moon_pack, moon_zip
from tests.scenes.menus.own_trains.driver import (
    open_wall,
    select,
    selected,
    settle,
    stat,
    strips,
    titles,
)
from tests.scenes.sample_levels import flatcar, library

ONE_TRAIN = 'format = 1\ntitle = "Solo"\ntrains = ["launch.tmx"]\n'


def own_pack(manifest=MANIFEST, name="moon"):
    return moon_pack(folders.own_levels() / name, manifest)


def own_maps(count):
    text = flatcar(title="No. 0").save(folders.own_levels(), "0.tmx").read_text()
    for number in range(1, count):
        (folders.own_levels() / f"{number}.tmx").write_text(text.replace("No. 0", f"No. {number}"))


def record(*medals):
    return TrainRecord(frozenset(medals), 60, 1)


def picture_greys(player):
    picture = player.scene.previews.get(player.scene.listing.selected).picture
    assert picture.size == PICTURE_SIZE
    return set(np.unique(pygame.surfarray.array3d(picture)))


def test_a_pack_has_one_poster_which_opens_its_route_map(any_player, shown):
    own_pack(MANIFEST + 'author = "Jules {0}"\nabout = "Up {confirm} %s."\nversion = 1.2')
    open_wall(any_player)
    assert titles(any_player) == ["To the Moon"]
    assert {"by Jules {0}, version 1.2", "Up {confirm} %s."} <= set(shown())
    assert any_player.scene.poster_at(0).byline == "by Jules {0}"
    any_player.tap("confirm")
    assert any_player.scene.pack.title == "To the Moon"


def test_medals_are_those_won_of_those_on_offer(player, shown):
    pack = own_pack()
    launch, landing = (save_name(pack / name) for name in ("launch.tmx", "craters/landing.tmx"))
    assisted = {launch: record(Medal.FINISH)}
    wins = {launch: record(*Medal), landing: record(Medal.FINISH, Medal.PAR)}  # it has no par now
    player.game.progress_store.add(Progress(wins, assisted_trains=assisted))
    open_wall(player)
    assert (stat(shown(), "Medals"), strips(player)) == ("4/5", ["4/5"])
    assert ASSISTED_LABEL not in shown()
    player.game.settings.assists = Assists(auto_fire=True)
    assert stat(shown(), "Medals") == "2/5"
    assert ASSISTED_LABEL in shown()


def test_an_endless_train_has_no_medals_on_offer(player):
    library().save(folders.own_levels(), "library.tmx")
    library().save(own_pack(), "launch.tmx")
    open_wall(player)
    assert strips(player) == ["Endless", "0/2"]


def test_medals_won_before_a_project_became_a_pack_are_counted(player, shown):
    name = save_name_by_place(own_pack() / "launch.tmx")
    player.game.progress_store.add(Progress({name: record(*Medal)}))
    open_wall(player)
    assert stat(shown(), "Medals") == "3/5"


def test_a_pack_of_one_train_is_one_press_from_riding_unless_it_has_a_story(player):
    own_pack(ONE_TRAIN)
    open_wall(player)
    player.tap("confirm")
    assert player.world.level.title == "Launch"
    own_pack(ONE_TRAIN + 'ending = "The end."')
    open_wall(player)
    player.tap("confirm")
    assert isinstance(player.scene, CampaignMapScene)


def test_a_broken_pack_says_why_and_its_maps_can_still_be_ridden(player):
    own_pack("format = 1")
    open_wall(player)
    assert titles(player) == ["Moon", "Landing", "Launch"]
    assert strips(player) == ["Out of service", "0/2", "0/3"]
    player.tap("confirm")
    assert "title" in player.scene.messages[0]
    player.tap("back", "right", "confirm")
    assert player.world.level.title == "Landing"


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3), (128, 96), (700, 500)])
def test_a_picture_of_any_size_and_colour_fills_the_poster_in_grey(player, size):
    picture = pygame.Surface(size)
    picture.fill((0, 120, 255))
    pygame.image.save(picture, own_pack(MANIFEST + 'picture = "cover.png"') / "cover.png")
    open_wall(player)
    assert picture_greys(player) == {102}


@pytest.mark.parametrize("name", ["", "missing.png", "damaged.png", "../outside.png"])
def test_without_a_usable_picture_the_first_train_is_drawn(player, name):
    pack = own_pack(MANIFEST + f'picture = "{name}"')
    pygame.image.save(pygame.Surface((64, 64)), pack.parent / "outside.png")
    (pack / "damaged.png").write_bytes((pack.parent / "outside.png").read_bytes()[:45])
    open_wall(player)
    assert len(picture_greys(player)) > 4
    assert picture_greys(player) <= set(GREYS)


@pytest.mark.parametrize("title", ["Solo", "Landing"])
def test_no_map_of_an_installed_pack_may_read_outside_it(player, tmp_path, title):
    folder = install(moon_zip(tmp_path, manifest=ONE_TRAIN)).pack.folder
    pygame.image.save(pygame.Surface((8, 8)), secret := tmp_path / "secret.png")
    layer = f'<imagelayer id="99" name="x"><image source="{secret}"/></imagelayer></map>'
    for path in folder.rglob("*.tmx"):
        path.write_text(path.read_text().replace("</map>", layer))
    open_wall(player)
    select(player, title)
    assert strips(player) == ["Out of service"] * 2
    player.tap("confirm")
    assert "outside" in player.scene.messages[0]


def test_a_zip_in_the_folder_is_installed_when_it_is_chosen(player, tmp_path):
    own_maps(1)
    shutil.copy(moon_zip(tmp_path), folders.own_levels() / "a-gift.zip")
    open_wall(player)
    select(player, "A Gift")
    player.press("confirm")
    player.wait()
    player.release("confirm")
    player.wait_for_install()
    player.tap("back")
    assert titles(player) == ["No. 0", "A Gift", "To the Moon"]
    assert selected(player) == "To the Moon"


def test_a_dropped_zip_and_a_dropped_folder_get_posters(player, tmp_path):
    open_wall(player)
    for path, title in (
        (moon_zip(tmp_path), "To the Moon"),
        (moon_pack(tmp_path / "solo", ONE_TRAIN), "Solo"),
    ):
        player.scene.on_file_drop(path)
        if path.suffix == ".zip":
            player.wait_for_install()
        player.tap("back")
        assert selected(player) == title


def test_changes_show_when_the_window_has_the_focus_again(player, shown):
    own_maps(3)
    open_wall(player)
    select(player, "No. 2")
    (folders.own_levels() / "0.tmx").unlink()
    flatcar(title="Edited", par=7).save(folders.own_levels(), "2.tmx")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    settle(player)
    assert (titles(player), selected(player)) == (["No. 1", "Edited"], "Edited")
    assert stat(shown(), "Par") == "0:07.00"


def test_only_the_trains_in_sight_are_loaded_and_few_are_kept(player, monkeypatch):
    loaded, read_train = [], previews.read_train
    monkeypatch.setattr(previews, "PREVIEWS_KEPT", 6)
    monkeypatch.setattr(
        previews,
        "read_train",
        lambda path, scope: loaded.append(path.stem) or read_train(path, scope),
    )
    own_maps(200)
    open_wall(player)
    assert loaded == ["0", "1", "2", "3", "4"]
    player.press("right")
    assert player.wait_until(lambda: player.scene.listing.selected is None) < 500
    player.wait(30)
    player.release("right")
    settle(player)
    assert player.scene.listing.selected is None
    assert [name for name in loaded if int(name) > 4] == ["199", "198", "197", "196"]
    assert sum(bool(player.scene.previews.get(each)) for each in player.scene.listing.entries) == 6


def test_one_click_selects_a_poster_and_a_second_rides(player):
    own_maps(6)
    open_wall(player)
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, flipped=False))
    player.wait()
    assert selected(player) == "No. 1"
    place = player.scene.station.poster_boxes()[2].center
    player.click(place)
    assert selected(player) == "No. 2"
    player.click(place)
    assert player.world.level.title == "No. 2"


@pytest.mark.parametrize(
    "title", ["W" * 100, "Ab " * 33, "The Timberline Flyer", "月 Ǻ\\u0007", "\\u200b"]
)
def test_any_title_stays_on_its_poster_and_in_the_eight_greys(player, title):
    def screen(text):
        own_pack(MANIFEST.replace("To the Moon", text) + f'author = "{text}"')
        open_wall(player)
        return pygame.surfarray.array_red(player.draw())

    plain, odd = screen("Moon"), screen(title)
    box = player.scene.station.poster_boxes()[0]
    assert np.isin(odd, GREYS).all()
    for edge in (box.left - 1, box.left + 2, box.right - 3, box.right):
        assert (plain[edge, box.top : box.bottom] == odd[edge, box.top : box.bottom]).all()
