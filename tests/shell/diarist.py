"""A scene that writes down all that happens to it."""

from monorail.shell import Scene


class Diarist(Scene):
    def __init__(self, name, diary):
        self.name, self.diary = name, diary

    def tick(self, input):
        self._note("tick")

    def draw(self, canvas, blend):
        self._note(f"draw {blend}")

    def entered(self):
        self._note("entered")

    def interrupted(self):
        self._note("interrupted")

    def dropped(self, path):
        self._note(f"dropped {path.name}")

    def closed(self):
        self._note("closed")

    def _note(self, what):
        self.diary.append(f"{self.name} {what}")
