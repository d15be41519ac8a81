"""The command line's commands. Each returns the exit code, and its docstring is its --help line.

The scenes, the designer's tools and the lounge are imported where they are used, so that each
command starts sooner.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from monorail.folders import BUNDLED
from monorail.outputs import PACK, PICTURE, REPLAY, OutputError, check_output
from monorail.packs import is_pack, load_pack
from monorail.packs.archive import opened
from monorail.packs.route_map import pack_of_page
from monorail.packs.story.script import is_script
from monorail.runs.replay import ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.model import MAX_START_CAR
from monorail.runs.replay.storage import load_replay
from monorail.runs.replay.verification import verify as verify_replay
from monorail.shell import NoDisplayError, Scene
from monorail.tiled import LevelError, Problem, Train, load_level, load_train, read_train
from monorail.tiled.problems import printable
from monorail.workshop.hand_over import HandOver, PlayRequest

if TYPE_CHECKING:
    from monorail.scenes.game_context import GameContext

NO_ENDLESS_ROUTE = "an endless train has no picture of its route"


class UsageError(Exception):
    """A wrong argument that argparse cannot catch, because it depends on the level."""


def title() -> int:
    """Open the title screen."""
    from monorail.scenes.menus.title import TitleScene

    return _launch_game(lambda game: TitleScene(game, _lounge_scene))


def play(
    level: Path,
    watch: bool,
    car: int | None,
    players: int,
    seed: int,
    record: Path | None,
    car_id: int | None = None,
) -> int:
    """Go straight into a level or a scene, or to a pack's route map."""
    if is_pack(level):
        _refuse_for_pack(watch=watch, car=car, car_id=car_id)
        return _play_pack(level, players, seed, record)
    request = PlayRequest(level, car, car_id, players, seed, record)
    first_scene = _first_scene_of(request, watch)
    return _play_watching(request, first_scene) if watch else _launch_game(first_scene)


def check(levels: list[Path], json: bool) -> int:
    """List every error and warning in some levels, scenes or packs."""
    from monorail.workshop.check import as_json, as_text, check_level, check_pack, has_errors

    results: dict[Path, Sequence[Problem]] = {}
    for path in levels:
        results |= check_pack(path) if is_pack(path) else {path: check_level(path)}
    print(as_json(results) if json else as_text(results))
    return has_errors(results)


def prove(
    level: Path,
    out: Path | None,
    seconds: float | None,
    seed: int,
    rides: int | None,
    picture: Path | None,
    ace: bool,
) -> int:
    """Search for a winning run, on a level or on every train of a pack."""
    from monorail.workshop.prove import prove_pack, prove_train

    if is_pack(level):
        _refuse_for_pack(out=out, picture=picture)
        with opened(level) as pack:
            return not prove_pack(pack, seconds, seed, rides, ace)
    if out:
        check_output(out, REPLAY, [picture] if picture else [])
    train = _load_train_to_draw(level, picture) if picture else load_train(level)
    if picture and train.level.endless:
        raise UsageError(NO_ENDLESS_ROUTE)
    return not prove_train(train, seconds, seed, rides, ace, out, picture).found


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
    """Write a pack of one starter train, with all that Tiled needs."""
    from monorail.workshop.new_project import new_train

    level = new_train(folder)
    project = next(level.parent.glob("*.tiled-project"))
    print(f"Wrote {level}\nOpen {project} in Tiled, open the map, and press F5 to play it.")
    return 0


def add(folder: Path, name: str, route_page: bool) -> int:
    """Write another train in a project, and list it in its pack.toml."""
    from monorail.workshop.add_route_page import add_route_page
    from monorail.workshop.add_train import add_train

    if route_page:
        print(printable(f"{add_route_page(folder, name)} is now the route map's last page."))
        return 0
    print(printable(f"{add_train(folder, name)} is now the pack's last train."))
    return 0


def copy(folder: Path | None, asset: str | None, name: str | None) -> int:
    """Copy one of the game's sheets, sceneries, sounds or tunes into a pack. Alone, list them."""
    from monorail.workshop.copy_stock import copy_stock, stock_listing

    if folder is None:
        print(stock_listing())
    elif asset is None:
        raise UsageError("name a pack's folder and then an asset, such as sprites/hero")
    else:
        print("\n".join(printable(f"Wrote {path}") for path in copy_stock(folder, asset, name)))
    return 0


def pack(folder: Path, out: Path) -> int:
    """Check a pack, and write it as one zip with all that it needs."""
    from monorail.packs.contents import read_contents
    from monorail.packs.export import export
    from monorail.workshop.check import as_text, has_errors, inspect_level

    if out.suffix.lower() != ".zip":
        raise OutputError(out, "name a .zip file")
    check_output(out, PACK)
    project = replace(load_pack(folder), confined=False)
    contents = read_contents(project, inspect_level)
    print(as_text(contents.problems))
    if has_errors(contents.problems):
        print(f"{out} was not written, because of those errors.", file=sys.stderr)
        return 1
    exported = export(project, contents, out)
    for path in exported.copied:
        print(printable(f"Copied in {path}"))
    print(f"Wrote {out}: {exported.file_count} files, {out.stat().st_size / 1000:,.0f} kB.")
    return 0


