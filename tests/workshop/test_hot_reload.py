import pytest

from monorail.workshop import hot_reload
from monorail.workshop.hot_reload import LevelWatcher

HALF_A_SECOND = 30  # ticks


class Poller:
    """Polls a watcher once a tick, by a clock of its own."""

    def __init__(self, path):
        self._tick = 0
        self.watcher = LevelWatcher(path, lambda: self._tick / 60)

    def readings(self):
        found = []
        for _ in range(HALF_A_SECOND):
            self._tick += 1
            found.append(self.watcher.poll())
        return [reading for reading in found if reading]


def retitled(path, title):
    return path.read_bytes().replace(b"My first train", title)


def test_nothing_is_read_again_until_something_is_saved(starter):
    poller = Poller(starter)
    assert poller.watcher.reading.train.level.title == "My first train"
    assert poller.readings() == []


def test_a_save_of_the_same_size_gives_one_reading(starter):
    poller = Poller(starter)
    starter.write_bytes(retitled(starter, b"My other train"))
    (reading,) = poller.readings()
    assert reading.train.level.title == "My other train"
    assert poller.watcher.reading is reading


@pytest.mark.parametrize("name", ["train.tmx", "tilesets/things.tsx", "tilesets/cars.png"])
def test_a_file_that_goes_is_an_error_until_it_is_back(starter, name):
    poller, path = Poller(starter), starter.parent / name
    aside = path.rename(path.with_suffix(".saving"))
    (broken,) = poller.readings()
    aside.rename(path)
    (restored,) = poller.readings()
    assert (broken.train, restored.problems) == (None, ())


def test_a_half_written_save_is_read_again_when_it_is_whole(starter):
    poller, whole = Poller(starter), starter.read_bytes()
    starter.write_bytes(whole[:900])
    assert poller.readings()[0].train is None
    starter.write_bytes(whole)
    assert poller.readings()[0].train


def test_a_save_made_during_a_reading_is_not_lost(starter, monkeypatch):
    inspect = hot_reload.inspect_level

    def inspect_then_save(path):
        reading = inspect(path)
        monkeypatch.undo()
        starter.write_bytes(retitled(starter, b"Later"))
        return reading

    monkeypatch.setattr(hot_reload, "inspect_level", inspect_then_save)
    assert Poller(starter).readings()[0].train.level.title == "Later"
