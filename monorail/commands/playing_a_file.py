"""`play` for one file: a train, a scene or a page of a route map, with or without `--watch`."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from monorail.commands.launching import launch_game
from monorail.commands.usage import UsageError
from monorail.outputs import REPLAY, OutputError, check_output
from monorail.packs.route_map import pack_of_page
from monorail.packs.story.reader import read_script
from monorail.packs.story.script import is_script
from monorail.runs.replay.model import MAX_START_CAR
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.broken_save import BrokenSaveScene, PlayReading, SceneFactory
from monorail.scenes.menus.campaign_map_preview import PagePreviewScene, read_page_of
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.preview import PreviewScene
from monorail.shell import Scene
from monorail.tiled import LevelError, Train
from monorail.workshop.hand_over import HandOver, PlayRequest
from monorail.workshop.hot_reload import FileWatcher, LevelWatcher


def play_once(request: PlayRequest) -> int:
    reading = _read(request, watch=False)
    if reading.first_scene is None:
        raise LevelError(reading.problems)
    return launch_game(reading.first_scene)


def play_watching(request: PlayRequest, keep_open: bool) -> int:
    """In the window of an earlier `play --watch`, if that is still open.

    A file with errors gets a new window only with `keep_open`, since scripts wait for the exit.
    """
    watcher = watch_request(request)
    is_broken = watcher.reading.first_scene is None
    if is_broken:  # in one write, since Tiled lists each as an issue
        print(f"{LevelError(watcher.reading.problems)}\n", end="", file=sys.stderr, flush=True)
    hand_over = HandOver()
    if hand_over.offer(request):
        print(
            f"The game is open already, and {'shows the errors' if is_broken else 'plays it'} now."
        )
        return is_broken
    if is_broken and not keep_open:
        hand_over.close()
        return 1

    def start(game: GameContext) -> Scene:
        game.scenes.take_outside_request = lambda: _take_request(game, hand_over)
        return scene_of(game, watcher)

    return launch_game(start, closing(hand_over))


def watch_request(request: PlayRequest) -> FileWatcher[PlayReading]:
    """Raises OutputError or UsageError, before any window is opened. Its polls raise neither."""
    is_first = True

    def read(_path: Path) -> PlayReading:
        try:
            return _read(request, watch=True)
        except (OutputError, UsageError) as error:
            if is_first:
                raise
            print(error, file=sys.stderr)  # the correction may well have been to delete that car
            record = None if isinstance(error, OutputError) else request.record
            return _read(request._replace(car=None, car_id=None, record=record), watch=True)

    watcher = FileWatcher(request.level, read)
    is_first = False
    return watcher


def scene_of(game: GameContext, watcher: FileWatcher[PlayReading]) -> Scene:
    first_scene = watcher.reading.first_scene
    return first_scene(game) if first_scene else BrokenSaveScene(game, watcher)


def _take_request(game: GameContext, hand_over: HandOver) -> bool:
    if (request := hand_over.poll()) is None:
        return False
    try:
        watcher = watch_request(request)
    except (OutputError, UsageError) as error:  # it has changed since it was sent
        print(error, file=sys.stderr)
        return False
    game.scenes.clear()  # first, so that the old ride is saved and silenced
    game.scenes.push(scene_of(game, watcher))
    return True


def _read(request: PlayRequest, watch: bool) -> PlayReading:
    if is_script(request.level):
        return _read_script(request, watch)
    if pack := pack_of_page(request.level):
        return _read_page(request, pack.folder, watch)
    return _read_train(request, watch)


def _read_script(request: PlayRequest, watch: bool) -> PlayReading:
    if (request.car, request.car_id, request.record) != (None, None, None):
        raise UsageError("--car, --car-id and --record are for a train, and this is a scene")
    watcher = FileWatcher(request.level, read_script)
    reading = watcher.reading

    def preview(game: GameContext) -> Scene:
        return PreviewScene(game, reading, request.players, watcher if watch else None)

    return PlayReading(reading.problems, reading.files, preview if reading.script else None)


def _read_page(request: PlayRequest, folder: Path, watch: bool) -> PlayReading:
    watcher = FileWatcher(request.level, partial(read_page_of, folder))
    reading = watcher.reading

    def preview(game: GameContext) -> Scene:
        game.controls.seats.set_players(request.players)
        return PagePreviewScene(game, reading, watcher if watch else None)

    return PlayReading(reading.problems, reading.files, preview if reading.pack else None)


def _read_train(request: PlayRequest, watch: bool) -> PlayReading:
    watcher = LevelWatcher(request.level)
    reading = watcher.reading
    ride = _ride(request, reading.train, watcher if watch else None) if reading.train else None
    return PlayReading(reading.problems, reading.files, ride)


def _ride(request: PlayRequest, train: Train, watcher: LevelWatcher | None) -> SceneFactory:
    level, car, car_id, players, seed, record = request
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
    return lambda game: PlayScene(game, options, watcher)


def _number_of_car(train: Train, object_id: int) -> int:
    if train.level.endless:
        raise UsageError("--car-id is not for an endless train, whose cars are dealt by chance")
    for number, car in enumerate(train.car_ids, 1):
        if car.object_id == object_id:
            return number
    raise UsageError(f"--car-id: no car of {train.path} is object {object_id}")
