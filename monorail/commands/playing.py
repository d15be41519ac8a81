"""The commands that open the game."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from monorail.commands.launching import launch_game
from monorail.commands.usage import UsageError, refuse_for_pack
from monorail.outputs import REPLAY, OutputError, check_output
from monorail.packs import is_pack
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.model import MAX_START_CAR
from monorail.runs.replay.storage import load_replay
from monorail.runs.replay.verification import verify as verify_replay
from monorail.shell import Scene
from monorail.tiled import LevelError, Train, load_level, load_train
from monorail.workshop.hand_over import HandOver, PlayRequest

if TYPE_CHECKING:
    from monorail.scenes.game_context import GameContext

MAX_ZIPS_TRIED = 10


def title() -> int:
    """Open the title screen."""
    from monorail.scenes.menus.title import TitleScene

    return launch_game(lambda game: TitleScene(game, _lounge_scene))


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
        refuse_for_pack(watch=watch, car=car, car_id=car_id)
        return _play_pack(level, players, seed, record)
    request = PlayRequest(level, car, car_id, players, seed, record)
    first_scene = _first_scene_of(request, watch)
    return _play_watching(request, first_scene) if watch else launch_game(first_scene)


def replay(file: Path, verify: bool) -> int:
    """Show a recorded run."""
    run = load_replay(file)
    with _level_of(run, file) as level:
        if verify:
            verdict = verify_replay(run, load_level(level))
            print(f"{file}: {verdict.report}")
            return not verdict.ok
        from monorail.scenes.play.replay_viewer import ReplayScene

        train = load_train(level)
        return launch_game(lambda game: ReplayScene(game, run, train))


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
        return launch_game(WikitSetupScene)
    return launch_game(lambda game: TagSetupScene(game, wiki))


@contextmanager
def _level_of(run: Replay, file: Path) -> Iterator[Path]:
    """A run may have been recorded from a zip that was never installed, and is now beside it."""
    from monorail.packs.archive import opened

    with ExitStack() as unpacked:
        try:
            level = find_level(run, file)
        except ReplayError:
            trains: list[Path] = []
            for path in sorted(file.parent.glob("*.zip"))[:MAX_ZIPS_TRIED]:
                with suppress(LevelError):
                    trains += unpacked.enter_context(opened(path)).trains
            level = find_level(run, file, trains)
        yield level


def _first_scene_of(request: PlayRequest, watch: bool) -> Callable[[GameContext], Scene]:
    """Raises LevelError, OutputError or UsageError, before any window is opened."""
    from monorail.packs.route_map import pack_of_page
    from monorail.packs.story.script import is_script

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

    return launch_game(start, closing(hand_over))


def _play_pack(path: Path, players: int, seed: int, record: Path | None) -> int:
    from monorail.packs.archive import opened
    from monorail.packs.contents import read_contents
    from monorail.scenes.menus.campaign_map import CampaignMapScene

    if record:
        check_output(record, REPLAY)
    with opened(path) as pack:
        read_contents(pack).raise_errors()

        def first_scene(game: GameContext) -> Scene:
            game.controls.seats.set_players(players)
            return CampaignMapScene(game, pack, seed, record)

        return launch_game(first_scene)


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


def _lounge_scene(game: GameContext) -> Scene:
    from monorail.lounge.lounge_scene import LoungeScene

    return LoungeScene(game)
