"""No test opens a window, makes a sound or touches the player's files unless it asks to."""

import gc
import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# A dummy window never has the focus, and SDL would keep pad events from it.
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

settings.register_profile("quick", max_examples=40, derandomize=True, database=None, deadline=None)
settings.load_profile("quick")


def pytest_collection_finish():
    """As the game does at its launch, or each ride's collection would search all of pytest."""
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def _freeze_what_earlier_modules_cached():
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    os.environ["MONORAIL_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The per-user folder, empty for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MONORAIL_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opened_urls(monkeypatch):
    """The folders that the game has asked a file manager to show. None is really opened."""
    urls = []
    monkeypatch.setattr("monorail.shell.file_manager.open_url", lambda url: not urls.append(url))
    return urls
