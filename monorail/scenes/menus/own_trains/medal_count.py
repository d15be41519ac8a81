"""Counts an entry's medals as the route map does."""

from collections import Counter
from typing import NamedTuple

from monorail.profile.progress import Medal, available_medals
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.own_trains.previews import Preview


class MedalCount(NamedTuple):
    won: Counter[Medal]
    offered: Counter[Medal]


def count_medals(game: GameContext, preview: Preview) -> MedalCount:
    count, progress = MedalCount(Counter(), Counter()), game.progress_store.progress
    for name, summary in preview.trains:
        record, _assisted = progress.record_to_show(name, bool(game.settings.assists))
        offered = available_medals(summary.par) if summary.can_be_won else []
        count.offered.update(offered)
        count.won.update(medal for medal in offered if record and medal in record.medals)
    return count
