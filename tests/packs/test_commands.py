import json
import shutil

import pytest

from monorail import folders
from monorail.cli import main
from monorail.packs import load_pack
from monorail.profile.level_catalog import campaign
from monorail.runs.replay.level_lookup import MAX_LEVELS_PER_FOLDER
from monorail.tiled import load_level, read_train
from monorail.workshop.new_project import new_train
from tests.packs.sample_packs import MANIFEST, files_in, moon_pack, write_zip
from tests.scenes.sample_levels import flatcar, prove


@pytest.fixture(params=["folder", "zip"])
def send(request, tmp_path):
    """Gives a pack's folder in each of its two forms."""
    if request.param == "folder":
        return str
    return lambda folder: str(write_zip(tmp_path / "sent.zip", files_in(folder)))


@pytest.fixture
def folder(tmp_path):
    return moon_pack(tmp_path / "moon")


def test_check_goes_through_every_train_and_names_files_as_they_were_sent(folder, send, capsys):
    assert main(["check", send(folder)]) == 0
    assert capsys.readouterr().out.count("no problems") == 3
    (folder / "craters" / "tiles.png").unlink()
    assert main(["check", "--json", sent := send(folder)]) == 1
    levels = json.loads(capsys.readouterr().out)["levels"]
    assert [level["errors"] for level in levels] == [0, 0, 1]
    (problem,) = levels[2]["problems"]
    assert problem["file"].startswith(sent)
    assert sent in problem["cause"]


def test_prove_passes_only_if_every_train_is_won(folder, send, capsys):
    assert main(["prove", send(folder)]) == 0
    assert capsys.readouterr().out.endswith("Every train is won.\n")
    flatcar(time=0.1).save(folder, "launch.tmx")
    assert main(["prove", send(folder)]) == 1
    said = capsys.readouterr().out
    assert said.count("Route found") == 1
    assert said.endswith("No route was found on launch.tmx.\n")


@pytest.mark.parametrize("command", ["play", "check", "prove"])
def test_a_missing_train_stops_each_command_with_its_name(folder, send, capsys, command):
    (folder / "craters" / "landing.tmx").unlink()
    assert main([command, send(folder)]) == 1
    assert '"landing.tmx" is missing' in "".join(capsys.readouterr())


@pytest.mark.parametrize("words", ["play --car 1", "prove --out a.replay"])
def test_an_option_for_one_train_is_wrong_usage(folder, capsys, words):
    with pytest.raises(SystemExit, match="2"):
        main([*words.split(), str(folder)])
    assert "is for one train" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "said"), [("moon", "is a folder"), ("none.zip", "is missing")])
def test_install_needs_a_zip(folder, capsys, name, said):
    assert main(["install", str(folder.with_name(name))]) == 1
    assert said in capsys.readouterr().err


def titles(folder):
    return [load_level(path).title for path in load_pack(folder).trains]


def test_add_lists_a_playable_train_last_and_keeps_the_designers_comments(tmp_path):
    folder = new_train(tmp_path / "to-the-moon").parent
    before = (folder / "pack.toml").read_text(encoding="utf-8").splitlines()
    for name in ("Zoë's run", "craters\\soft-landing.tmx"):
        assert main(["add", str(folder), name]) == 0
    after = (folder / "pack.toml").read_text(encoding="utf-8").splitlines()
    assert [line for line in after if line in before] == before
    assert titles(folder) == ["My first train", "Zoë's Run", "Soft Landing"]
    assert 'source="../tilesets/cars.tsx"' in (folder / "craters" / "soft-landing.tmx").read_text()
    assert main(["check", str(folder)]) == 0


def test_two_new_projects_of_one_name_are_different_packs(tmp_path):
    first, second = (load_pack(new_train(tmp_path / n / "to-the-moon").parent) for n in "ab")
    assert first.title == second.title == "To The Moon"
    assert first.key != second.key


