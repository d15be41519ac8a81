"""The monkey's ways from the title to each screen, since chance alone finds few of them."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame

from monorail.controls.bindings import Action
from monorail.profile import level_catalog
from monorail.rules.assists import UNASSISTED
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.ui.menu import Menu

Antic = Iterator[None]  # it yields once a frame

CEREMONY = seconds(7)
LONGEST_RIDE = seconds(90)


class Typist:
    """It knows which key does what, however they have been rebound."""

    def __init__(self, game: GameContext) -> None:
        self._game = game
        self._held: set[int] = set()

    def key_for(self, action: str | None) -> int:
        keys = self._game.settings.bindings.keys
        key = {**keys["first"], **keys["common"]}[Action[str(action)]][0]
        assert isinstance(key, int)
        return key

    def hold(self, keys: set[int]) -> None:
        for key in sorted(keys ^ self._held):
            kind = pygame.KEYDOWN if key in keys else pygame.KEYUP
            pygame.event.post(pygame.Event(kind, scancode=key, key=0, mod=0))
        self._held = keys

    def press(self, action: Action, frames: int = 2) -> Antic:
        self.hold({self.key_for(action.name)})
        yield from wait(frames)
        self.hold(set())
        yield from wait(2)


class Errands:
    def __init__(self, chance: random.Random, game: GameContext, typist: Typist) -> None:
        self._chance, self._game, self._typist = chance, game, typist
        self._stage, self._press = game.scenes, typist.press

    def every_one(self) -> list[Callable[[], Antic]]:
        return [
            partial(self.choose, "Your own trains"),
            partial(self.choose, "Credits"),
            partial(self.choose, "Endless", "By number"),
            partial(self.choose, "Two players", "Endless", "Today's train"),
            partial(self.board, "Two players", "Ride"),
            partial(self.board, "Ride"),
            self.leaf_through_the_options,
            self.rewind,
            self.come_to_grief,
            self.watch_a_win,
            self.see_the_ending,
        ]

    def choose(self, *words: str) -> Antic:
        """From one menu after another. It gives up at a word that is not on offer."""
        for word in words:
            yield from wait(2)
            top = self._stage.top
            if isinstance(top, TitleScene) and word not in _words_of(top.menu):
                yield from self._press(Action.DOWN)
            menu = getattr(getattr(top, "card", top), "menu", None)
            if menu is None or word not in _words_of(menu):
                return
            for _ in range((_words_of(menu).index(word) - menu.cursor.index) % len(menu.choices)):
                yield from self._press(Action.RIGHT)
            yield from self._press(Action.CONFIRM)

    def board(self, *words: str, train: int | None = None) -> Antic:
        yield from self.choose(*words)
        if isinstance(route := self._stage.top, CampaignMapScene):
            wanted = self._chance.randrange(route.opened) if train is None else train
            for _ in range(route.at - wanted):
                yield from self._press(Action.LEFT)
            for _ in ("the route", "the train's title card"):
                yield from self._press(Action.CONFIRM)

    def leaf_through_the_options(self) -> Antic:
        """It starts to change a row on each page, and ends on any one of them."""
        yield from self.choose("Options")
        if isinstance(options := self._stage.top, OptionsScene):
            for _ in options.pages:
                yield from self._press(Action.CONFIRM)
                for _ in range(self._chance.randrange(len(options.rows) - 1)):
                    yield from self._press(Action.DOWN)
                yield from self._press(Action.CONFIRM)
                if options.asking:
                    yield from self._press(Action.SHOOT)
                while options.asking:
                    yield
                yield from self._press(Action.BACK)
                yield from self._press(Action.DOWN)
            for _ in range(self._chance.randrange(len(options.pages))):
                yield from self._press(Action.DOWN)

    def rewind(self) -> Antic:
        self._game.settings.assists = replace(self._game.settings.assists, rewind=True)
        yield from self.board("Ride")
        yield from self._press(Action.RIGHT, 40)
        yield from self._press(Action.REWIND, 15)

    def come_to_grief(self) -> Antic:
        """By running straight on, along the endless train."""
        yield from self.choose("Endless", "Today's train")
        if isinstance(scene := self._stage.top, PlayScene):
            self._typist.hold({self._typist.key_for("RIGHT")})
            yield from wait(LONGEST_RIDE, until=lambda: scene.card)
            self._typist.hold(set())

    def watch_a_win(self) -> Antic:
        yield from self.board("Ride")
        yield from self.ride_well()
        yield from self.choose("Watch it")

    def see_the_ending(self) -> Antic:
        yield from self.board("Ride", train=len(level_catalog.campaign()) - 1)
        yield from self.ride_well()
        yield from self.choose("Journey's end")
        while isinstance(self._stage.top, CutsceneScene):
            yield from wait(self._chance.randint(1, seconds(5)))
            yield from self._press(Action.CONFIRM)

    def ride_well(self) -> Antic:
        """Types out the train's proof, which holds only with no assists."""
        scene = self._stage.top
        if not isinstance(scene, PlayScene):
            return
        if (proof := level_catalog.load_proof(scene.attempt.ticket.train)) is None:
            return
        self._game.settings.assists = UNASSISTED
        yield from self._press(Action.RETRY)
        for _ in range(2 * proof.ticks):  # the world stands still for a moment at every blow
            tick = scene.attempt.world.tick
            if scene.card or self._stage.top is not scene or tick >= proof.ticks:
                break
            self._typist.hold({self._typist.key_for(held.name) for held in proof.inputs[tick][0]})
            yield
        self._typist.hold(set())
        yield from wait(CEREMONY)


def wait(frames: int, until: Callable[[], object] = lambda: False) -> Antic:
    for _ in range(frames):
        if until():
            return
        yield


def _words_of(menu: Menu) -> list[str]:
    return [choice.text for choice in menu.choices]
