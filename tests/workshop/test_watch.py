import pytest

from monorail.workshop import hot_reload as watching
from monorail.workshop.hot_reload import LevelWatcher

HALF_A_SECOND = 30  # ticks


class Designer:
    """Polls a watch once a tick, by a clock of its own."""

    def __init__(self, path):
        self._tick = 0
        self.watch = LevelWatcher(path, lambda: self._tick / 60)

    def readings(self):
        found = []
        for _ in range(HALF_A_SECOND):
            self._tick += 1
            found.append(self.watch.poll())
        return [reading for reading in found if reading]


def retitled(path, title):
    return path.read_bytes().replace(b"My first train", title)


def test_nothing_is_read_again_until_something_is_saved(starter):
    designer = Designer(starter)
    assert designer.watch.reading.train.level.title == "My first train"
    assert designer.readings() == []


def test_a_save_of_the_same_size_gives_one_reading(starter):
    designer = Designer(starter)
    starter.write_bytes(retitled(starter, b"My other train"))
    (reading,) = designer.readings()
    assert reading.train.level.title == "My other train"
    assert designer.watch.reading is reading


@pytest.mark.parametrize("name", ["train.tmx", "tilesets/things.tsx", "tilesets/cars.png"])
def test_a_file_that_goes_is_an_error_until_it_is_back(starter, name):
    designer, path = Designer(starter), starter.parent / name
    aside = path.rename(path.with_suffix(".saving"))
    (broken,) = designer.readings()
    aside.rename(path)
    (mended,) = designer.readings()
    assert (broken.train, mended.problems) == (None, ())


def test_a_half_written_save_is_read_again_when_it_is_whole(starter):
    designer, whole = Designer(starter), starter.read_bytes()
    starter.write_bytes(whole[:900])
    assert designer.readings()[0].train is None
    starter.write_bytes(whole)
    assert designer.readings()[0].train


def test_a_save_made_during_a_reading_is_not_lost(starter, monkeypatch):
    inspect = watching.inspect_level

    def inspect_then_save(path):
        reading = inspect(path)
        monkeypatch.undo()
        starter.write_bytes(retitled(starter, b"Later"))
        return reading

    monkeypatch.setattr(watching, "inspect_level", inspect_then_save)
    assert Designer(starter).readings()[0].train.level.title == "Later"
