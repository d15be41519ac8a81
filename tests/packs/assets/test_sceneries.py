import random
import shutil

import numpy as np
import pytest

from monorail.appearance.scenery import SCENERIES, load_scenery
from monorail.gfx.palette import BLACK, WHITE
from monorail.rules.buttons import Buttons
from monorail.tiled import read_train
from monorail.tiled.assets import limits
from monorail.tiled.stock_assets import scenery_names
from monorail.view.scenery.backdrop import PLAIN_SKY, Backdrop
from tests.packs.assets.sample_assets import (
    beep,
    frames,
    has_box,
    picture,
    read,
    scenery,
    sheet,
    train_of,
    write,
)
from tests.scenes.sample_levels import flatcar

SKY = np.s_[:, 30:100]  # under the HUD and above the train


@pytest.mark.parametrize(
    ("folder", "name"),
    [("moon", "Moon"), ("assets/scenery/moon", "moon"), ("a/moon", "a\\moon\\scenery.json")],
)
def test_a_folder_of_the_packs_is_the_land(tmp_path, folder, name):
    scenery(tmp_path / folder)
    assert (frames(train_of(tmp_path, scenery=name))[0][SKY] == BLACK[0]).mean() > 0.97


@pytest.mark.parametrize("name", scenery_names())
def test_a_copy_of_a_stock_scenery_loads_as_that_does(tmp_path, name):
    shutil.copytree(SCENERIES / name, tmp_path / "moon")
    stock = load_scenery(name), len(Backdrop(name).behind)
    with train_of(tmp_path, scenery="moon").art.assets.mounted():
        assert (load_scenery("moon"), len(Backdrop("moon").behind)) == stock


def test_its_own_comes_before_the_stock_but_another_folder_of_that_name_does_not(tmp_path):
    write(tmp_path / "snow" / "notes.txt", "")
    assert np.median(frames(train_of(tmp_path, scenery="snow"))[0][SKY]) > BLACK[0]
    scenery(tmp_path / "assets" / "scenery" / "snow")
    assert np.median(frames(train_of(tmp_path, scenery="snow"))[0][SKY]) == BLACK[0]


def test_a_stock_scenery_is_found_by_the_path_that_its_designer_had(tmp_path):
    assert train_of(tmp_path, scenery="../../assets/scenery/snow").art.scenery == "snow"


def test_two_packs_sceneries_of_one_name_stay_apart(tmp_path):
    scenery(tmp_path / "a" / "moon")
    scenery(tmp_path / "b" / "moon", WHITE)
    dark, pale = (train_of(tmp_path / each, scenery="moon") for each in "ab")
    assert [np.median(frames(train)[0][SKY]) for train in (dark, pale, dark)] == [
        BLACK[0],
        WHITE[0],
        BLACK[0],
    ]


def test_none_and_whatever_the_layers_leave_bare_is_a_plain_sky(tmp_path):
    scenery(tmp_path / "moon", y=200)
    for name in ("None", "moon"):
        last = frames(train_of(tmp_path, scenery=name), 30, buttons=Buttons.RIGHT)[-1]
        assert (last[SKY] == PLAIN_SKY[0]).mean() > 0.97


def test_a_trigger_brings_one_on(tmp_path):
    scenery(tmp_path / "moon")
    train = train_of(tmp_path, ("trigger", 60, {"scenery": "moon"}), tiles=60)
    first, last = frames(train, 121, every=120, buttons=Buttons.RIGHT)
    assert np.median(first[SKY]) > np.median(last[SKY]) == BLACK[0]


def test_its_weather_and_wheels_can_be_the_packs_own(tmp_path):
    scenery(tmp_path / "moon")
    sheet(tmp_path / "moon" / "rock.png", {"spin": 1}, (12, 12))
    beep(tmp_path / "assets" / "sounds" / "ping.wav")
    text = (
        'rail_joint_sound = "ping"\n[[weather]]\nsprite = "rock/spin"\ncount = 9\nrows = [50, 90]'
    )
    write(tmp_path / "moon" / "scenery.toml", text)
    train = train_of(tmp_path, scenery="moon")
    assert has_box(frames(train)[0][SKY], (12, 12))
    assert "sounds/ping" in train.art.assets.files


