"""The commands that open the game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from monorail.commands.launching import launch_game
from monorail.commands.usage import UsageError, refuse_for_pack
from monorail.outputs import REPLAY, check_output
from monorail.packs import is_pack
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.storage import load_replay
from monorail.runs.replay.verification import verify as verify_replay
from monorail.shell import Scene
from monorail.tiled import LevelError, load_level, load_train
from monorail.workshop.hand_over import PlayRequest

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
    keep_open: bool = False,
) -> int:
    """Go straight into a level or a scene, or to a pack's route map."""
    if keep_open and not watch:
        raise UsageError("--keep-open is only for --watch")
    if is_pack(level):
        refuse_for_pack(watch=watch, car=car, car_id=car_id)
        return _play_pack(level, players, seed, record)
    from monorail.commands.playing_a_file import play_once, play_watching

    request = PlayRequest(level, car, car_id, players, seed, record)
    return play_watching(request, keep_open) if watch else play_once(request)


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


def _lounge_scene(game: GameContext) -> Scene:
    from monorail.lounge.lounge_scene import LoungeScene

    return LoungeScene(game)
