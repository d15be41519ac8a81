"""Counts an entry's medals as the route map does."""

from collections import Counter
from typing import NamedTuple

from monorail.profile.progress import Medal
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.own_trains.previews import Preview
from monorail.scenes.menus.train_medals import train_medals


class MedalCount(NamedTuple):
    won: Counter[Medal]
    offered: Counter[Medal]


def count_medals(game: GameContext, preview: Preview) -> MedalCount:
    count = MedalCount(Counter(), Counter())
    for path, (name, summary) in zip(preview.paths, preview.trains, strict=True):
        medals = train_medals(game, path, name, summary)
        count.offered.update(medals.keys())
        count.won.update(medal for medal, won in medals.items() if won)
    return count
