"""The frozen levels play as they did in the first release, and their replays verify."""

import hashlib
import json
import shutil
from functools import cache

import pytest

from monorail import Outcome, World, load_level, load_replay
from tests.released.commands import ROOT, monorail
from tests.released.internals import identity_of
from tests.released.maps import SAMPLES
from tests.released.traces import first_difference, trace

RIDES = json.loads((SAMPLES / "rides.json").read_bytes())
IDENTITIES = json.loads((SAMPLES / "identities.json").read_bytes())
CAMPAIGN = (
    "01-the-noon-express",
    "02-the-jailbird-special",
    "03-the-night-owl",
    "04-the-mountain-mail",
    "05-the-powder-run",
    "06-the-circus-train",
    "07-the-timberline-flyer",
    "08-the-graveyard-shift",
    "09-the-rattletrap",
    "10-the-monorail",
)


@cache
def sample_level(name):
    return load_level(SAMPLES / name)


def assert_verifies(replay):
    """Exit code 0 speaks only of the ending; the report also covers every tick before it."""
    done = monorail("replay", replay, "--verify")
    assert done.code == 0, done
    for complaint in ("level has changed", "departs", "lacks"):
        assert complaint not in done.out


def test_no_sample_has_changed():
    lines = SAMPLES.with_suffix(".sha256").read_text("utf-8").splitlines()
    frozen = {name: digest for digest, name in (line.split("  ") for line in lines)}
    found = {
        path.relative_to(SAMPLES).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in SAMPLES.rglob("*")
        if path.is_file()
    }
    assert found == frozen


@pytest.mark.parametrize("name", IDENTITIES)
def test_a_level_keeps_its_identity(name):
    assert identity_of(sample_level(name)) == IDENTITIES[name]


@pytest.mark.parametrize("name", [name for name, ride in RIDES.items() if "seconds" in ride])
def test_a_ride_plays_tick_for_tick_as_it_did(name):
    was = RIDES[name]
    now = trace(sample_level(was["level"]), load_replay(SAMPLES / name))
    difference = first_difference(was, now)
    assert difference is None, f"{difference}\nwas {was['totals']}\nnow {now['totals']}"
    assert now["totals"] == was["totals"]


@pytest.mark.parametrize("name", RIDES)
def test_a_replay_verifies(name):
    assert_verifies(SAMPLES / name)


def test_verifying_tells_of_a_changed_level_in_the_words_that_are_looked_for(tmp_path):
    small = shutil.copytree(SAMPLES / "small", tmp_path / "small")
    level = small / "two-cars.tmx"
    level.write_bytes(level.read_bytes().replace(b'x="40"', b'x="100"'))
    done = monorail("replay", small / "two-cars.replay", "--verify")
    assert done.code == 1
    assert "level has changed" in done.out
    assert "departs" in done.out


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_campaign_train_keeps_its_path_and_has_a_win_beside_it(name):
    level = ROOT / "levels" / "campaign" / f"{name}.tmx"
    assert level.is_file()
    assert json.loads(level.with_suffix(".replay").read_bytes())["outcome"] == "won"
    assert_verifies(level.with_suffix(".replay"))


@pytest.mark.parametrize("boss", ["gatling", "balloon", "leader"])
def test_a_released_level_with_a_boss_can_still_be_beaten(boss):
    """The map is frozen but its win is not, so a boss may be retuned: see README.txt."""
    win = load_replay(SAMPLES.with_name("boss_wins") / f"{boss}.replay")
    world = World(sample_level(f"bosses/{boss}.tmx"), seed=win.seed)
    events = [event.what.name for buttons in win.inputs for event in world.step(*buttons)]
    assert (world.outcome, events.count("BOSS_DOWN")) == (Outcome.WON, 1)
