"""A pack of format 1, as `pack` wrote it. Every later release must open it whole."""

from dataclasses import fields
from pathlib import Path

from monorail.cli import main
from monorail.packs.installation import install
from monorail.packs.manifest import Manifest
from monorail.profile.level_catalog import save_name
from monorail.tiled import read_train
from tests.packs.assets.sample_assets import frames, has_box

SAMPLE = Path(__file__).with_name("samples") / "pack-1.zip"


def test_it_has_no_problem_and_its_proofs_verify(capsys):
    assert main(["check", str(SAMPLE)]) == 0
    assert capsys.readouterr().out.count("no problems") == 4
    for train in install(SAMPLE).pack.trains:
        assert main(["replay", str(train.with_suffix(".replay")), "--verify"]) == 0


def test_every_key_is_read():
    manifest, plain = install(SAMPLE).pack.manifest, Manifest(0, "")
    assert (manifest.title, manifest.author, manifest.version) == ("To the Moon", "Zoë", "1.0")
    for key in fields(Manifest):
        assert getattr(manifest, key.name) != getattr(plain, key.name), key.name


def test_its_records_are_under_the_same_names():
    names = [save_name(train) for train in install(SAMPLE).pack.trains]
    assert names == ["launch-a5fd2fd2", "landing-c7e14af7"]


def test_its_art_and_sound_are_used():
    pack = install(SAMPLE).pack
    train = read_train(pack.trains[0], pack.scope).train
    assert {"sounds/zap", "sounds/jump", "sprites/loot.png"} < train.art.assets.files.keys()
    assert train.tune_files[train.music].name == "waltz.ogg"
    assert has_box(frames(train)[0], (20, 20))
