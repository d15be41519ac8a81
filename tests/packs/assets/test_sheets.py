import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame
import pytest

from monorail import folders
from monorail.appearance import appearance_of
from monorail.appearance.sprite_names import SPRITES, read_index
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.buttons import Buttons
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import load_train, read_train
from monorail.tiled.stock_assets import sheet_names
from monorail.view.actors.animation import find_clip
from monorail.view.effects.deaths import _hat_of
from monorail.workshop.picture import draw_picture
from tests.packs.assets.sample_assets import frames, has_box, picture, read, sheet, train_of, write
from tests.scenes.sample_levels import with_a

BOX = 20, 26  # the rest of a frame is behind the floor's edge


def robot(name):
    return "gunman", 200, {"sheet": name}


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("robot.png", "robot"),
        ("art/Robot.PNG", "art\\robot.png"),
        ("art/robot.png", "art/robot.json"),
        ("sergeant.png", "Sergeant"),
        ("Assets/Sprites/robot.bmp", "Robot"),
    ],
)
def test_a_bad_guy_is_drawn_from_the_sheet_that_he_names_and_plays_alike(tmp_path, file, name):
    plain = train_of(tmp_path, ("gunman", 200))
    sheet(tmp_path / file, {"idle": 1})
    train = train_of(tmp_path, robot(name))
    assert has_box(frames(train)[0], BOX)
    assert not has_box(frames(plain)[0], BOX)
    assert train.level.identity == plain.level.identity


@pytest.mark.parametrize("breed", BREEDS)
def test_any_breed_lives_and_dies_in_a_single_picture(tmp_path, breed):
    picture(tmp_path / "robot.png", (20, 30))
    train = train_of(tmp_path, (breed, 170, {"sheet": "robot", "health": 1}), tiles=60)
    drawn = frames(train, 200, every=8, buttons=Buttons.RIGHT | Buttons.SHOOT)
    assert any(has_box(frame, (20, 20)) for frame in drawn)


def test_a_repainted_copy_needs_no_index_and_its_stock_files_are_no_mistake(tmp_path):
    plain = frames(train_of(tmp_path, ("gunman", 200)), 90, every=10)
    for suffix in (".png", ".toml"):
        shutil.copy(SPRITES / f"gunman{suffix}", tmp_path / f"robot{suffix}")
    reading = read(tmp_path, robot("robot"))
    assert reading.problems == ()
    assert (frames(reading.train, 90, every=10) == plain).all()


def test_he_can_wear_another_stock_sheet(tmp_path):
    (guy,) = train_of(tmp_path, robot("Sergeant")).level.cars[0].spawns[:1]
    assert find_clip(guy.kind, guy.cosmetics, "idle").sheet is sprite_sheet("sergeant")


def test_a_boss_takes_his_later_sheets_and_his_remains_from_beside_his_own(tmp_path):
    remains = appearance_of("leader").death.remains.sprite.row
    for name in ("king", "king_2"):
        sheet(tmp_path / f"{name}.png", {"idle": 1, remains: 1})
    train, own = train_of(tmp_path, ("leader", 300, {"sheet": "king"})), (("sheet", "king"),)
    with train.art.assets.mounted():
        names = [find_clip("leader", own, "idle", phase=n).sheet.name for n in range(3)]
        assert names == ["king", "king_2", "king_2"]
        assert appearance_of("leader", own).death.remains.sprite == ("king", remains)


def test_a_style_file_sets_his_pace_and_where_he_glints(tmp_path):
    sheet(tmp_path / "robot.png", {"idle": 2})
    write(
        tmp_path / "robot.toml", "glows = false\nframe_ticks.idle = 30.0\nglints.aim_low = [1, 2]"
    )
    reading = read(tmp_path, robot("robot"))
    assert [problem.cause for problem in reading.problems] == ["The key glows is ignored."]
    with reading.train.art.assets.mounted():
        appearance = appearance_of("gunman", (("sheet", "robot"),))
    assert (appearance.animation("idle").frame_ticks, appearance.glows) == (30, True)
    assert appearance.glints == appearance_of("gunman").glints | {"aim_low": (1, 2)}


def test_in_format_1_it_is_a_note(tmp_path):
    reading = read_train(with_a("gunman", properties={"sheet": "page 3"}).save(tmp_path))
    assert reading.train.level.cars[0].spawns[0].cosmetics == ()
    assert "came with level format 2" in reading.problems[0].cause


