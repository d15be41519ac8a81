"""The base of both games' test drivers."""

from tests.scenes.player import Player


class LoungeDriver(Player):
    """Tests name choices in English, and `translate` gives the text to look for on screen."""

    def __init__(self, translate=str):
        super().__init__()
        self.translate = translate

    def choose(self, text):
        super().choose(self.translate(text))
