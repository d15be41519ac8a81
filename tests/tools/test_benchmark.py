import json
import subprocess
import sys

import pygame
import pytest

from monorail.profile import level_catalog
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.tiled import load_level
from tools.benchmark.busiest_scene import SceneSpan, views
from tools.benchmark.compare import compare_with
from tools.benchmark.draw_capture import capture_frames
from tools.benchmark.hero_mover import ASSISTS, BUTTONS, HeroMover
from tools.benchmark.measurement import QUICK, Measurement
from tools.benchmark.suites.input_latency import frames_until_seen
from tools.benchmark.suites.scene import REFERENCE_RENDERERS, differences
from tools.benchmark.timing import CANVAS_SIZE, best_per_step
from tools.bootstrap import ROOT

TARGETS = {
    "scene, ours": ">= 4 x",
    "frame, mean": "<= 20 x",
    "frame, 99.9th percentile": "<= 3 x",
    "crowded frame, mean": "<= 50 x",
    "rules, tick": "<= 1 x",
    "rules, copy": "<= 3 x",
    "300 cars, tick": "<= 1.2 x",
    "300 cars, copy": "<= 1.2 x",
    "300 cars, frame": "<= 1.2 x",
    "launch, CPU": "<= 2.5 x",
    "launch, wall clock": "<= 2.5 x",
    "retry, frames drawn": "<= 3 frames",
    "retry, time": "<= 3 x",
    "memory, campaign": "<= 150 MB",
    "memory, endless": "<= 150 MB",
    "memory, endless at the end": "<= 1.05 x",
    "share of a core, paused": "<= 3 %",
    "share of a core, minimised": "<= 3 %",
    "press to picture": "<= 1 frames",
    "load 30 cars": "<= 150 ms",
    "load 300 cars": "<= 12 x",
}


@pytest.mark.skipif(sys.platform != "linux", reason="it reads memory from /proc")
def test_a_run_gives_every_figure_and_the_crowd_is_all_there():
    command = [sys.executable, "-m", "tools.benchmark", "--quick", "--json"]
    report = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert {name: each["target"] for name, each in report.items() if "met" in each} == TARGETS
    assert report["check 300 cars"].keys() >= {"median_ms", "best_ms", "ratio"}
    assert report["crowded frame, mean"]["fewest"] == {"particles": 2000, "bad_guys": 50}
    assert report["frame, 99.9th percentile"]["worst"][0].keys() == {"train", "tick", "ms"}


@pytest.mark.skipif(sys.platform != "linux", reason="it reads memory from /proc")
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="it needs a git clone")
def test_a_tick_a_copy_and_a_frame_are_compared_with_a_revision():
    command = [sys.executable, "-m", "tools.benchmark", "--quick", "--json", "--against", "HEAD"]
    report = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert list(report) == ["rules, tick", "rules, copy", "frame, mean"]
    for each in report.values():
        assert (each["against"], each["target"]) == ("HEAD", "<= 1.1 x")
        assert each["ratio"] == each["measured"] / each["revision_ms"]


def test_an_unknown_revision_is_named():
    with pytest.raises(SystemExit, match="revision no-such-tag"):
        list(compare_with("no-such-tag", QUICK))


@pytest.fixture
def display():
    pygame.display.set_mode(CANVAS_SIZE)
    yield
    pygame.display.quit()


@pytest.mark.filterwarnings("ignore::DeprecationWarning:pyscroll")
@pytest.mark.parametrize("renderer", REFERENCE_RENDERERS.values())
def test_a_reference_draws_our_picture_but_for_the_cars_sway_and_wheels(display, renderer):
    span = SceneSpan(level_catalog.campaign()[0], first=300, ticks=40)
    anywhere, off_the_cars = zip(
        *differences(span, capture_frames(views(span)), renderer), strict=True
    )
    assert max(off_the_cars) == 0
    assert min(anywhere) < 1000 < max(anywhere)  # wheels alone, and then a car that dips


def test_the_mover_keeps_the_hero_going_along_the_endless_train():
    world = World(load_level(level_catalog.endless_library()))
    world.assists = ASSISTS
    mover = HeroMover(world)
    for _ in range(seconds(120)):
        mover.move()
        world.step(BUTTONS)
    assert world.outcome is None
    assert world.heroes[0].car >= 40
    assert world.score_breakdown.bad_guys > 0


def test_a_hitch_counts_only_if_it_comes_on_the_same_frame_in_every_pass():
    assert best_per_step([[1, 9, 7], [8, 9, 1]]) == [1, 9, 1]


def test_a_late_picture_is_counted_in_frames():
    assert frames_until_seen([0, 1, 2, 9], control=[0, 1, 2, 3]) == 3
    with pytest.raises(RuntimeError, match="did not show"):
        frames_until_seen([0, 1], control=[0, 1])


@pytest.mark.parametrize(
    ("result", "verdict"),
    [
        (Measurement("a", 100, "ms", ratio=2, at_most=3), "met"),
        (Measurement("a", 1, "ms", ratio=4, at_most=3), "MISSED"),
        (Measurement("a", 100, "ms", ratio=2, at_least=4), "MISSED"),
        (Measurement("a", 151, "MB", at_most=150), "MISSED"),
    ],
)
def test_a_figure_is_judged_by_its_ratio_if_it_has_one(result, verdict):
    assert result.as_row().split()[-1] == verdict
