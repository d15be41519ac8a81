"""Tours every screen of the train game in a pseudo-locale, looking for untranslated text."""

import inspect
import shutil
from contextlib import closing
from dataclasses import replace
from itertools import count

import pygame
import pytest

from monorail import folders
from monorail.appearance import appearance_of
from monorail.commands.playing_a_file import scene_of, watch_request
from monorail.packs.installation import install
from monorail.packs.story.reader import read_script
from monorail.profile import level_catalog
from monorail.rules.assists import Assists
from monorail.scenes.extras.dare_ride import DareScene
from monorail.scenes.extras.dares import DaresScene
from monorail.scenes.extras.menu import ExtrasScene
from monorail.scenes.extras.records import RecordsScene
from monorail.scenes.extras.wardrobe import WardrobeScene
from monorail.scenes.game_context import GameScene
from monorail.scenes.menus.broken_save import BrokenSaveScene
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.campaign_map_preview import PagePreviewScene
from monorail.scenes.menus.endless import EndlessMenuScene, SeedEntryScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.installing import InstallingScene
from monorail.scenes.menus.own_trains import OwnTrainsScene
from monorail.scenes.menus.own_trains.dialogs import DialogScene, NameEntryScene
from monorail.scenes.menus.practice import PracticeOfferScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.menus.two_player import TwoPlayerScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.play.defeat_card import defeat_card
from monorail.scenes.play.defeat_text import DEFEAT_TEXTS
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.players.change_players import ChangePlayersScene
from monorail.scenes.series.leg import LegScene
from monorail.scenes.series.splits import SplitsScene
from monorail.scenes.story.credits import CreditsScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.scenes.story.preview import PreviewScene
from monorail.tiled import load_train
from monorail.workshop.hand_over import PlayRequest
from monorail.workshop.hot_reload import LevelWatcher
from tests.packs.sample_packs import MANIFEST, moon_pack, moon_zip
from tests.packs.sample_routes import pack_of, write_page
from tests.packs.sample_scenes import write_scene
from tests.pseudo_locale import extracted_messages, pseudo, pseudo_locale
from tests.real_window import wait_until
from tests.scenes import sample_levels
from tests.scenes.menus.own_trains.driver import choose_below, open_wall, settle
from tests.scenes.player import PAD_BUTTONS, Player
from tests.tiled.maps import FLOOR

TOURS = {}  # each function, and the scenes that it must draw


class TouringPlayer(Player):
    """Draws after every step, and collects the text that is not the game's to translate."""

    def __init__(self):
        super().__init__()
        self.seen, self.exempt = set(), ["First Second Third", "All aboard."]

    def wait(self, ticks=1):
        super().wait(ticks)
        if ticks > 1:
            self.draw()

    def tap(self, *names):
        for name in names:
            super().tap(name)
            self.draw()

    def draw(self):
        self.seen.add(type(self.scene))
        if isinstance(self.scene, PlayScene):
            self.exempt += [self.world.level.title, *self.scene.debug_tools.errors]
        return super().draw()

    def choose(self, text):
        super().choose(pseudo(text))

    def finish_ride(self, button):
        self.ride_to_the_end(button)
        self.wait_for_medals()

    def dismiss_level_errors(self):
        self.exempt += self.scene.messages
        self.draw()
        self.tap("back")


@pytest.fixture
def player(home):
    with closing(TouringPlayer()) as player:
        yield player


def tour(*scenes):
    def register(function):
        TOURS[function] = set(scenes)
        return function

    return register


@tour(TitleScene, TwoPlayerScene, PlayScene, ChangePlayersScene)
def two_players(player, campaign):
    player.scenes.push(TitleScene(player.game, lounge=CreditsScene))
    player.choose("Two players")
    pads = [player.devices.plug() for _ in range(2)]
    for pad in pads:
        pad.tap(PAD_BUTTONS["jump"])
        player.wait(10)
    player.play(campaign[0], players=2)
    player.wait(2)
    for pad in pads:
        pad.unplug()
        player.wait(2)
    player.choose("Players")
    player.choose("Start over alone")
    player.tap("left", "pause")
    player.choose("Add a player")
    player.devices.tap(pygame.KSCAN_K)
    player.wait(2)


