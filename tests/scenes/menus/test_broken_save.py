"""What `play --watch` shows as a file is broken and mended."""

import pytest

from monorail.commands.playing_a_file import scene_of, watch_request
from monorail.scenes.menus.broken_save import BrokenSaveScene
from monorail.scenes.menus.campaign_map_preview import PagePreviewScene
from monorail.scenes.story.preview import PreviewScene
from monorail.workshop import hot_reload
from monorail.workshop.hand_over import PlayRequest
from tests.packs.sample_routes import pack_of, write_page, write_picture
from tests.tiled.maps import Draft


@pytest.fixture
def watch(player, monkeypatch):
    monkeypatch.setattr(hot_reload, "POLL_EVERY", 0)

    def watch(path, car_id=None):
        request = PlayRequest(path, None, car_id, 1, 0, None)
        player.scenes.push(scene_of(player.game, watch_request(request)))

    return watch


@pytest.mark.parametrize(("cars_left", "start"), [(3, 2), (2, 0)])
def test_a_good_save_starts_on_the_car_asked_for_if_it_is_still_there(
    player, watch, tmp_path, cars_left, start
):
    draft = Draft(cars=3)
    draft.things.remove(draft.brake)
    watch(draft.save(tmp_path), int(draft.cars[2].get("id")))
    assert "no brake" in player.scene.errors[0]
    player.draw()

    (tmp_path / "train.tmx").write_text("<map")
    player.wait(3)
    assert "half written" in player.scene.errors[0]

    mended = Draft(cars=cars_left)
    mended.save(tmp_path)
    player.wait(3)
    assert player.world.heroes[0].car == start


def test_a_broken_scene_waits_too(player, watch, tmp_path):
    (path := tmp_path / "scene.toml").write_text("format = 1")
    watch(path)
    assert isinstance(player.scene, BrokenSaveScene)
    path.write_text('format = 1\n[[shot]]\ntext = "Words"')
    player.wait(3)
    assert isinstance(player.scene, PreviewScene)


def test_a_page_reloads_when_it_or_its_picture_is_saved(player, watch, tmp_path):
    page = write_page(tmp_path / "pack" / "one.tmx", objects="")
    pack_of(page.parent, 2, route_map=page.name)
    watch(page)
    assert "has no line" in player.scene.errors[0]
    write_page(page)
    player.wait(60)
    assert isinstance(player.scene, PagePreviewScene)
    light = player.draw().get_at((320, 60)).r

    write_picture(page.with_suffix(".png"), grey=40)
    player.wait(60)
    assert player.draw().get_at((320, 60)).r < light - 100

    write_page(page, objects="")
    player.wait(3)
    assert isinstance(player.scene, PagePreviewScene)
    assert "has no line" in player.scene.errors[0]
    write_page(page)
    player.wait(3)
    assert player.scene.errors == []
