"""A seeded monkey at the player's desk. Each antic is a generator that yields once a frame."""

import random
from collections.abc import Callable
from pathlib import Path

import pygame

from monorail import folders
from monorail.profile import level_catalog
from monorail.runs.replay.storage import proof_path
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.scene import PlayScene
from tools.automation.scenarios import Antic, Errands, Typist, wait
from tools.automation.virtual_pad import VirtualPad

BUTTONS = ["LEFT", "RIGHT", "UP", "DOWN", "JUMP", "SHOOT"]
EVERY_KEY = [code for name, code in vars(pygame).items() if name.startswith("KSCAN_")]
WINDOW_SIZES = [(640, 360), (641, 479), (900, 400), (1280, 800), (1720, 720)]
VENDORS = [0, 0x045E, 0x054C, 0x057E]  # nobody, Microsoft, Sony, Nintendo
OUTING_LENGTHS = [5, 15, 30, 100]  # in antics
MOST_PADS, PAD_BUTTONS = 3, 15
ABSENCES = [
    (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
]


class Monkey:
    def __init__(self, chance: random.Random, game: GameContext, window: pygame.Window) -> None:
        self._chance, self._stage, self._window = chance, game.scenes, window
        self._pads: list[VirtualPad] = []
        self._typist = Typist(game)
        self._hold = self._typist.hold
        self.errands = Errands(chance, game, self._typist)

    def antics(self) -> Antic:
        """Each outing is an errand from the title, and then mischief wherever that has led."""
        title, errands = self._stage.top, self.errands.every_one()
        while True:
            for errand in self._chance.sample(errands, len(errands)):
                yield from errand()
                for _ in range(self._chance.choice(OUTING_LENGTHS)):
                    yield from self._any_antic()
                while self._stage.top is not title:
                    self._stage.pop()

    def unplug_everything(self) -> None:
        while self._pads:
            self._pads.pop().unplug()

    def _any_antic(self) -> Antic:
        odds: dict[Callable[[], Antic], float] = {
            self._tap_a_menu_key: 60,
            self._work_a_pad: 14,
            self._click: 10,
            self._mash: 3,
            self._plug_or_unplug: 3,
            self._resize: 1,
            self._leave_the_window: 1,
            self._drop_a_file: 1,
            self._idle: 0.5,
        }
        scene = self._stage.top
        if isinstance(scene, PlayScene) and not scene.card:
            odds |= {self._charge: 6, self.errands.ride_well: 0.1}
        return self._chance.choices(list(odds), list(odds.values()))[0]()

    def _game_keys(self) -> list[int]:
        return [self._typist.key_for(button) for button in BUTTONS]

    def _menu_keys(self) -> list[int]:
        return [*self._game_keys(), pygame.KSCAN_RETURN, pygame.KSCAN_ESCAPE]

    def _tap_a_menu_key(self) -> Antic:
        yield from self._tap(self._chance.choice(self._menu_keys()))

    def _mash(self) -> Antic:
        for _ in range(self._chance.randint(1, 8)):
            self._hold(set(self._chance.sample(EVERY_KEY, 6)))
            yield from self._linger(4)
        self._hold(set())

    def _charge(self) -> Antic:
        for _ in range(self._chance.randint(2, 25)):
            self._hold({self._typist.key_for("RIGHT"), *self._chance.sample(self._game_keys(), 2)})
            yield from self._linger(24)
        self._hold(set())

    def _work_a_pad(self) -> Antic:
        if self._pads:
            pad, button = self._chance.choice(self._pads), self._chance.randrange(PAD_BUTTONS)
            pad.stick(self._chance.uniform(-1, 1), self._chance.uniform(-1, 1))
            pad.press(button)
            yield from self._linger(6)
            pad.release(button)
            pad.stick(0, 0)
        yield

    def _plug_or_unplug(self) -> Antic:
        chance = self._chance
        if chance.randrange(MOST_PADS) < len(self._pads):
            pad = self._pads.pop(chance.randrange(len(self._pads)))
            pad.press(chance.randrange(PAD_BUTTONS))
            pad.unplug()
        else:
            mapped, vendor = chance.random() < 0.6, chance.choice(VENDORS)
            self._pads.append(VirtualPad(mapped=mapped, buttons=PAD_BUTTONS, vendor=vendor))
        yield

    def _click(self) -> Antic:
        chance = self._chance
        place = tuple(chance.randint(-8, side + 8) for side in self._window.size)
        button = chance.choice([pygame.BUTTON_LEFT] * 3 + [pygame.BUTTON_RIGHT])
        _post(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0))
        if chance.random() < 0.3:
            _post(pygame.MOUSEWHEEL, x=0, y=chance.choice([-1, 1]), flipped=False)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            _post(kind, pos=place, button=button)
            yield from self._linger(2)

    def _resize(self) -> Antic:
        """It ends at the smallest size, where a frame costs least."""
        if self._chance.random() < 0.3:
            yield from self._tap(pygame.KSCAN_F11)
            yield from self._tap(pygame.KSCAN_F11)
        for size in (self._chance.choice(WINDOW_SIZES), WINDOW_SIZES[0]):
            self._window.size = size
            yield from self._linger(6)

    def _leave_the_window(self) -> Antic:
        self._hold({self._chance.choice(self._menu_keys())})
        for kind in self._chance.choice(ABSENCES):
            _post(kind)
            yield from self._linger(4)
        self._hold(set())

    def _drop_a_file(self) -> Antic:
        level = self._chance.choice(level_catalog.campaign())
        strays = [Path(__file__), folders.ASSETS, folders.home() / "absent.replay"]
        _post(pygame.DROPFILE, file=str(self._chance.choice([level, proof_path(level), *strays])))
        yield

    def _idle(self) -> Antic:
        yield from self._linger(300)

    def _tap(self, key: int) -> Antic:
        for keys in ({key}, set()):
            self._hold(keys)
            yield from self._linger(3)

    def _linger(self, most_frames: int) -> Antic:
        yield from wait(self._chance.randint(1, most_frames))


def _post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.Event(kind, details))