@tour(CampaignMapScene, CutsceneScene, PlayScene, ReplayScene)
def campaign_rides(player, campaign):
    player.exempt.append(level_catalog.campaign_pack().title)
    player.game.settings.assists = Assists(auto_fire=True)
    player.open_title()
    player.choose("Ride")
    player.tap("confirm", "confirm")
    player.finish_ride("right")
    player.choose("Ride again")
    player.finish_ride("right")
    player.choose("Watch it")
    player.tap("up", "confirm", "back")
    player.choose("Leave")


@tour(PracticeOfferScene, PlayScene, OwnTrainsScene)
def practice_and_rescues(player, campaign):
    things = ("checkpoint", 60), ("passenger", 90)
    draft = sample_levels.with_things(*things, tiles=12, down_shot=True, title="First")
    draft.save(level_catalog.practice_yard().parent, level_catalog.practice_yard().name)
    player.exempt += [
        draft.save(folders.own_levels()).name,
        str(folders.own_levels()),
    ]
    player.open_title()
    player.tap("down")
    player.choose("Your own trains")
    player.tap("confirm")
    player.choose("Practise first")
    player.finish_ride("right")
    player.choose("To the train")
    player.hold_until("right", lambda: player.world.rescued)
    player.finish_ride("left")
    player.choose("From the checkpoint")
    player.tap("pause", "pause")
    player.finish_ride("right")
    player.choose("Leave")
    player.wait(20)


@tour(CutsceneScene, CreditsScene)
def endings(player, campaign):
    player.open_title()
    for players, medals in ((1, 9), (2, 1)):
        player.open_ending(players, medals, 9)
        while not isinstance(player.scene, CreditsScene):
            player.tap("confirm")


@tour(ExtrasScene, LegScene, SplitsScene)
def series(player, campaign):
    sample_levels.with_a_boss().save(campaign[0].parent, campaign[0].name)
    player.open_extras()
    player.play(campaign[-1])
    player.finish_ride("right")
    player.open_extras()
    player.choose("Boss rush")
    player.tap("pause")
    for path in campaign[:2]:
        path.unlink()
    player.game.settings.assists = Assists(auto_fire=True)
    player.open_extras()
    for _ in range(2):  # the second is no quicker
        player.choose("Marathon")
        player.hold_until("right", lambda: isinstance(player.scene, SplitsScene))
        player.wait(40)
        player.choose("Leave")


@tour(ExtrasScene, DaresScene, DareScene, RecordsScene, WardrobeScene)
def extras(player, campaign):
    player.exempt += ["Leapfrog Hopscotch Marbles"]
    sample_levels.state_passengers(folders.CAMPAIGN, 1)
    sample_levels.dares(folders.LEVELS / "dares", count=3)
    train = sample_levels.with_things(("passenger", 120), title="First", par=9, ace=1)
    player.play(train.save(folders.CAMPAIGN, campaign[0].name))
    player.finish_ride("right")
    player.wait(100)
    player.game.settings.assists = Assists(umbrella=True)
    player.open_extras()
    player.choose("Dares")
    player.tap("right", "right", "right", "confirm")
    player.hold_until("left", lambda: player.world.outcome)
    player.wait(40)
    player.finish_ride("right")
    player.open_extras()
    player.choose("Records")
    player.tap("down", "down", "right", *["down"] * 3, *["right"] * 4, "back")
    player.choose("Wardrobe")
    player.tap("up", "right")


@tour(PreviewScene)
def scene_preview(player, campaign):
    path = write_scene(campaign[0].parent, 'players = 2\ntext = "Both"')
    player.scenes.push(PreviewScene(player.game, read_script(path), 1))
    player.wait(20)


