"""No test opens a window, makes a sound or touches the player's files unless it asks to."""

import gc
import os
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from xdist.scheduler import LoadFileScheduling

from monorail.audio import samples

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# A dummy window never has the focus, and SDL would keep pad events from it.
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

settings.register_profile("quick", max_examples=40, derandomize=True, database=None, deadline=None)
settings.load_profile("quick")


gc.set_threshold(50_000)  # at Python's 700, a search spends a fifth of its time on collections

# Hundreds of tests start a mixer, which decodes every sound. The key is the file's content.
samples.decode_sound = cache(samples.decode_sound)


class CampaignTogether(LoadFileScheduling):
    """One worker runs all of tests/campaign, whose files share each playing of a proof."""

    def _split_scope(self, nodeid):
        return "campaign" if nodeid.startswith("tests/campaign/") else super()._split_scope(nodeid)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests of sound and of real windows mostly wait."""
    return (yield) + 1


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return CampaignTogether(config, log) if config.getvalue("dist") == "loadfile" else None


def pytest_collection_finish():
    """As the game does at its launch, or each ride's collection would search all of pytest."""
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def _freeze_what_earlier_modules_cached():
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def homes(tmp_path_factory):
    """Holds each test's home. `mktemp` would list all the earlier ones to number the next."""
    os.environ["MONORAIL_HOME"] = str(tmp_path_factory.mktemp("home"))  # for shared fixtures
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """The per-user folder, empty for each test."""
    folder = Path(tempfile.mkdtemp(prefix="home", dir=homes))
    monkeypatch.setenv("MONORAIL_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opened_urls(monkeypatch):
    """The folders that the game has asked a file manager to show. None is really opened."""
    urls = []
    monkeypatch.setattr("monorail.shell.file_manager.open_url", lambda url: not urls.append(url))
    return urls