def install(zip: Path) -> int:
    """Put a pack among your own trains, in place of any other version of it."""
    from monorail.packs.installation import install as install_zip

    if zip.is_dir():
        raise IsADirectoryError(f"{zip} is a folder. `monorail pack` makes a zip of it.")
    installed, is_update = install_zip(zip)
    done = "Updated" if is_update else "Installed"
    print(printable(f'{done} "{installed.title}" in {installed.folder}'))
    print("It is under Your own trains, on the title screen.")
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


def _first_scene_of(request: PlayRequest, watch: bool) -> Callable[[GameContext], Scene]:
    """Raises LevelError, OutputError or UsageError, before any window is opened."""
    level, car, car_id, players, seed, record = request
    if is_script(level):
        return _script_preview(request, watch)
    if pack := pack_of_page(level):
        from monorail.scenes.menus.campaign_map_preview import page_preview

        return page_preview(pack, level, players)
    from monorail.scenes.play.attempt import RideOptions
    from monorail.scenes.play.scene import PlayScene
    from monorail.workshop.hot_reload import LevelWatcher

    watcher = LevelWatcher(level)
    train = watcher.reading.train
    if train is None:
        raise LevelError(watcher.reading.problems)
    if car_id is not None:
        car = _number_of_car(train, car_id)
    cars = len(train.level.for_seed(seed).cars)
    if car is not None and not 1 <= car <= cars:
        raise UsageError(f"--car must be from 1 to {cars} for {level}, not {car}")
    if record:
        if car is not None and car > MAX_START_CAR:
            raise UsageError(f"--record cannot start past car {MAX_START_CAR:,}")
        check_output(record, REPLAY)
    options = RideOptions(train, players, seed, None if car is None else car - 1, record)
    return lambda game: PlayScene(game, options, watcher if watch else None)


def _number_of_car(train: Train, object_id: int) -> int:
    if train.level.endless:
        raise UsageError("--car-id is not for an endless train, whose cars are dealt by chance")
    for number, car in enumerate(train.car_ids, 1):
        if car.object_id == object_id:
            return number
    raise UsageError(f"--car-id: no car of {train.path} is object {object_id}")


def _play_watching(request: PlayRequest, first_scene: Callable[[GameContext], Scene]) -> int:
    """In the window of an earlier `play --watch`, if that is still open."""
    hand_over = HandOver()
    if hand_over.offer(request):
        print("The game is open already, and plays it now.")
        return 0

    def take_request(game: GameContext) -> bool:
        if (later := hand_over.poll()) is None:
            return False
        try:
            scene_of = _first_scene_of(later, watch=True)
        except (LevelError, OutputError, UsageError) as error:  # it has changed since it was sent
            print(error, file=sys.stderr)
            return False
        game.scenes.clear()  # first, so that the old ride is saved and silenced
        game.scenes.push(scene_of(game))
        return True

    def start(game: GameContext) -> Scene:
        game.scenes.take_outside_request = lambda: take_request(game)
        return first_scene(game)

    return _launch_game(start, closing(hand_over))


def _play_pack(path: Path, players: int, seed: int, record: Path | None) -> int:
    from monorail.packs.contents import read_contents
    from monorail.scenes.menus.campaign_map import CampaignMapScene

    if record:
        check_output(record, REPLAY)
    with opened(path) as pack:
        read_contents(pack).raise_errors()

        def first_scene(game: GameContext) -> Scene:
            game.controls.seats.set_players(players)
            return CampaignMapScene(game, pack, seed, record)

        return _launch_game(first_scene)


def _script_preview(request: PlayRequest, watch: bool) -> Callable[[GameContext], Scene]:
    from monorail.packs.story.reader import read_script
    from monorail.scenes.story.preview import PreviewScene
    from monorail.workshop.hot_reload import FileWatcher

    if (request.car, request.car_id, request.record) != (None, None, None):
        raise UsageError("--car, --car-id and --record are for a train, and this is a scene")
    watcher = FileWatcher(request.level, read_script)
    if (reading := watcher.reading).script is None:
        raise LevelError(reading.problems)
    return lambda game: PreviewScene(game, reading, request.players, watcher if watch else None)


def _refuse_for_pack(**options: object) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            flag = name.replace("_", "-")
            raise UsageError(f"--{flag} is for one train, so name its map rather than the pack")


def _lounge_scene(game: GameContext) -> Scene:
    from monorail.lounge.lounge_scene import LoungeScene

    return LoungeScene(game)


def _launch_game(
    first_scene: Callable[[GameContext], Scene], held: AbstractContextManager[object] | None = None
) -> int:
    """`held` is let go as soon as the window closes, since a crash's message may stay up."""
    from monorail.profile.crash_reporter import CrashReporter
    from monorail.scenes import launch

    crash_reporter = CrashReporter()
    try:
        with held or nullcontext():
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