@tour(EndlessMenuScene, SeedEntryScene, PlayScene)
def endless_rides(player, campaign):
    player.open_title()
    player.choose("Endless")
    player.choose("Today's train")
    player.finish_ride("left")
    player.game.settings.assists = Assists(rewind=True)
    player.choose("Another train")
    player.finish_ride("left")
    player.choose("Leave")
    player.choose("By number")


@tour(OptionsScene)
def options(player, campaign):
    player.exempt.append("Axis Button")  # the names of a generic pad's controls
    for mapped in (True, False):
        player.devices.plug(mapped=mapped)
    player.open_title()
    player.tap("down")
    player.choose("Options")
    player.exempt += [pad.name for pad in player.game.controls.pads]
    for _page in player.scene.pages:
        player.tap("confirm")
        for row in player.scene.page.rows():
            for _value in getattr(row, "captions", ())[:6]:
                player.tap("right")
            player.tap("down")
        player.tap("back", "down")


@tour(OptionsScene)
def rebinding(player, campaign):
    player.devices.plug()
    player.open_title()
    player.tap("down")
    player.choose("Options")
    player.exempt += [pad.name for pad in player.game.controls.pads]
    player.tap("up", "confirm", "confirm", "back", "back")  # the pad's prompt, cancelled
    player.tap("up", "confirm", "confirm", "shoot", "back")  # takes a key from the other page
    player.tap("up", "confirm", "down", "down", "down", "down", "confirm", "retry")
    player.tap("confirm", "f3")  # refused
    player.exempt.append("F3")
    player.select_row(pseudo("Restore defaults"))
    player.tap("confirm")


@tour(PlayScene)
def defeats(player, campaign):
    sample_levels.prove(campaign[0])
    player.game.settings.assists = Assists(rewind=True)
    player.game.settings.accessibility = replace(player.game.settings.accessibility, timer=True)
    player.play(campaign[0])
    for _ in range(3):
        player.tap("retry")
        player.finish_ride("left")
    player.press("rewind")
    player.wait(5)
    player.release("rewind")
    player.wait(5)
    player.tap("pause")
    for text in DEFEAT_TEXTS.values():
        labels = player.game.controls.label
        player.scene.card = defeat_card(player.world, text, [], player.menu, labels)
        player.wait(60)


@tour(PlayScene)
def boss_fight(player, campaign):
    player.play(sample_levels.with_a_boss().save(campaign[0].parent, "boss.tmx"))
    player.hold_until("right", lambda: player.world.arena)
    player.wait(60)
    player.world.heroes[0].hearts = 1
    player.finish_ride("up")
    player.choose("Back to the fight")


@tour(PlayScene)
def hazards_and_guns(player, campaign):
    draft = sample_levels.flatcar(tiles=30)
    for x, kind in enumerate(("shotgun", "rifle", "beam", "spout", "gust", "tunnel")):
        draft.put(kind, 60 + 30 * x, FLOOR)
    player.game.settings.assists = Assists(keep_hearts=True)
    player.play(draft.save(campaign[0].parent, "hazards.tmx"))
    player.press("right")
    for _ in range(20):
        player.wait(12)


@tour(PlayScene)
def debug_tools(player, campaign):
    ticks = count()
    player.play(campaign[0], LevelWatcher(campaign[0], lambda: next(ticks) / 60), car=0)
    player.tap("f4", "f6", "f4")
    player.finish_ride("right")
    campaign[0].write_text("<map")
    player.wait(40)


@tour(BrokenSaveScene, PagePreviewScene)
def watched_page(player, campaign):
    page = write_page(campaign[0].parent.parent / "pack" / "one.tmx", objects="")
    pack_of(page.parent, 1, route_map=page.name)
    watcher = watch_request(PlayRequest(page, None, None, 1, 0, None))
    player.scenes.push(scene_of(player.game, watcher))
    player.exempt += [*player.scene.errors, "To the Moon", "Local 1"]
    player.draw()
    write_page(page)
    wait_until(lambda: player.wait(2) or isinstance(player.scene, PagePreviewScene), "the page")


