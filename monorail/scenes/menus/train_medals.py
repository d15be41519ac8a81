"""The medals that a menu shows for a train."""

from pathlib import Path

from monorail.profile.level_summary import LevelSummary
from monorail.profile.progress import Medal, available_medals
from monorail.scenes.game_context import GameContext


def train_medals(
    game: GameContext, path: Path, name: str, summary: LevelSummary, stated_passengers: int = 0
) -> dict[Medal, bool]:
    """Whether each that is on offer has been won. `name` is that of the train's records.

    A summary cannot count passengers, so until the train has been loaded its pack's word is taken.
    """
    if not summary.can_be_won:
        return {}
    progress = game.progress_store.progress
    record, _assisted = progress.record_to_show(name, bool(game.settings.assists))
    passengers = game.identities.passenger_count(path, stated_passengers)
    passengers = passengers or len(progress.passengers.get(name, ()))
    offered = available_medals(summary.par, summary.ace, passengers)
    return {medal: record is not None and medal in record.medals for medal in offered}