@pytest.mark.parametrize("name", ["moon", "none"])
def test_format_1_takes_only_the_stock(tmp_path, name):
    scenery(tmp_path / "moon")
    (problem,) = read_train(flatcar(scenery=name).save(tmp_path)).problems
    assert f'The property scenery is "{name}"' in problem.cause


RAIN = '[[weather]]\nsprite = "motes/rain"\ncount = 1\n'


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("scenery.json", {"behind": [{"picture": "no.png"}]}, '"no.png" is missing'),
        ("scenery.json", {"behind": [{"picture": "../../sky.png"}]}, "outside the pack"),
        ("scenery.json", {"behind": [{"picture": "sky.png", "period": 1}]}, "less than its width"),
        ("scenery.json", {"behind": [{"picture": "sky.png", "y": 1e99}]}, "behind[1].y: it must"),
        ("scenery.json", {"behnid": []}, "the keys here are behind, in_front"),
        ("scenery.json", {"behind": [{"picture": "sky.png"}] * 49}, limits.SCENERY_LAYERS.what),
        ("scenery.json", {"behind": [{"picture": "tall.png"}]}, limits.LAYER_HEIGHT.what),
        ("scenery.json", " " * 1_000_001, limits.DATA_BYTES.what),
        ("scenery.toml", "night = 1", "night: it must be true or false"),
        ("scenery.toml", "weather = [1]", "weather[1]: it must be a table"),
        ("scenery.toml", RAIN.replace("/rain", "/fog"), 'has no row "fog"'),
        ("scenery.toml", RAIN.replace("motes", "../../x"), "outside the pack"),
        ("scenery.toml", RAIN + "wind = 1e300", "wind: it must be from"),
        ("scenery.toml", RAIN * 9, limits.WEATHER_LAYERS.what),
        ("scenery.toml", RAIN.replace("motes/rain", "logo/still")[:-1] + "00", "pixels of weather"),
        ("scenery.toml", 'rail_joint_sound = "../../x"', "outside the pack"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_is_named(tmp_path, name, content, said):
    folder = tmp_path / "pack"
    scenery(folder / "moon")
    picture(folder / "moon" / "tall.png", (1, 2049))
    write(folder / "moon" / name, content)
    causes = [problem.cause for problem in read(folder, scenery="moon").problems]
    assert [said in cause for cause in causes] == [True], causes


def test_the_manual_states_every_limit():
    manual = (SCENERIES.parents[1] / "docs" / "pack-art.md").read_text("utf-8")
    for limit in (each for each in vars(limits).values() if isinstance(each, limits.Limit)):
        assert f"| {limit.maximum:,} | {limit.what} |" in manual


@pytest.mark.parametrize("seed", range(12))
def test_any_numbers_that_it_accepts_can_be_drawn(tmp_path, seed):
    rng = random.Random(seed)

    def within(limit):
        return rng.choice((-limit, limit, 0, rng.randint(-limit, limit)))

    def layer(number):
        picture(tmp_path / "moon" / f"{number}.png", (rng.choice((1, 700)), rng.choice((1, 400))))
        place = {"x": within(10**6), "y": within(rng.choice((300, 4096)))}
        speeds = {"parallax_x": within(8), "parallax_y": within(8)}
        return {"picture": f"{number}.png", "period": rng.choice((0, 10**6)), **place, **speeds}

    write(
        tmp_path / "moon" / "scenery.json", {"behind": [layer(0), layer(1)], "in_front": [layer(2)]}
    )
    speeds = "".join(f"{key} = {within(1000)}\n" for key in ("wind", "fall", "sway", "bounce"))
    weather = f"{RAIN}{speeds}period = {rng.choice((1, 10**6))}\nrows = [-1000000, 1000000]"
    write(tmp_path / "moon" / "scenery.toml", f"night = true\nlightning = true\n{weather}")
    train = train_of(tmp_path, scenery="moon", time=0.5)
    assert len(frames(train, 60, every=20, buttons=Buttons.JUMP)) == 3
