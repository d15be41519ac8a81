"""Keeps the passengers that a ride rescues, however it ends, in the player's progress."""

from collections.abc import Sequence

from monorail.i18n import ngettext
from monorail.profile import level_catalog
from monorail.profile.progress import Progress
from monorail.rules.props.passenger import passengers_of
from monorail.rules.state import Place
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.tiled import Train


def rescued_so_far(game: GameContext, train: Train) -> list[bool]:
    """For each of the train's passengers, from the rear."""
    name = level_catalog.save_name(train.path)
    return game.progress_store.progress.rescued(name, len(passengers_of(train.level)))


def rescued_places(game: GameContext, train: Train) -> frozenset[Place]:
    pairs = zip(passengers_of(train.level), rescued_so_far(game, train), strict=True)
    return frozenset(place for place, rescued in pairs if rescued)


def save_rescues(game: GameContext, train: Train, world: World) -> bool:
    """False if there were new ones, and they could not be saved."""
    new = set(world.rescued_from) - rescued_places(game, train)
    numbers = frozenset(n for n, place in enumerate(passengers_of(train.level), 1) if place in new)
    gained = Progress(passengers={level_catalog.save_name(train.path): numbers})
    return not numbers or game.save_progress(gained)


def describe_rescues(rescued: Sequence[bool]) -> str:
    text = ngettext(
        "{count} of {total} passenger rescued",
        "{count} of {total} passengers rescued",
        len(rescued),
    )
    return text.format(count=sum(rescued), total=len(rescued))
