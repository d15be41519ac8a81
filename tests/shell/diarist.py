"""A scene that writes down all that happens to it."""

from monorail.shell import Scene


class Diarist(Scene):
    def __init__(self, name, diary):
        self.name, self.diary = name, diary

    def update(self, input):
        self._note("tick")

    def draw(self, canvas, interpolation):
        self._note(f"draw {interpolation}")

    def on_enter(self):
        self._note("entered")

    def on_interrupt(self):
        self._note("interrupted")

    def on_file_drop(self, path):
        self._note(f"dropped {path.name}")

    def on_close(self):
        self._note("closed")

    def _note(self, what):
        self.diary.append(f"{self.name} {what}")