@pytest.mark.parametrize(
    ("index", "said"),
    [
        (None, "is 200x200 pixels and has no index"),
        ("[]", "must begin with {"),
        ("{", "robot.json"),
        ({"frame": [0, 9], "origin": [0, 0], "rows": {"a": 1}}, "frame[1]: it must be from 1"),
        ({"frame": [90, 9], "origin": [0, 0], "rows": {"a": 3}}, "its index needs 270x9"),
        ({"frame": [9, 9], "origin": [0, 0], "rows": {}}, "has 0 rows"),
        ({"frame": [9, 9], "rows": {"a": 1}}, "origin: it is missing"),
    ],
)
def test_a_mistake_in_a_sheet_is_named(tmp_path, index, said):
    picture(tmp_path / "robot.png", (200, 200))
    if index:
        write(tmp_path / "robot.json", index)
    (problem,) = read(tmp_path, robot("robot")).problems
    assert (problem.severity, said in problem.cause) == ("error", True), problem


@pytest.mark.parametrize(
    ("name", "said"),
    [("gunmen", "did you mean gunman?"), ("../robot", "outside the pack"), ("bad", "is not a PNG")],
)
def test_a_sheet_that_cannot_be_had_is_named(tmp_path, name, said):
    picture(tmp_path / "robot.png", (9, 9))
    write(tmp_path / "moon" / "bad.png", "?")
    assert said in read(tmp_path / "moon", robot(name)).problems[0].cause


def test_a_misspelt_name_of_its_own_and_a_scaled_sheet_are_pointed_out(tmp_path):
    sheet(tmp_path / "assets" / "sprites" / "robot.png", {"idle": 1})
    assert "did you mean robot?" in read(tmp_path, robot("robbot")).problems[0].cause
    picture(tmp_path / "assets" / "sprites" / "robot.png", (40, 60))
    assert "uses only 20x30" in read(tmp_path, robot("robot")).problems[0].cause


def test_a_replacement_may_leave_out_a_whole_look_but_not_part_of_one(tmp_path):
    rows = {"shut": 1, "rattle": 2, "open": 1}
    sheet(tmp_path / "assets" / "sprites" / "ambush.png", rows)
    assert not read(tmp_path).problems
    sheet(tmp_path / "assets" / "sprites" / "ambush.png", rows | {"curtain_open": 1})
    assert "no curtain_unused, curtain_rattle," in read(tmp_path).problems[0].cause


def test_a_replacement_is_fitted_to_the_stock_frames_and_keeps_the_rows_that_it_lacks(tmp_path):
    sheet(tmp_path / "assets" / "sprites" / "hero.png", {"idle": 1, "wave": 2})
    reading, stock = read(tmp_path), sprite_sheet("hero")
    assert "so the game's own hero is drawn for those" in reading.problems[0].cause
    assert has_box(frames(reading.train)[0], BOX)
    with reading.train.art.assets.mounted():
        own, with_rifle = sprite_sheet("hero"), sprite_sheet("hero_rifle")
        assert _hat_of("hero") is None
        assert sprite_sheet("partner") is not own
    assert own.frame_counts == stock.frame_counts | {"wave": 2}
    assert pixels(own.frame("run", 3)) == pixels(stock.frame("run", 3))
    assert own.frame("idle", 4).get_bounding_rect().midbottom == stock.origin
    assert with_rifle.frame("idle").get_bounding_rect().size == (20, 30)
    assert _hat_of("hero") == ("hats", "hero")


def pixels(frame):
    return pygame.image.tobytes(frame, "RGB")


def test_a_pack_that_replaces_every_sheet_neither_takes_nor_leaves_any_cached_picture(tmp_path):
    """A cache that ignored the mounted assets would make the order of these rides matter."""
    source = folders.CAMPAIGN / "09-the-rattletrap.tmx"
    inputs = load_replay(proof_path(source)).inputs[:900]

    def ride(grey):
        folder = tmp_path / str(grey)
        for name in sheet_names():
            rows = dict.fromkeys(read_index(name)["rows"], 1)
            sheet(folder / "assets" / "sprites" / f"{name}.png", rows, (6, 6), [grey] * 3)
        write(folder / "pack.toml", "")
        return frames(load_train(shutil.copy(source, folder)), every=45, inputs=inputs)

    before = frames(load_train(source), every=45, inputs=inputs)
    white, black = ride(255), ride(0)
    assert (white != black).any(axis=(1, 2)).all()
    assert np.array_equal(frames(load_train(source), every=45, inputs=inputs), before)


def test_the_picture_of_a_train_shows_its_own_sheets(tmp_path):
    sheet(tmp_path / "robot.png", {"idle": 1})
    draw_picture(train_of(tmp_path, robot("robot")), tmp_path / "out.png")
    assert has_box(pygame.surfarray.array_red(pygame.image.load(tmp_path / "out.png")), BOX)


def test_what_one_thread_mounts_another_does_not_see(tmp_path):
    sheet(tmp_path / "assets" / "sprites" / "loot.png", {"spin": 1})
    stock = sprite_sheet("loot")
    with ThreadPoolExecutor(1) as worker:
        worker.submit(int).result()  # a thread that is started later may inherit the context
        with train_of(tmp_path).art.assets.mounted():
            assert worker.submit(sprite_sheet, "loot").result() is stock is not sprite_sheet("loot")
