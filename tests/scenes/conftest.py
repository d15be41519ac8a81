from contextlib import closing

import pytest

from monorail import folders
from monorail.gfx.fonts import Font
from monorail.tiled import stock_assets
from tests.scenes import sample_levels
from tests.scenes.player import Player


@pytest.fixture(autouse=True)
def campaign(tmp_path, monkeypatch):
    """Three short trains and an endless library, in place of the game's own."""
    levels = tmp_path.resolve() / "levels"
    stock = stock_assets._stock_folders()  # the game's own scenes are acted on its real trains
    monkeypatch.setattr(stock_assets, "_stock_folders", lambda: stock)
    monkeypatch.setattr(folders, "LEVELS", levels)
    monkeypatch.setattr(folders, "CAMPAIGN", levels / "campaign")
    sample_levels.library().save(levels / "endless", "library.tmx")
    folders.CAMPAIGN.mkdir()
    (folders.CAMPAIGN / "pack.toml").write_text('format = 1\ntitle = "Monorail"\ncredits = true\n')
    return [
        sample_levels.flatcar(title=title, intro="All aboard.", par=2).save(
            folders.CAMPAIGN, f"{n}.tmx"
        )
        for n, title in enumerate(("First", "Second", "Third"), 1)
    ]


@pytest.fixture
def player(home):
    with closing(Player()) as player:
        yield player


@pytest.fixture(params=["keys", "pad"])
def any_player(request, player):
    """The player, once at the keyboard and once with a pad."""
    if request.param == "pad":
        player.plug_in_pad()
    return player


@pytest.fixture
def shown(player, monkeypatch):
    """A function that returns the lines of text on screen."""
    lines, draw = [], Font.draw

    def record(font, canvas, text, *args, **options):
        lines.append(text)
        draw(font, canvas, text, *args, **options)

    def read():
        lines.clear()
        player.draw()
        return lines.copy()

    monkeypatch.setattr(Font, "draw", record)
    return read
