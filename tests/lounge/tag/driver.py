"""Plays Tag's screens through the real controls, on a source that can be made slow or broken."""

import threading
from concurrent.futures import wait

import pygame

from monorail.lounge.tag.page_source import Link, Page, PageSourceError
from monorail.lounge.tag.widgets import onscreen_keyboard
from tests.lounge.driver import LoungeDriver

SIDINGS = [f"Siding {number}" for number in range(3000)]
LINKS = {
    "Depot": [*SIDINGS, "Wazd", "Café", "Buffer"],
    "Yard": ["Signal box", "Shed", "Bridge"],
    "Wazd": ["Yard"],
    "Buffer": [],
}


class FakeSource:
    name, error, random_title = "Fake", "Kaput.", "Yard"

    def __init__(self):
        self.opened, self.threads, self.missing = [], set(), set()
        self.responding = threading.Event()
        self.responding.set()

    def open(self, address=None):
        self.opened.append(address)
        self._serve("open")
        return self

    def page(self, title):
        self._serve(title)
        links = LINKS.get(title, ["Shed", "Bridge", "Yard"])
        return Page(title, f"{title}: Shed.", tuple(Link(each, each) for each in links))

    def search(self, words):
        self._serve(words)
        return [title for title in LINKS if words in title.lower()]

    def random_titles(self, count):
        self._serve("random")
        return [self.random_title]

    def _serve(self, request):
        self.threads.add(threading.current_thread())
        assert self.responding.wait(5)
        if request in self.missing:
            raise PageSourceError(self.error)


class TagDriver(LoungeDriver):
    def settle(self):
        """Waits until tasks are done and any card has dropped."""
        while self.scene.task or (self.scene.card and self.scene.card.age < 1):
            if self.scene.task:
                assert wait([self.scene.task.future], 5).done
            self.wait()

    def do(self, *names):
        for name in names:
            self.tap(name)
            self.settle()

    def answer(self, text):
        self.choose(text)
        self.settle()

    def set(self, name, way="right"):
        while self.scene.rows[self.scene.cursor.index].name != self.translate(name):
            self.tap("down")
        self.do(way)

    def type(self, text):
        """As SDL reports it: the key, and then its letter."""
        for letter in text:
            self.devices.tap(getattr(pygame, f"KSCAN_{letter.upper()}", pygame.KSCAN_PERIOD))
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.wait()

    def spell(self, text):
        """On the on-screen keyboard."""
        for letter in text:
            row = next(keys for keys in onscreen_keyboard.GRID if letter in keys)
            while self.scene.keyboard.key not in row:
                self.tap("down")
            while self.scene.keyboard.key != letter:
                self.tap("right")
            self.tap("confirm")

    def search(self, words):
        self.do("shoot")
        self.spell(words) if self.pad else self.type(words)
        self.do("pause" if self.pad else "confirm")

    def pick(self, words):
        self.search(words)
        self.do("confirm")

    def begin(self, start="depot"):
        """Against the computer, which starts in the Yard."""
        self.do("confirm")
        self.pick(start)
        self.answer("Set off")

    def trail(self, player=0):
        return self.scene.match.trail(player)

    def play_until(self, done):
        for _ in range(600):
            if done():
                return
            self.wait()
            self.settle()
        raise AssertionError(self.scene.status)
