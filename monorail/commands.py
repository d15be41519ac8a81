"""The command line's commands. Each returns the exit code, and its docstring is its --help line.

The scenes, the designer's tools and the lounge are imported where they are used, so that each
command starts sooner.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from monorail.folders import BUNDLED
from monorail.outputs import PICTURE, REPLAY, check_output
from monorail.rules.level.endless import EndlessTrain
from monorail.runs.recorder import record
from monorail.runs.replay import ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.model import MAX_START_CAR
from monorail.runs.replay.storage import load_replay, save_replay
from monorail.runs.replay.verification import verify as verify_replay
from monorail.shell import NoDisplayError, Scene
from monorail.tiled import LevelError, Train, load_level, load_train, read_train

if TYPE_CHECKING:
    from monorail.scenes.game_context import GameContext

ENDLESS_CARS_PROVED = 50
NO_ENDLESS_ROUTE = "an endless train has no picture of its route"


class UsageError(Exception):
    """A wrong argument that argparse cannot catch, because it depends on the level."""


def title() -> int:
    """Open the title screen."""
    from monorail.scenes.menus.title import TitleScene

    return _launch_game(lambda game: TitleScene(game, _lounge_scene))


def play(
    level: Path, watch: bool, car: int | None, players: int, seed: int, record: Path | None
) -> int:
    """Go straight into a level."""
    from monorail.scenes.play.attempt import RideOptions
    from monorail.scenes.play.scene import PlayScene
    from monorail.workshop.hot_reload import LevelWatcher

    watcher = LevelWatcher(level)
    train = watcher.reading.train
    if train is None:
        raise LevelError(watcher.reading.problems)
    cars = len(train.level.for_seed(seed).cars)
    if car is not None and not 1 <= car <= cars:
        raise UsageError(f"--car must be from 1 to {cars} for {level}, not {car}")
    if record:
        if car is not None and car > MAX_START_CAR:
            raise UsageError(f"--record cannot start past car {MAX_START_CAR:,}")
        check_output(record, REPLAY)
    options = RideOptions(train, players, seed, None if car is None else car - 1, record)
    return _launch_game(lambda game: PlayScene(game, options, watcher if watch else None))


def check(levels: list[Path], json: bool) -> int:
    """List every error and warning in some levels."""
    from monorail.workshop.check import as_json, as_text, check_level

    results = {path: check_level(path) for path in levels}
    print(as_json(results) if json else as_text(results))
    return any(problem.severity == "error" for found in results.values() for problem in found)


def prove(
    level: Path,
    out: Path | None,
    seconds: float | None,
    seed: int,
    rides: int | None,
    picture: Path | None,
    ace: bool,
) -> int:
    """Search for a winning run."""
    from monorail.runs.parallel import CORES, progress_bar
    from monorail.runs.pilot.difficulty import explore_meanwhile, measure_with_progress_bar
    from monorail.runs.prover import StopReason
    from monorail.runs.prover import prove as search
    from monorail.workshop.picture import draw_picture
    from monorail.workshop.picture_route import down_shot_hits

    if out:
        check_output(out, REPLAY, [picture] if picture else [])
    train = _load_train_to_draw(level, picture) if picture else load_train(level)
    rules_level = train.level.for_seed(seed)
    if isinstance(rules_level, EndlessTrain):
        if picture:
            raise UsageError(NO_ENDLESS_ROUTE)
        print(f"An endless train cannot be won: trying its first {ENDLESS_CARS_PROVED} cars.")
        rules_level = rules_level.stretch(0, ENDLESS_CARS_PROVED)
    with explore_meanwhile(rules_level, wanted=bool(rides)) as explored:
        with progress_bar(len(rules_level.cars)) as show:
            proof = search(
                rules_level,
                seed=seed,
                seconds=seconds,
                on_progress=lambda status: show(
                    status.cars if status.won else status.car, str(status)
                ),
                ace=ace,
                parallel=CORES > 1,
            )
        print(proof.report)
        if out and proof.found:
            save_replay(record(train.level, level, proof.inputs, seed), out)
        if picture:
            run = record(train.level, level, proof.inputs, seed)
            deaths = [(failure.place.x, failure.place.y) for failure in proof.deaths]
            route = [(step.x, step.y) for step in run.track[0]]
            draw_picture(train, picture, route, deaths, down_shot_hits(run, train.level))
        if rides and proof.stop is not StopReason.INTERRUPTED:
            print(measure_with_progress_bar(rules_level, rides, explored).report)
    return not proof.found


def replay(file: Path, verify: bool) -> int:
    """Show a recorded run."""
    run = load_replay(file)
    level = find_level(run, file)
    if verify:
        verdict = verify_replay(run, load_level(level))
        print(f"{file}: {verdict.report}")
        return not verdict.ok
    from monorail.scenes.play.replay_viewer import ReplayScene

    train = load_train(level)
    return _launch_game(lambda game: ReplayScene(game, run, train))


def picture(level: Path, out: Path, route: Path | None) -> int:
    """Draw the whole train in one picture."""
    from monorail.workshop.picture import draw_picture
    from monorail.workshop.picture_route import down_shot_hits, load_route

    train = _load_train_to_draw(level, out)
    if route and train.level.endless:
        raise UsageError(NO_ENDLESS_ROUTE)
    points = load_route(route) if route else ()
    hits = down_shot_hits(load_replay(route), train.level) if route else ()
    draw_picture(train, out, points, hits=hits)
    return 0


def new(folder: Path) -> int:
    """Write a starter train, with all that Tiled needs."""
    from monorail.workshop.new_project import new_train

    level = new_train(folder)
    project = next(level.parent.glob("*.tiled-project"))
    print(f"Wrote {level}\nOpen {project} in Tiled, open the map, and press F5 to play it.")
    return 0


def lounge(bonus_game: str, wiki: str | None) -> int:
    """Go straight into a bonus game."""
    from monorail.lounge.tag.mediawiki import MediaWiki
    from monorail.lounge.tag.page_source import PageSourceError
    from monorail.lounge.tag.scenes import TagSetupScene
    from monorail.lounge.wikit.scenes import WikitSetupScene

    if wiki is not None:
        if bonus_game != "tag":
            raise UsageError("--wiki is only for tag")
        try:
            MediaWiki(wiki)  # which only reads the address
        except PageSourceError as error:
            raise UsageError(f"--wiki: {error}") from error
    if bonus_game == "wikit":
        return _launch_game(WikitSetupScene)
    return _launch_game(lambda game: TagSetupScene(game, wiki))


def _lounge_scene(game: GameContext) -> Scene:
    from monorail.lounge.lounge_scene import LoungeScene

    return LoungeScene(game)


def _launch_game(first_scene: Callable[[GameContext], Scene]) -> int:
    from monorail.profile.crash_reporter import CrashReporter
    from monorail.scenes import launch

    crash_reporter = CrashReporter()
    try:
        unsaved = launch(first_scene, crash_reporter)
    except (NoDisplayError, LevelError, ReplayError):
        raise  # dispatch.py prints their messages
    except Exception as error:
        _show_crash_message(crash_reporter.report(error))
        return 1
    for message in unsaved:
        print(message, file=sys.stderr)
    return bool(unsaved)


def _show_crash_message(message: str) -> None:
    print(message, file=sys.stderr)
    if BUNDLED and not sys.stderr.isatty():  # it was started from its icon
        with suppress(pygame.error):
            pygame.display.message_box("Monorail", message, message_type="error")


def _load_train_to_draw(level: Path, out: Path) -> Train:
    """Refuses an `out` that is one of the level's own images."""
    reading = read_train(level)
    if reading.train is None:
        raise LevelError(reading.problems)
    check_output(out, PICTURE, reading.files)
    return reading.train
