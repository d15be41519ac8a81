"""Scripted paths from the title to each screen, since random input alone reaches few of them."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from monorail.controls.bindings import Action
from monorail.controls.device import KeySet
from monorail.profile import level_catalog
from monorail.rules.assists import UNASSISTED
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.practice import PracticeOfferScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.ui.menu import Menu
from tools.automation.scripts import Script, wait
from tools.automation.virtual_keyboard import VirtualKeyboard
from tools.automation.virtual_pad import VirtualPad

VICTORY_TICKS = seconds(7)
MAX_RIDE_TICKS = seconds(90)
FIRST_WITH_DOWN_SHOT = 1  # of the campaign, counting from 0


class ActionKeyboard(VirtualKeyboard):
    """Presses whichever key is bound to an action at the time."""

    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._game = game

    def key_for(self, action: str | None) -> int:
        keys = self._game.settings.bindings.keys
        key = {**keys["first"], **keys["common"]}[Action[str(action)]][0]
        assert isinstance(key, int)
        return key

    def press(self, action: Action, frames: int = 2) -> Script:
        self.hold(self.key_for(action.name))
        yield from wait(frames)
        self.hold()
        yield from wait(2)


class Scenarios:
    def __init__(
        self,
        rng: random.Random,
        game: GameContext,
        keyboard: ActionKeyboard,
        pads: list[VirtualPad],
    ) -> None:
        """`pads` are those that the caller unplugs when the game closes."""
        self._rng, self._game, self._keyboard, self._pads = rng, game, keyboard, pads
        self._scenes, self._press = game.scenes, keyboard.press

    def all(self) -> list[Callable[[], Script]]:
        return [
            partial(self.choose, "Your own trains"),
            self.start_a_new_train,
            partial(self.choose, "Credits"),
            partial(self.choose, "Endless", "By number"),
            self.change_players,
            self.ride_together,
            partial(self.start_ride, "Ride"),
            self.practise,
            self.accept_the_offer_of_practice,
            self.browse_options,
            self.rewind,
            self.lose_a_ride,
            self.watch_a_win,
            self.see_the_ending,
            self.start_a_marathon,
            *(partial(self.choose, "Extras", each) for each in ("Dares", "Records", "Wardrobe")),
        ]

    def choose(self, *labels: str) -> Script:
        """Choose each label from one menu after another. It stops at one that is not offered."""
        for label in labels:
            yield from wait(2)
            top = self._scenes.top
            if isinstance(top, TitleScene) and label not in _labels_of(top.menu):
                yield from self._press(Action.DOWN)
            menu = getattr(getattr(top, "card", top), "menu", None)
            if menu is None or label not in _labels_of(menu):
                return
            for _ in range((_labels_of(menu).index(label) - menu.cursor.index) % len(menu.choices)):
                yield from self._press(Action.RIGHT)
            yield from self._press(Action.CONFIRM)

    def start_ride(self, *labels: str, train: int | None = None, practise: bool = False) -> Script:
        yield from self.choose(*labels)
        yield from self.skip_the_story()
        if isinstance(route := self._scenes.top, CampaignMapScene):
            wanted = self._rng.randrange(route.unlocked_count) if train is None else train
            for _ in range(route.cursor.index - wanted):
                yield from self._press(Action.LEFT)
            yield from self._press(Action.CONFIRM)
            yield from self.skip_the_story()
        if isinstance(self._scenes.top, PracticeOfferScene):
            if not practise:
                yield from wait(seconds(1))  # its menu ignores Right until the buttons have rested
            yield from self.choose("Practise first" if practise else "Ride on")

    def skip_the_story(self) -> Script:
        """Any scenes that are due, and a train's title card."""
        while isinstance(self._scenes.top, CutsceneScene):
            yield from self._press(Action.BACK)

    def practise(self) -> Script:
        """As far as its first checkpoint, which it then goes back to."""
        yield from self.choose("Practice yard")
        yield from self.play_the_proof(to_checkpoint=True)
        yield from self._press(Action.RETRY)

    def accept_the_offer_of_practice(self) -> Script:
        """It is made only once, so the game is made to forget that it has been."""
        store = self._game.progress_store
        store.progress = replace(store.progress, practice_offered=False)
        yield from self.start_ride("Ride", train=FIRST_WITH_DOWN_SHOT, practise=True)

    def start_a_new_train(self) -> Script:
        """The project is left in the player's folder, which the soak test makes a temporary one."""
        yield from self.choose("Your own trains")
        yield from self._press(Action.DOWN)
        yield from self.choose("New train")
        for keys in ([pygame.KSCAN_RETURN], []):  # the bound keys may be letters, which would type
            self._keyboard.hold(*keys)
            yield from wait(2)
        yield from self.choose("Open folder")

    def take_both_seats(self) -> Script:
        yield from wait(2)
        seats = self._game.controls.seats
        for keys in (each for each in seats.free_devices if isinstance(each, KeySet)):
            if seats.vacant and isinstance(key := keys.action_map[Action.JUMP][0], int):
                self._keyboard.hold(key)
                yield from wait(2)
                self._keyboard.hold()

    def ride_together(self) -> Script:
        yield from self.choose("Two players")
        yield from self.take_both_seats()
        yield from self.start_ride("Ride")

    def change_players(self) -> Script:
        """A partner joins on the endless train, and then loses his pad."""
        yield from self.choose("Endless", "Today's train")
        yield from self._press(Action.PAUSE)
        yield from self.choose("Add a player")
        self._pads.append(VirtualPad())
        yield from wait(2)
        self._pads[-1].tap(pygame.CONTROLLER_BUTTON_A)
        yield from self.take_both_seats()
        yield from self.choose("Start over together")
        self._pads.pop().unplug()

    def browse_options(self) -> Script:
        """It starts to change a row on each page, and ends on any one of them."""
        yield from self.choose("Options")
        if isinstance(options := self._scenes.top, OptionsScene):
            for _ in options.pages:
                yield from self._press(Action.CONFIRM)
                for _ in range(self._rng.randrange(len(options.page.rows()) - 1)):
                    yield from self._press(Action.DOWN)
                yield from self._press(Action.CONFIRM)
                if options.rebind_prompt:
                    yield from self._press(Action.SHOOT)
                while options.rebind_prompt:
                    yield
                yield from self._press(Action.BACK)
                yield from self._press(Action.DOWN)
            for _ in range(self._rng.randrange(len(options.pages))):
                yield from self._press(Action.DOWN)

    def rewind(self) -> Script:
        self._game.settings.assists = replace(self._game.settings.assists, rewind=True)
        yield from self.start_ride("Ride")
        yield from self._press(Action.RIGHT, 40)
        yield from self._press(Action.REWIND, 15)

    def lose_a_ride(self) -> Script:
        """By running straight on, along the endless train."""
        yield from self.choose("Endless", "Today's train")
        if isinstance(scene := self._scenes.top, PlayScene):
            self._keyboard.hold(self._keyboard.key_for("RIGHT"))
            yield from wait(MAX_RIDE_TICKS, until=lambda: scene.card)
            self._keyboard.hold()

    def watch_a_win(self) -> Script:
        yield from self.start_ride("Ride")
        yield from self.play_the_proof()
        yield from self.choose("Watch it")

    def see_the_ending(self) -> Script:
        yield from self.start_ride("Ride", train=len(level_catalog.campaign()) - 1)
        yield from self.play_the_proof()
        yield from self.choose("Journey's end")
        while isinstance(self._scenes.top, CutsceneScene):
            yield from wait(self._rng.randint(1, seconds(5)))
            yield from self._press(Action.CONFIRM)

    def start_a_marathon(self) -> Script:
        """As far as its first split."""
        yield from self.choose("Extras", "Marathon")
        yield from self.play_the_proof()

    def play_the_proof(self, to_checkpoint: bool = False) -> Script:
        """Press the keys of the train's proof, which wins only with no assists."""
        scene = self._scenes.top
        if not isinstance(scene, PlayScene):
            return
        if (proof := level_catalog.load_proof(scene.attempt.options.train)) is None:
            return
        self._game.settings.assists = UNASSISTED
        yield from self._press(Action.RETRY)
        for _ in range(2 * proof.ticks):  # hit-stop adds frames with no tick
            tick = scene.attempt.world.tick
            if scene.card or self._scenes.top is not scene or tick >= proof.ticks:
                break
            if to_checkpoint and scene.attempt.checkpoint:
                self._keyboard.hold()
                return
            buttons = proof.inputs[tick][0]
            self._keyboard.hold(*(self._keyboard.key_for(button.name) for button in buttons))
            yield
        self._keyboard.hold()
        yield from wait(VICTORY_TICKS)


def _labels_of(menu: Menu) -> list[str]:
    return [choice.text for choice in menu.choices]
