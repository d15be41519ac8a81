import numpy as np
import pytest

from monorail.cli import main
from monorail.packs.archive import opened
from monorail.tiled import read_train
from monorail.workshop.hot_reload import LevelWatcher
from tests.packs.assets.sample_assets import beep, frames, picture, scenery, sheet, train_of, write
from tests.packs.sample_packs import files_in, moon_pack
from tests.scenes.sample_levels import with_things


def test_what_copy_writes_is_used_as_it_is_with_no_warning(tmp_path, capsys):
    folder = str(train_of(tmp_path).path.parent)
    for words in ("sprites/hero", "sprites/gunman.png robot", "scenery/storm", "Sounds\\jump"):
        assert main(["copy", folder, *words.split()]) == 0
    assert main(["copy", folder, "music/title", "waltz"]) == 0
    train = train_of(tmp_path, ("gunman", 99, {"sheet": "robot"}), scenery="storm", music="waltz")
    assert {"sprites/hero.png", "sprites/robot.png", "sounds/jump"} < train.art.assets.files.keys()
    assert "scenery/storm/scenery.json" in train.art.assets.files
    assert main(["check", folder]) == 0
    assert "warning" not in capsys.readouterr().out


def test_copy_alone_lists_the_stock(capsys):
    assert main(["copy"]) == 0
    assert {"sprites/", "hero", "scenery/", "snow", "jump"} < set(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("hero", "did you mean sprites/hero?"),
        ("../../main.py", "no such asset"),
        ("sprites/hero ../hero", "a plain name"),
        ("scenery/snow nul", "a plain name"),
        ("sprites/gunman robot", "robot.json already exists"),
    ],
)
def test_copy_refuses_a_mistake_and_writes_nothing(tmp_path, capsys, words, said):
    write(moon_pack(tmp_path) / "assets" / "sprites" / "robot.json", "mine")
    before = files_in(tmp_path)
    assert main(["copy", str(tmp_path), *words.split()]) == 1
    assert said in capsys.readouterr().err
    assert files_in(tmp_path) == before


def test_check_names_a_misspelt_replacement_and_lists_a_shared_problem_once(tmp_path, capsys):
    beep(moon_pack(tmp_path) / "assets" / "sounds" / "shooot.wav")
    sheet(tmp_path / "assets" / "sprites" / "hero.png", {"idle": 1})
    assert main(["check", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert said.count("did you mean shoot?") == said.count("hero.png") == 1


def test_a_zip_carries_every_asset_from_inside_and_outside_the_pack(tmp_path):
    folder = tmp_path / "work" / "pack"
    scenery(tmp_path / "common" / "moon")
    sheet(tmp_path / "common" / "robot.png", {"idle": 1})
    write(tmp_path / "common" / "robot.toml", 'sounds.bad_guy_down = "../far/fizz.wav"')
    beep(tmp_path / "far" / "fizz.wav")
    beep(folder / "assets" / "sounds" / "jump.ogg")
    picture(tmp_path / "cover.png", (9, 9))
    robot = "gunman", 200, {"sheet": "../../common/robot"}
    path = with_things(robot, scenery="../../common/moon").save(folder)
    write(folder / "pack.toml", 'format = 1\ntitle = "Moon"\npicture = "../../cover.png"')
    wanted = read_train(path).train
    assert main(["pack", str(folder), str(tmp_path / "out.zip")]) == 0
    with opened(tmp_path / "out.zip") as sent:
        train = read_train(sent.trains[0], sent.scope).train
        assert (sent.folder / sent.manifest.picture).is_file()
        assert np.array_equal(frames(train), frames(wanted))
    assert len(train.art.assets.files) == len(wanted.art.assets.files)


def test_a_new_or_a_changed_asset_reloads_the_train(tmp_path):
    clock = iter(range(99))
    watcher = LevelWatcher(train_of(tmp_path).path, lambda: next(clock))
    for name in ("jump", "land", "land"):
        beep(tmp_path / "assets" / "sounds" / f"{name}.wav", seconds=0.01 * next(clock) + 0.01)
        reading = watcher.poll() or watcher.poll()
        assert f"sounds/{name}" in reading.train.art.assets.files
