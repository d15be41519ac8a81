"""Works out a finished ride's medals and high scores, and saves them in the player's progress."""

from datetime import UTC, datetime
from typing import NamedTuple

from monorail.i18n import N_, _, ngettext
from monorail.profile import level_catalog
from monorail.profile.best_runs import save_if_best
from monorail.profile.progress import EndlessRecord, Medal, Progress, TrainRecord, earned_medals
from monorail.rules.world import World
from monorail.runs.replay import ReplayError
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.attempt import Attempt
from monorail.scenes.play.passengers import rescued_so_far
from monorail.view.hud.time_format import format_time

ASSISTED_LABEL = N_("℧ Assisted")
PRACTICE_RUN = N_("A practice run earns nothing")
NOT_SAVED = N_("Your records could not be saved")


class WinResult(NamedTuple):
    medals: frozenset[Medal]
    note: str  # for the player
    assisted: bool = False
    older_note: str = ""  # about the best on an older version of the train


def todays_seed() -> int:
    """By the date in UTC, so that it is the same all over the world."""
    return int(datetime.now(UTC).strftime("%Y%m%d"))


def cars_reached(world: World) -> int:
    return max(hero.car for hero in world.heroes) + 1


def describe_endless_record(record: EndlessRecord) -> str:
    cars = ngettext("{count} car", "{count} cars", record.cars).format(count=record.cars)
    points = ngettext("{count} point", "{count} points", record.score).format(count=record.score)
    return _("{cars}, {points}").format(cars=cars, points=points)


def record_win(game: GameContext, attempt: Attempt) -> WinResult:
    train, ride = attempt.options.train, attempt.ride
    if not ride.earns_records:
        return WinResult(frozenset(), _(PRACTICE_RUN))
    run, name = ride.recorder.replay(), level_catalog.save_name(train.path)
    level, identity = train.level, run.level_identity
    medals = earned_medals(run.ticks, level.par, ride.hurt, level.ace, rescued_so_far(game, train))
    progress, assisted = game.progress_store.progress, ride.recorder.assisted
    before = (progress.assisted_trains if assisted else progress.trains).get(name)
    record = TrainRecord(medals, run.ticks, run.score, identity=identity).after(before)
    best = before.on_version(identity) if before else None
    gained = Progress(assisted_trains={name: record}) if assisted else Progress({name: record})
    saved = game.save_progress(gained)
    try:
        save_if_best(train.path, run)
    except ReplayError as error:
        game.save_errors.append(str(error))
        saved = False
    if not saved:
        note = _(NOT_SAVED)
    elif best and best.ticks <= run.ticks:
        note = _("Best {time}").format(time=format_time(best.ticks))
    else:
        note = _("★ Your best time! ★")
    older_note = ""
    if before and (older := before.on_other_versions(identity)):
        older_note = _("Older version: {time}").format(time=format_time(older[0].ticks))
    return WinResult(medals, note, assisted, older_note)


def record_endless_ride(game: GameContext, attempt: Attempt) -> list[str]:
    """Returns lines that compare it with the best. A designer's own library sets no records."""
    options, world = attempt.options, attempt.world
    if not (attempt.ride.earns_records and level_catalog.is_endless_library(options.train.path)):
        return [_(PRACTICE_RUN)]
    result = EndlessRecord(cars_reached(world), world.score, identity=world.level.identity)
    before = game.progress_store.progress
    if attempt.ride.recorder.assisted:
        best_ever, template = before.assisted_endless, _("℧ Assisted best: {record}")
        gained = Progress(assisted_endless=result.after(best_ever))
    else:
        best_ever, template = before.endless, _("Best ever: {record}")
        best_today = before.days.get(options.seed, EndlessRecord())
        days = {options.seed: result.after(best_today)} if options.seed == todays_seed() else {}
        gained = Progress(endless=result.after(best_ever), days=days)
    lines = [_best_line(template, best_ever, result)]
    if gained.days:
        lines.insert(0, _best_line(_("Best today: {record}"), best_today, result))
    if older := best_ever.on_other_versions(result.identity):
        lines.append(_("Older version: {record}").format(record=describe_endless_record(older[0])))
    return lines if game.save_progress(gained) else [_(NOT_SAVED)]


def _best_line(template: str, before: EndlessRecord, result: EndlessRecord) -> str:
    old_best = before.on_version(result.identity) or EndlessRecord()
    best = old_best | result
    line = template.format(record=describe_endless_record(best))
    return line if best == old_best else line + "  " + _("★ New!")
