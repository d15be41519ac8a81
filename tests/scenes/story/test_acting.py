"""What an acted shot shows, and that no scene can crash the game or flash too fast."""

import json
import random
import re
from pathlib import Path

import pygame
import pytest

from monorail.dispatch import run_command
from monorail.gfx import images
from monorail.gfx.palette import WHITE
from monorail.own_assets import own_file
from monorail.packs.archive import opened
from monorail.packs.story.reader import read_script, read_story_part
from monorail.scenes.story.acting.stage import Stage
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.scenes.story.shots import shots_of
from monorail.ui.flash_limit import MAX_FLASHES, FlashMeter
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.scenery.backdrop import PLAIN_SKY
from monorail.workshop.new_project import new_train
from tests.packs.sample_scenes import save_picture, story_pack, write_scene

MANUAL = Path(__file__).parents[3] / "docs" / "scenes.md"
USUAL = AccessibilitySettings()


@pytest.fixture
def folder(tmp_path):
    return story_pack(tmp_path / "moon")


def stage_of(path, number=0, players=1):
    script = read_script(path).script
    return Stage(script.shots[number], script, players, USUAL)


def places(stage, name, *times):
    return [tuple(map(round, stage.timeline.roles[name].place(60 * time))) for time in times]


def picture(shot, tick):
    canvas = images.opaque_surface((640, 360))
    shot.draw(canvas, tick)
    return canvas


def test_cues_follow_one_another_and_a_jump_is_an_arc(folder):
    cues = "{ to = 100 }, { by = 60, seconds = 1 }, { to = [200, 20], jump = 30, seconds = 1 }"
    stage = stage_of(write_scene(folder, f"actor.hero.cues = [{cues}]"))
    assert places(stage, "hero", 0, 0.5, 1.5, 2.4) == [(100, 0), (130, 0), (180, 40), (200, 20)]


def test_words_delay_the_next_cue_but_not_a_move_beside_them(folder):
    cues = '{ to = 100, say = "Good evening" }, { to = 200 }'
    stage = stage_of(write_scene(folder, f"actor.hero.cues = [{cues}]"))
    assert places(stage, "hero", 0, 1.2, 1.4) == [(100, 0), (100, 0), (200, 0)]


def test_one_who_steps_on_to_the_land_is_left_behind(folder):
    shot = 'speed = 120\nseconds = 3\nactor.hero.cues = [{ at = 1, on = "land" }]'
    stage = stage_of(write_scene(folder, shot))
    assert places(stage, "hero", 0, 1, 2) == [(320, 0), (320, 0), (200, 0)]


def test_the_manuals_example_parts_the_train_and_plays_to_its_end(player, tmp_path, shown):
    folder = new_train(tmp_path / "my-pack").parent
    scene, _line = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    path = folder / "wrong-side.toml"
    path.write_text(scene)
    reading, stage = read_script(path), stage_of(path, 1)
    assert reading.problems == ()
    assert places(stage, "saboteur", 0, 2.5, 6.5) == [(180, 80), (180, 80), (-80, 80)]
    assert places(stage, "hero", 0, 6.5) == [(424, 96), (264, 96)]

    player.scenes.push(CutsceneScene(player.game, shots_of(reading, 1, USUAL), player.scenes.pop))
    words = []
    while player.scenes.running:
        words += shown()
        player.wait(30)
    assert list(dict.fromkeys(words))[-3:] == ["?", "Ha!", "?!"]
    assert player.mixer.sounds == ["card", "fuse", "cut"]


def test_the_partner_and_his_shots_are_only_for_two_players(folder):
    alone, both = (shots_of(read_script(folder / "scene.toml"), n, USUAL) for n in (1, 2))
    assert (len(alone), len(both)) == (2, 3)
    for tick, is_same in ((10, False), (70, True)):  # he is hidden after a second
        first, second = (picture(shots[1], tick).get_buffer().raw for shots in (alone, both))
        assert (first == second) == is_same


def test_a_scene_has_its_packs_own_and_replaced_art_and_sound(player, folder, tmp_path):
    for stock in ("sprites/hero", "sprites/gunman robot", "scenery/snow moon", "sounds/cut zap"):
        assert run_command(["copy", str(folder), *stock.split()]) == 0
    for name in ("sprites/hero.png", "sprites/robot.png"):
        save_picture(folder / "assets" / name, pygame.image.load(folder / "assets" / name).size)
    (folder / "assets/scenery/moon/scenery.json").write_text("{}")
    cast = 'actor.robot.cues = [{ to = 100, pose = "panic", sound = "zap" }]\nactor.hero = {}'
    write_scene(folder, f'scenery = "moon"\n{cast}')
    assert run_command(["pack", str(folder), str(tmp_path / "moon.zip")]) == 0
    with opened(tmp_path / "moon.zip") as pack:
        shots = shots_of(read_story_part(pack, "scene.toml"), 1, USUAL)
    heard = []
    player.mixer.play = lambda name: heard.append(own_file(f"sounds/{name}"))
    player.scenes.push(CutsceneScene(player.game, shots, player.scenes.pop))
    player.wait(20)
    tones = [player.draw().get_at((x, 275))[:3] for x in (72, 200, 292)]
    assert tones == [WHITE, PLAIN_SKY, WHITE]
    assert len(heard) == 1
    assert heard[0]


