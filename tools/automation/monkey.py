"""Monkey testing: seeded random keys, clicks, gamepads, window events and dropped files."""

import random
from collections.abc import Callable
from pathlib import Path

import pygame

from monorail import folders
from monorail.profile import level_catalog
from monorail.runs.replay.storage import proof_path
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.scene import PlayScene
from tools.automation.scenarios import ActionKeyboard, Scenarios
from tools.automation.scripts import Script, wait
from tools.automation.virtual_pad import VirtualPad

BUTTONS = ["LEFT", "RIGHT", "UP", "DOWN", "JUMP", "SHOOT"]
EVERY_KEY = [code for name, code in vars(pygame).items() if name.startswith("KSCAN_")]
WINDOW_SIZES = [(640, 360), (641, 479), (900, 400), (1280, 800), (1720, 720)]
VENDORS = [0, 0x045E, 0x054C, 0x057E]  # unknown, Microsoft, Sony, Nintendo
ROUND_LENGTHS = [5, 15, 30, 100]  # random inputs after a scenario
MAX_PADS, PAD_BUTTONS = 3, 15
FOCUS_EVENT_PAIRS = [
    (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
]


class Monkey:
    def __init__(self, rng: random.Random, game: GameContext, window: pygame.Window) -> None:
        self._rng, self._scenes, self._window = rng, game.scenes, window
        self._pads: list[VirtualPad] = []
        self._keyboard = ActionKeyboard(game)
        self._hold = self._keyboard.hold
        self.scenarios = Scenarios(rng, game, self._keyboard, self._pads)

    def script(self) -> Script:
        """For ever: a scenario from the title, then random inputs on the screen that it reached."""
        title, scenarios = self._scenes.top, self.scenarios.all()
        while True:
            for scenario in self._rng.sample(scenarios, len(scenarios)):
                yield from scenario()
                for _ in range(self._rng.choice(ROUND_LENGTHS)):
                    yield from self._random_input()
                while self._scenes.top is not title:
                    self._scenes.pop()

    def unplug_everything(self) -> None:
        while self._pads:
            self._pads.pop().unplug()

    def _random_input(self) -> Script:
        weights: dict[Callable[[], Script], float] = {
            self._tap_a_menu_key: 60,
            self._use_a_pad: 14,
            self._click: 10,
            self._mash: 3,
            self._plug_or_unplug: 3,
            self._resize: 1,
            self._lose_focus: 1,
            self._drop_a_file: 1,
            self._idle: 0.5,
        }
        scene = self._scenes.top
        if isinstance(scene, PlayScene) and not scene.card:
            weights |= {self._run_forward: 6, self.scenarios.play_the_proof: 0.1}
        return self._rng.choices(list(weights), list(weights.values()))[0]()

    def _game_keys(self) -> list[int]:
        return [self._keyboard.key_for(button) for button in BUTTONS]

    def _menu_keys(self) -> list[int]:
        return [*self._game_keys(), pygame.KSCAN_RETURN, pygame.KSCAN_ESCAPE]

    def _tap_a_menu_key(self) -> Script:
        yield from self._tap(self._rng.choice(self._menu_keys()))

    def _mash(self) -> Script:
        for _ in range(self._rng.randint(1, 8)):
            self._hold(*self._rng.sample(EVERY_KEY, 6))
            yield from self._wait_up_to(4)
        self._hold()

    def _run_forward(self) -> Script:
        for _ in range(self._rng.randint(2, 25)):
            self._hold(self._keyboard.key_for("RIGHT"), *self._rng.sample(self._game_keys(), 2))
            yield from self._wait_up_to(24)
        self._hold()

    def _use_a_pad(self) -> Script:
        if self._pads:
            pad, button = self._rng.choice(self._pads), self._rng.randrange(PAD_BUTTONS)
            pad.stick(self._rng.uniform(-1, 1), self._rng.uniform(-1, 1))
            pad.press(button)
            yield from self._wait_up_to(6)
            pad.release(button)
            pad.stick(0, 0)
        yield

    def _plug_or_unplug(self) -> Script:
        rng = self._rng
        if rng.randrange(MAX_PADS) < len(self._pads):
            pad = self._pads.pop(rng.randrange(len(self._pads)))
            pad.press(rng.randrange(PAD_BUTTONS))
            pad.unplug()
        else:
            mapped, vendor = rng.random() < 0.6, rng.choice(VENDORS)
            self._pads.append(VirtualPad(mapped=mapped, buttons=PAD_BUTTONS, vendor=vendor))
        yield

    def _click(self) -> Script:
        rng = self._rng
        place = tuple(rng.randint(-8, side + 8) for side in self._window.size)
        button = rng.choice([pygame.BUTTON_LEFT] * 3 + [pygame.BUTTON_RIGHT])
        _post(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0))
        if rng.random() < 0.3:
            _post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-1, 1]), flipped=False)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            _post(kind, pos=place, button=button)
            yield from self._wait_up_to(2)

    def _resize(self) -> Script:
        """It ends at the smallest size, where a frame costs least."""
        if self._rng.random() < 0.3:
            yield from self._tap(pygame.KSCAN_F11)
            yield from self._tap(pygame.KSCAN_F11)
        for size in (self._rng.choice(WINDOW_SIZES), WINDOW_SIZES[0]):
            self._window.size = size
            yield from self._wait_up_to(6)

    def _lose_focus(self) -> Script:
        self._hold(self._rng.choice(self._menu_keys()))
        for kind in self._rng.choice(FOCUS_EVENT_PAIRS):
            _post(kind)
            yield from self._wait_up_to(4)
        self._hold()

    def _drop_a_file(self) -> Script:
        level = self._rng.choice(level_catalog.campaign())
        bad_files = [Path(__file__), folders.ASSETS, folders.home() / "absent.replay"]
        bad_files.append(folders.home() / "absent.zip")
        files = [level, proof_path(level), *sorted((folders.LEVELS / "samples").glob("*"))]
        _post(pygame.DROPFILE, file=str(self._rng.choice(files + bad_files)))
        yield

    def _idle(self) -> Script:
        yield from self._wait_up_to(300)

    def _tap(self, key: int) -> Script:
        for keys in ([key], []):
            self._hold(*keys)
            yield from self._wait_up_to(3)

    def _wait_up_to(self, max_frames: int) -> Script:
        yield from wait(self._rng.randint(1, max_frames))


def _post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.Event(kind, details))
