"""Someone at the real game: its scenes on a stage, and a desk with keys or a pad."""

import pygame

from monorail.audio.mixer import Mixer
from monorail.gfx import images
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.open_file import open_file
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.shell import SceneStack
from monorail.tiled import load_train
from tests.controls.virtual_devices import VirtualDevices

KEYS = {
    "left": pygame.KSCAN_LEFT,
    "right": pygame.KSCAN_RIGHT,
    "up": pygame.KSCAN_UP,
    "down": pygame.KSCAN_DOWN,
    "jump": pygame.KSCAN_Z,
    "shoot": pygame.KSCAN_X,
    "confirm": pygame.KSCAN_RETURN,
    "back": pygame.KSCAN_ESCAPE,
    "pause": pygame.KSCAN_P,
    "retry": pygame.KSCAN_R,
    "rewind": pygame.KSCAN_C,
    "f3": pygame.KSCAN_F3,
    "f4": pygame.KSCAN_F4,
    "f6": pygame.KSCAN_F6,
}
PAD_BUTTONS = {
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "jump": pygame.CONTROLLER_BUTTON_A,
    "shoot": pygame.CONTROLLER_BUTTON_X,
    "confirm": pygame.CONTROLLER_BUTTON_A,
    "back": pygame.CONTROLLER_BUTTON_B,
    "pause": pygame.CONTROLLER_BUTTON_START,
    "retry": pygame.CONTROLLER_BUTTON_BACK,
    "rewind": pygame.CONTROLLER_BUTTON_Y,
}
INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED)


class Ears(Mixer):
    """The real speaker, with a note of what it was asked for."""

    def __init__(self):
        super().__init__()
        self.sounds, self.tune = [], None

    def play(self, name, **how):
        self.sounds.append(name)
        super().play(name, **how)

    def play_music(self, name):
        self.tune = name
        super().play_music(name)


class Player:
    def __init__(self):
        self.desk, self.ears, self.pad = VirtualDevices(), Ears(), None
        self.start_afresh()
        self._canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))

    def start_afresh(self):
        self.stage = SceneStack()
        self.game = GameContext(self.stage, self.desk.controls, self.ears, open_file)

    def close(self):
        self.stage.clear()
        self.ears.close()
        self.desk.close()

    @property
    def scene(self):
        return self.stage.top

    @property
    def world(self):
        return self.scene.attempt.world

    @property
    def menu(self):
        return (getattr(self.scene, "card", None) or self.scene).menu

    @property
    def choices(self):
        return [choice.text for choice in self.menu.choices]

    def take_a_pad(self):
        self.pad = self.desk.plug()

    def open_title(self):
        self.stage.push(TitleScene(self.game))

    def play(self, path, watch=None, **ticket):
        self.stage.push(PlayScene(self.game, RideOptions(load_train(path), **ticket), watch))
        self.wait()

    def press(self, *names):
        for name in names:
            self.pad.press(PAD_BUTTONS[name]) if self.pad else self.desk.press(KEYS[name])

    def release(self, *names):
        for name in names:
            self.pad.release(PAD_BUTTONS[name]) if self.pad else self.desk.release(KEYS[name])

    def tap(self, *names):
        for name in names:
            self.press(name)
            self.wait()
            self.release(name)
            self.wait()

    def wait(self, ticks=1):
        for _ in range(ticks):
            for event in pygame.event.get():
                self.desk.controls.handle_event(event)
                if event.type in INTERRUPTIONS:
                    self.scene.on_interrupt()
            self.stage.update(self.desk.controls.read())

    def wait_until(self, done, limit=1500):
        """Returns how many ticks it took."""
        for ticks in range(limit):
            if done():
                return ticks
            self.wait()
        raise AssertionError(f"still waiting on {self.scene} after {limit} ticks")

    def wait_for(self, kind, limit=1500):
        return self.wait_until(lambda: isinstance(self.scene, kind), limit)

    def hold_until(self, name, done):
        self.press(name)
        self.wait_until(done)
        self.release(name)

    def ride_to_the_end(self, name="right"):
        """Hold a button until the ride is over, then wait until its card takes orders."""
        self.hold_until(name, lambda: self.world.outcome)
        self.wait_until(lambda: self.scene.card.age > 0)

    def sit_through_the_medals(self):
        self.wait(170)

    def choose(self, text):
        assert text in self.choices
        self.wait()
        while self.menu.choice.text != text:
            self.tap("right")
        self.tap("confirm")

    def click(self, place, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=place, button=button))
        self.wait()
        self.look()

    def click_on(self, text):
        self.look()
        self.click(self.menu.boxes[self.choices.index(text)].center)

    def open_options(self, page, row=None):
        """From the title screen or a ride, and down to a row of a page."""
        self.tap("pause" if isinstance(self.scene, PlayScene) else "down")
        self.choose("Options")
        while self.scene.page != page:
            self.tap("down")
        self.tap("confirm")
        if row:
            self.go_to(row)

    def go_to(self, row):
        for _ in range([each.name for each in self.scene.rows].index(row) - self.scene.at):
            self.tap("down")

    def look(self):
        self.stage.draw(self._canvas, 1)
        return self._canvas

    def picture(self):
        return pygame.image.tobytes(self.look(), "RGB")