@pytest.mark.parametrize(
    "cues",
    [
        "{ iris = 0 }, { seconds = 0.03 }, { iris = 800 }, { seconds = 0.05 }",
        "{ to = 5000 }, { seconds = 0.07 }, { to = 320 }, { seconds = 0.07 }",
    ],
)
def test_a_strobe_is_held_to_the_flash_limit(player, folder, cues):
    save_picture(folder / "moon.png", (640, 360))
    path = write_scene(folder, f'picture = "moon.png"\ncamera = [{", ".join([cues] * 20)}]')
    (shot,) = shots_of(read_script(path), 1, USUAL)
    player.scenes.push(CutsceneScene(player.game, [shot], player.scenes.pop))
    written, shown = FlashMeter(), FlashMeter()
    for tick in range(90):
        player.wait()
        written.add_frame(pygame.surfarray.array_red(picture(shot, tick)))
        shown.add_frame(pygame.surfarray.array_red(player.draw()))
    assert written.worst > 2 * MAX_FLASHES
    assert shown.worst == MAX_FLASHES


def random_shot(rng):
    """Every value is one that the reader accepts, and many are at its limits."""

    def number(low, high):
        usual = rng.uniform(max(low, -100), min(high, 500))
        return rng.choice([low, high, usual, usual, max(low, 1e-9)])

    def place():
        return [number(-50_000, 50_000) for _ in range(rng.randint(1, 2))]

    def words():
        return rng.choice(
            ["?", " ", "\n", "{0} %s {", "W" * 100, "a\n" * 50, "\u0301\u200b", "汽車"]
        )

    def some(values, share):
        chosen = (f"{k} = {json.dumps(v)}" for k, v in values.items() if rng.random() < share)
        return list(chosen)

    def cues(carriers, has_body=True, has_sheet=True):
        return f"[{', '.join(cue(carriers, has_body, has_sheet) for _ in range(6))}]"

    def cue(carriers, has_body, has_sheet):
        values = {
            "at": number(0, 3),
            "seconds": number(0, 2),
            "players": rng.randint(1, 2),
            rng.choice(["to", "by"]): place(),
            "jump": number(-50_000, 50_000),
            "iris": number(0, 800),
            "speed": number(-2000, 2000),
            "ease": rng.choice(["steady", "in", "out", "in_out", "fall"]),
            "on": rng.choice(["", "land", *carriers]),
            "effect": rng.choice(["explosion", "stars", "film_frame/frame"]),
            "offset": place(),
            "shake": number(0, 16),
        }
        if has_body:
            values |= {"hidden": rng.random() < 0.3, "rope": rng.choice(names), "say": words()}
        if has_sheet:
            values |= {
                "pose": rng.choice(["hero/run", "blank/idle", "film_frame/frame"]),
                "turn": number(-36_000, 36_000),
                "face": "left",
                "frame": rng.choice([1, 1000]),
                "fps": number(0, 60),
                "once": True,
            }
        return f"{{ {', '.join(some(values, 0.35))} }}"

    if rng.random() < 0.15:
        return "\n".join(['text = "A"', *some({"headline": words(), "label": words()}, 0.8)])
    names = [f"a{number}" for number in range(rng.randint(1, 5))]
    setting = {
        "scenery": rng.choice(["storm", "skyway", "none"]),
        "picture": "moon.png",
        "along": number(-50_000, 50_000),
        "speed": number(-2000, 2000),
        "seconds": number(0.5, 8),
        "zoom": 2,
        "letterbox": True,
    }
    lines = [*some(setting, 0.5), f"camera = {cues(names, False, False)}" * (rng.random() < 0.5)]
    for index, name in enumerate(names):
        is_train = rng.random() < 0.3
        cars = rng.choice([[1, 4], [5, -1], [-1, -1]])
        lines += [
            f"[shot.actor.{name}]",
            f'train = "train.tmx"\ncars = {cars}' if is_train else 'sheet = "hero"',
            *some({"bob": place(), "players": rng.randint(1, 2)}, 0.2),
            f"cues = {cues(names[index + 1 :], has_sheet=not is_train)}",
        ]
    return "\n".join(lines)


def play_random_scene(folder, seed, shots):
    rng = random.Random(seed)
    reading = read_script(write_scene(folder, *(random_shot(rng) for _ in range(shots))))
    assert reading.script, reading.problems
    settings = AccessibilitySettings(reduced_flashing=rng.random() < 0.5)
    for shot in shots_of(reading, rng.randint(1, 2), settings):
        for tick in (0, *(rng.uniform(0, shot.ticks) for _ in range(6)), shot.ticks):
            picture(shot, tick)
            assert shot.rolling_volume(int(tick)) >= 0


def test_any_scene_that_is_accepted_can_be_drawn(tmp_path):
    folder = new_train(tmp_path / "pack").parent
    save_picture(folder / "moon.png", (40, 40))
    pygame.image.save(pygame.Surface((9, 9), pygame.SRCALPHA), folder / "blank.png")
    play_random_scene(folder, seed=1, shots=30)
