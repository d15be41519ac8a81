"""A scene that logs every call that it gets."""

from monorail.shell import Scene


class LoggingScene(Scene):
    def __init__(self, name, log):
        self.name, self.log = name, log

    def update(self, input):
        self._record("tick")

    def draw(self, canvas, interpolation):
        self._record(f"draw {interpolation}")

    def on_enter(self):
        self._record("entered")

    def on_interrupt(self):
        self._record("interrupted")

    def on_file_drop(self, path):
        self._record(f"dropped {path.name}")

    def on_close(self):
        self._record("closed")

    def _record(self, what):
        self.log.append(f"{self.name} {what}")
