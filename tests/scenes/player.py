"""A simulated player, who drives the real scenes with virtual keys, pads and a mouse."""

import pygame

from monorail.audio.mixer import Mixer
from monorail.folders import CAMPAIGN
from monorail.gfx import images
from monorail.packs import load_pack
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.open_file import open_file
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.pack_story import PackStory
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


class RecordingMixer(Mixer):
    """The real mixer, with a record of what it was asked to play."""

    def __init__(self):
        super().__init__()
        self.sounds, self.tune = [], None

    def play(self, name, **how):
        self.sounds.append(name)
        super().play(name, **how)

    def play_music(self, tune):
        self.tune = tune
        super().play_music(tune)


class Player:
    def __init__(self):
        self.devices, self.mixer, self.pad = VirtualDevices(), RecordingMixer(), None
        self.restart_game()
        self._canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))

    def restart_game(self):
        self.scenes = SceneStack()
        self.game = GameContext(self.scenes, self.devices.controls, self.mixer, open_file)

    def close(self):
        self.scenes.clear()
        self.mixer.close()
        self.devices.close()

    @property
    def scene(self):
        return self.scenes.top

    @property
    def world(self):
        return self.scene.attempt.world

    @property
    def menu(self):
        return (getattr(self.scene, "card", None) or self.scene).menu

    @property
    def choices(self):
        return [choice.text for choice in self.menu.choices]

    def plug_in_pad(self):
        self.pad = self.devices.plug()

    def open_title(self):
        self.scenes.push(TitleScene(self.game))

    def open_extras(self):
        self.open_title()
        self.tap("down")
        self.choose("Extras")

    def open_ending(self, players, medals_won, medals_offered):
        """That of the game's own campaign, whatever stands in for its trains."""
        self.game.controls.seats.set_players(players)
        medals = [number < medals_won for number in range(medals_offered)]
        self.scenes.push(PackStory(self.game, load_pack(CAMPAIGN)).ending(medals))

    def play(self, path, watcher=None, **options):
        self.scenes.push(PlayScene(self.game, RideOptions(load_train(path), **options), watcher))
        self.wait()

    def press(self, *names):
        for name in names:
            self.pad.press(PAD_BUTTONS[name]) if self.pad else self.devices.press(KEYS[name])

    def release(self, *names):
        for name in names:
            self.pad.release(PAD_BUTTONS[name]) if self.pad else self.devices.release(KEYS[name])

    def tap(self, *names):
        for name in names:
            self.press(name)
            self.wait()
            self.release(name)
            self.wait()

    def wait(self, ticks=1):
        for _ in range(ticks):
            for event in pygame.event.get():
                self.devices.controls.handle_event(event)
                if event.type in INTERRUPTIONS:
                    self.scene.on_interrupt()
                elif event.type == pygame.WINDOWFOCUSGAINED:
                    self.scene.on_focus()
            self.scenes.update(self.devices.controls.read())

    def wait_until(self, done, limit=1500):
        """Returns how many ticks it took."""
        for ticks in range(limit):
            if done():
                return ticks
            self.wait()
        raise AssertionError(f"still waiting on {self.scene} after {limit} ticks")

    def wait_for(self, kind, limit=1500):
        return self.wait_until(lambda: isinstance(self.scene, kind), limit)

    def wait_for_install(self):
        self.draw()
        notice = self.scene
        notice.outcome.exception(timeout=60)
        self.draw()
        self.wait_until(lambda: self.scene is not notice)

    def hold_until(self, name, done):
        self.press(name)
        self.wait_until(done)
        self.release(name)

    def ride_to_the_end(self, name="right"):
        """Hold a button until the ride is over, then wait until its card accepts input."""
        self.hold_until(name, lambda: self.world.outcome)
        self.wait_until(lambda: self.scene.card.age > 0)

    def wait_for_medals(self):
        self.wait(170)

    def choose(self, text):
        assert text in self.choices
        self.wait()
        while self.menu.choice.text != text:
            self.tap("right")
        self.tap("confirm")

    def click(self, position, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=position, button=button))
        self.wait()
        self.draw()

    def click_on(self, text):
        self.draw()
        self.click(self.menu.boxes[self.choices.index(text)].center)

    def open_options(self, page, row=None):
        """From the title screen or a ride, and down to a row of a page."""
        self.tap("pause" if isinstance(self.scene, PlayScene) else "down")
        self.choose("Options")
        while self.scene.page.title() != page:
            self.tap("down")
        self.tap("confirm")
        if row:
            self.select_row(row)

    def select_row(self, row):
        names = [each.name for each in self.scene.page.rows()]
        for _ in range(names.index(row) - self.scene.row_cursor.index):
            self.tap("down")

    def draw(self):
        self.scenes.draw(self._canvas, 1)
        return self._canvas

    def screenshot(self):
        return pygame.image.tobytes(self.draw(), "RGB")