@pytest.mark.parametrize("manifest", [None, "format = 1\rTitle = “A”\r", MANIFEST])
def test_add_to_a_folder_made_by_hand_keeps_its_trains_and_brings_the_kit(folder, manifest):
    (folder / "pack.toml").write_bytes((manifest or "").encode("utf-16"))
    if manifest is None:
        (folder / "pack.toml").unlink()
    assert main(["add", str(folder), "home"]) == 0
    assert titles(folder) == ["Launch", *["Landing"] * (manifest == MANIFEST), "Home"]
    assert (folder / "tilesets" / "cars.tsx").is_file()


def test_add_lists_a_map_that_is_there_already_as_it_is(folder):
    flatcar(title="Draft").save(folder, "draft.tmx")
    assert main(["add", str(folder), "draft"]) == 0
    assert titles(folder)[-1] == "Draft"


@pytest.mark.parametrize("name", ["LAUNCH", "", "../out", "/out", "nul", "a?", ".a", "tiles.png/a"])
def test_add_refuses_a_bad_name_and_changes_nothing(folder, tmp_path, capsys, name):
    before = files_in(tmp_path)
    assert main(["add", str(folder), name]) == 1
    assert capsys.readouterr().err
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("forgot.tmx", "list it in pack.toml"),
        ("assets/sound/shoot.wav", "A replacement goes in assets/sprites, sounds"),
        ("shoot.wav", "Nothing uses it"),
        ("assets/sounds/shoot.m4a", "cannot play it"),
        ("sprites/hero.png", "Nothing uses it"),
        ("assets/scenery/moon/sky.png", "Nothing uses it"),
        ("assets/sprites/hero.aseprite", "pack.toml: no problems"),
        ("screenshot.png", "pack.toml: no problems"),
    ],
)
def test_check_warns_of_a_map_or_an_asset_that_would_be_left_out(folder, capsys, name, said):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).touch()
    assert main(["check", str(folder)]) == 0
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "warnings"), [("intro", 1), ("scenes/end", 1), ("end.txt", 1), ("Go.", 0), ("Hi", 0)]
)
def test_check_warns_of_a_card_whose_words_are_a_files_name(folder, capsys, words, warnings):
    (folder / "intro.toml").touch()
    (folder / "pack.toml").write_text(f'{MANIFEST}opening = "{words}"')
    assert main(["check", str(folder)]) == 0
    assert capsys.readouterr().out.count("must end in .toml") == warnings


def test_an_error_in_a_train_that_a_scene_uses_is_listed_once(folder, capsys):
    actors = "".join(f'actor.{name}.train = "launch.tmx"\n' for name in "ab")
    (folder / "intro.toml").write_text(f"format = 1\n[[shot]]\n{actors}")
    (folder / "pack.toml").write_text(f'{MANIFEST}opening = "intro.toml"')
    flatcar(par="soon").save(folder, "launch.tmx")
    assert main(["check", str(folder)]) == 1
    said = capsys.readouterr().out
    assert said.count("soon") == said.count("has errors") == 1


def test_a_replay_finds_its_train_in_a_zip_beside_it_or_among_many_maps(
    folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(folders, "CAMPAIGN", tmp_path / "campaign")  # or each train is loaded
    prove(folder / "launch.tmx")
    replay = (folder / "launch.replay").rename(tmp_path / "run.replay")
    path = write_zip(tmp_path / "moon.zip", files_in(folder))
    shutil.rmtree(folder)
    assert main(["replay", str(replay), "--verify"]) == 0
    assert main(["install", str(path)]) == 0
    path.unlink()
    for number in range(MAX_LEVELS_PER_FOLDER):
        (folders.own_levels() / f"{number}.tmx").touch()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_copy_adds_a_campaign_train_that_names_the_projects_own_tilesets(tmp_path):
    folder, original = new_train(tmp_path / "mine").parent, campaign()[0]
    assert main(["copy", str(folder), f"trains/{original.stem}", "old/west"]) == 0
    reading = read_train(load_pack(folder).trains[-1])
    assert reading.train.level.identity == read_train(original).train.level.identity
    assert folder / "tilesets" / "cars.tsx" in reading.files
