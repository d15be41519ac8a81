import json

import pygame
import pytest

from monorail.feats.catalog import FEATS
from monorail.folders import ASSETS
from monorail.gfx.sprites import SpriteSheet, sprite_sheet
from monorail.own_assets import OwnAssets
from monorail.profile.progress import Progress
from monorail.profile.settings.store import SettingsStore
from monorail.profile.wardrobe import HATS, OUTFITS, OWN, PRIZES, Costume, WardrobeSettings
from monorail.scenes.extras.awards import AWARDS
from monorail.scenes.play.costumes import WARDROBE, dressed
from monorail.view.actors.heroes import HERO_SHEETS


def open_wardrobe(player, *feats):
    player.game.save_progress(Progress(feats=frozenset(feats)))
    player.open_extras()
    player.choose("Wardrobe")


def pixels(sheet, row="run", number=3):
    return pygame.image.tobytes(sheet.frame(row, number), "RGB")


def rows(path):
    return json.loads(path.read_text())["rows"]


def test_each_prize_has_an_icon_and_one_way_to_win_it():
    assert sorted(award.prize for award in AWARDS) == sorted(PRIZES.keys() - {OWN})
    assert sprite_sheet("prizes").frame_counts.keys() >= PRIZES.keys() - {OWN}
    assert len({feat.key for feat in FEATS} - PRIZES.keys()) == len(FEATS)  # they are saved as one


def test_the_wardrobe_has_every_pose_of_every_hero():
    """If not, run python -m tools.art wardrobe."""
    for hero in HERO_SHEETS:
        for name in (hero, f"{hero}_rifle", f"{hero}_shotgun"):
            poses = rows(ASSETS / "sprites" / f"{name}.json")
            assert all(rows(WARDROBE / f"{outfit}_{name}.json") == poses for outfit in OUTFITS)
            for hat in (f"{OWN}_{hero}", *HATS.keys() - {OWN}):
                assert rows(WARDROBE / f"hat_{hat}.json").items() > poses.items()


def test_only_what_has_been_won_is_offered_and_the_choice_is_saved(any_player):
    open_wardrobe(any_player, "pin", "berth")
    captions = [row.captions for row in any_player.scene.rows()]
    assert captions == [["Own hat", "Bowler"], ["Own clothes", "Nightshirt"]] * 2
    any_player.tap("right", "up", "left", "back")
    assert SettingsStore().settings.wardrobe == WardrobeSettings("bowler", outfit_2="nightshirt")


@pytest.mark.parametrize("name", ["hero", "hero_rifle"])
def test_a_dressed_hero_is_his_hat_over_his_outfit(player, name):
    expected = SpriteSheet.load(f"barrel_{name}", WARDROBE).frame("run", 3).copy()
    expected.blit(SpriteSheet.load("hat_hen", WARDROBE).frame("run", 3))
    with dressed(OwnAssets({}), Costume("hen", "barrel"), Costume()).mounted():
        assert pixels(sprite_sheet(name)) == pygame.image.tobytes(expected, "RGB")
        assert pixels(sprite_sheet("partner")) == pixels(SpriteSheet.load("partner"))


def test_a_ride_shows_the_costume(player, campaign):
    def ride():
        player.play(campaign[0])
        player.wait(30)
        return player.screenshot()

    plain = ride()
    assert ride() == plain
    player.game.settings.wardrobe = WardrobeSettings("sombrero")
    assert ride() != plain


def test_a_hero_whom_a_pack_has_repainted_is_not_dressed():
    own = OwnAssets({"sprites/hero.png": b"his own"})
    files = dressed(own, Costume("hen"), Costume("fez")).files
    assert {name for name in files if "hero" in name} == {"sprites/hero.png"}
    assert files["sprites/hero.png"] == b"his own"
    assert "sprites/partner.png" in files


def test_a_ride_with_the_umbrella_is_assisted(player, campaign):
    open_wardrobe(player, "umbrella")
    player.tap("up", "confirm", "back")
    player.play(campaign[0])
    player.ride_to_the_end()
    progress = player.game.progress_store.progress
    assert (list(progress.assisted_trains), list(progress.trains)) == (["1"], [])
