"""Works out what a finished ride has earned, and enters it in the player's records."""

from datetime import UTC, datetime
from typing import NamedTuple

from monorail.files import cause_of
from monorail.profile import level_catalog
from monorail.profile.best_runs import save_if_best
from monorail.profile.progress import EndlessRecord, Medal, Progress, TrainRecord, earned_medals
from monorail.rules.world import World
from monorail.runs.replay import ReplayError
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.attempt import Attempt
from monorail.view.hud.time_format import format_time

ASSISTED = "℧ Assisted"
UNEARNED = "A practice run earns nothing"
UNSAVED = "Your records could not be saved"


class WinResult(NamedTuple):
    medals: frozenset[Medal]
    note: str
    assisted: bool = False


def todays_seed() -> int:
    """The same all over the world."""
    return int(datetime.now(UTC).strftime("%Y%m%d"))


def cars_reached(world: World) -> int:
    return max(hero.car for hero in world.heroes) + 1


def in_words(haul: EndlessRecord) -> str:
    return f"{haul.cars} car{'s' * (haul.cars != 1)}, {haul.score} points"


def record_win(game: GameContext, attempt: Attempt) -> WinResult:
    train, ride = attempt.ticket.train, attempt.ride
    if not ride.counts:
        return WinResult(frozenset(), UNEARNED)
    run, name = ride.recorder.replay(), level_catalog.save_name(train.path)
    record = TrainRecord(earned_medals(run.ticks, train.level.par, ride.hurt), run.ticks, run.score)
    progress, assisted = game.progress_store.progress, ride.recorder.assisted
    best = (progress.assisted_trains if assisted else progress.trains).get(name)
    news = Progress(assisted_trains={name: record}) if assisted else Progress({name: record})
    saved = _enter(game, news)
    try:
        save_if_best(train.path, run)
    except ReplayError as error:
        game.save_errors.append(str(error))
        saved = False
    if not saved:
        return WinResult(record.medals, UNSAVED, assisted)
    if best and best.ticks <= run.ticks:
        return WinResult(record.medals, f"Best {format_time(best.ticks)}", assisted)
    return WinResult(record.medals, "★ Your best time! ★", assisted)


def record_endless_ride(game: GameContext, attempt: Attempt) -> list[str]:
    """Returns how it compares with the best. A designer's own library sets no records."""
    ticket, world = attempt.ticket, attempt.world
    if not (attempt.ride.counts and level_catalog.is_endless_library(ticket.train.path)):
        return [UNEARNED]
    haul, before = EndlessRecord(cars_reached(world), world.score), game.progress_store.progress
    days = {ticket.seed: haul} if ticket.seed == todays_seed() else {}
    if attempt.ride.recorder.assisted:
        news, bests = (
            Progress(assisted_endless=haul),
            [(f"{ASSISTED} best", before.assisted_endless)],
        )
    else:
        news = Progress(endless=haul, days=days)
        bests = [("Best today", before.days.get(day, EndlessRecord())) for day in days]
        bests.append(("Best ever", before.endless))
    if not _enter(game, news):
        return [UNSAVED]
    return [
        f"{name}: {in_words(best | haul)}" + "  ★ New!" * (best | haul != best)
        for name, best in bests
    ]


def _enter(game: GameContext, news: Progress) -> bool:
    try:
        game.progress_store.add(news)
    except OSError as error:
        game.save_errors.append(
            f"{game.progress_store.file.path}: cannot be saved: {cause_of(error)}"
        )
        return False
    return True
