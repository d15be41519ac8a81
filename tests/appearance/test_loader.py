"""Reading appearance files: the shipped ones, and ones with mistakes in them."""

import pytest

from monorail.appearance import appearance_of
from monorail.appearance.loader import load_appearance
from monorail.appearance.schema import Appearance
from monorail.appearance.sprite_names import SPRITES, rows_of
from monorail.folders import ASSETS
from monorail.rules.bosses.balloon_envelope import Netting, Silk
from monorail.rules.bosses.balloon_flight import TrailRope
from monorail.typed_toml import DataFileError

EMITTER = '[[emitters]]\nsprite = "bursts/blast"\nduring = ["run"]\n'


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "gunman.toml"
        path.write_bytes(text.encode(encoding))
        return load_appearance(path)

    return load


@pytest.mark.parametrize("path", sorted(SPRITES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_shipped_file_is_beside_a_sheet_and_names_only_sounds_that_exist(path):
    appearance = load_appearance(path)
    hazard = appearance.hazard
    sounds = {
        *appearance.sounds.values(),
        *(repeating.sound for repeating in appearance.repeating_sounds),
        *(hazard.whoosh_sound, hazard.enter_sound, hazard.leave_sound),
        *(hazard.inside_sound, hazard.rail_joint_sound),
    }
    # A hold on the balloon has a pose for the hero, and no picture of its own.
    assert rows_of(path.stem) or path.stem in {hold.kind for hold in (Netting, Silk, TrailRope)}
    assert sounds - {""} <= {file.stem for file in (ASSETS / "sounds").glob("*.flac")}


def test_no_file_and_an_empty_file_both_give_the_defaults(load):
    assert appearance_of("nobody") == load("") == Appearance()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_an_editor_saved_it(load, encoding):
    text = '# The café\'s own\r\n[hazard]\r\ntext = "Baissez la tête!"\r\n'
    assert load(text, encoding).hazard.text == "Baissez la tête!"


def test_a_variant_replaces_the_keys_that_it_has_and_keeps_the_rest():
    hatch, window = (appearance_of("lurker", (("hides_in", way),)) for way in ("hatch", "window"))
    assert (hatch.row_prefix, window.row_prefix) == ("", "window_")
    assert hatch.left_behind == window.left_behind == "empty"


def test_a_state_has_its_own_animation_or_a_standard_one_or_the_files_default(load):
    appearance = load("[animations]\nrun.frame_ticks = 1\ndefault.frame_ticks = 2")
    assert [appearance.animation(name).frame_ticks for name in ("run", "idle", "aim")] == [1, 8, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("glows = ", "line 1|end of document"),
        ("glow = false", "glow: unknown key; the keys here are .*glows"),
        ('glows = "no"', "glows: it must be true or false"),
        ("stagger = true", "stagger: it must be a whole number"),
        ('layer = "sky"', "layer: it must be one of train, foreground"),
        ("death = 3", "death: it must be a table"),
        ("emitters = {}", "emitters: it must be a list"),
        ("animations.run.frame_ticks = 0", "animations.run.frame_ticks: it must be at least 1"),
        ('animations.run.row = "fly"', 'animations.run.row: "gunman" has no row "fly"'),
        ('animations.run.sheet = "cow"', 'animations.run.sheet: there is no sheet called "cow"'),
        ('left_behind = "hole"', 'left_behind: "gunman" has no row "hole"'),
        ("glints.aim = [1]", "glints.aim: it must be a list of 2 values"),
        ('sounds.bang = "shoot"', "sounds.bang: there is no such event; .*fired"),
        ('gun.shot = "dash"', 'gun.shot: write a sprite as "sheet/row"'),
        ('gun.shot = "shots/dish"', 'gun.shot: "shots" has no row "dish"; it has dash'),
        (EMITTER, r"emitters\[1\].every: it is missing"),
        (EMITTER + "every = 1\nwind = nan", r"emitters\[1\].wind: it must be a number"),
        ("when.aim.high.glow = 1", "when.aim.high.glow: unknown key"),
        ("when.aim = 1", "when.aim: it must be a table"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(load, text, message):
    with pytest.raises(DataFileError, match=f"^gunman.toml: .*({message})"):
        load(text)