@tour(OwnTrainsScene)
def own_trains(player, campaign):
    path = sample_levels.flatcar().save(folders.own_levels(), "mine.tmx")
    player.exempt += ["Mine", "mine.tmx", str(path.parent)]
    player.game.settings.assists = Assists(auto_fire=True)
    for tiles in (12, 13):  # each is an older version of the next
        player.play(sample_levels.flatcar(tiles).save(path.parent, path.name))
        player.finish_ride("right")
    for folder in (path.parent, path.parent / "Mine"):
        sample_levels.flatcar(14).save(folder, path.name)
    player.open_title()
    player.tap("down")
    player.choose("Your own trains")
    player.tap("right")
    settle(player)


@tour(OwnTrainsScene, NameEntryScene, DialogScene, InstallingScene)
def own_packs(player, campaign):
    levels = folders.own_levels()
    zip_path = moon_zip(campaign[0].parent.parent, manifest=MANIFEST + 'author = "A"\nversion = 1')
    folder = install(zip_path).pack.folder
    shutil.copy(zip_path, levels)
    (moon_pack(levels / "moon", "") / "launch.tmx").write_text("<map")
    moon_pack(folders.LEVELS / "samples" / "moon")
    player.exempt += [str(folder), "To the Moon Launch Landing moon.zip craters/landing.tmx launch"]
    player.exempt += ["monorail.tiled-project", "A"]
    open_wall(player)
    choose_below(player, "Remove")
    player.tap("back")
    while player.scene.listing.selected:
        player.tap("right")
        settle(player)
    player.tap("confirm", "confirm")
    player.scenes.push(InstallingScene(player.game, zip_path, lambda outcome: None))
    player.wait_for_install()


@tour(ErrorNoticeScene, ReplayScene)
def broken_files(player, campaign):
    player.open_title()
    for name in ("missing.tmx", "missing.replay"):
        player.scene.on_file_drop(campaign[0].with_name(name))
        player.dismiss_level_errors()
    player.scenes.push(ErrorNoticeScene(player.game, "", ["1"] * 20))
    player.wait(2)
    changed = load_train(sample_levels.flatcar(tiles=20).save(campaign[0].parent, "long.tmx"))
    player.scenes.push(ReplayScene(player.game, sample_levels.prove(campaign[0]), changed))
    player.wait(2)


@tour(ErrorNoticeScene, PlayScene)
def unsaved_files(player, campaign):
    home = player.game.settings_store.file.path.parent
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    player.play(campaign[0])
    player.finish_ride("right")
    player.game.settings.assists = Assists(rewind=True)
    player.game.save_settings()
    (notice,) = player.game.notices
    path, cause = notice.split(pseudo(": cannot be saved: "))
    player.exempt += [path, cause]
    player.open_title()
    player.wait_for(ErrorNoticeScene)
    player.draw()


@pytest.mark.parametrize("visit", TOURS)
def test_all_text_is_translated_and_can_be_extracted(player, campaign, visit):
    with pseudo_locale() as locale:
        visit(player, campaign)
    assert player.seen >= TOURS[visit]
    assert locale.untranslated(*player.exempt) == set()
    assert locale.unextracted() == set()


def subclasses(base):
    return {each for child in base.__subclasses__() for each in (child, *subclasses(child))}


def test_every_scene_is_on_a_tour():
    scenes = {
        scene
        for scene in subclasses(GameScene)
        if scene.__module__.startswith("monorail.scenes.") and not inspect.isabstract(scene)
    }
    assert scenes == set().union(*TOURS.values())


def test_a_boss_advice_for_each_phase_is_offered_for_translation():
    advice = appearance_of("gatling", (("lift", True),)).phase_advice
    assert len(advice) == 3
    assert {(None, each.text) for each in advice} <= extracted_messages()
