"""Watches an attempt for feats that the player has yet to earn, and announces each."""

from monorail.feats.catalog import FEATS, Feat, feats_done
from monorail.feats.history import History
from monorail.profile.progress import Progress
from monorail.rules.events import Event
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.prize_notices import PrizeNotices, prize_notice


class FeatWatch:
    def __init__(
        self, game: GameContext, world: World, has_fired: bool, notices: PrizeNotices
    ) -> None:
        self._game, self._notices, self._history = game, notices, History(world, has_fired)
        self._wanted = [
            each for each in FEATS if each.key not in game.progress_store.progress.feats
        ]
        self._unsaved: list[Feat] = []

    def restart(self, world: World) -> None:
        """After a rewind. What has been earned stays so."""
        self._history = History(world, self._history.has_fired)

    def update(self, events: list[Event]) -> None:
        self._history.add(events)
        for feat in feats_done(self._history, self._wanted):
            self._wanted.remove(feat)
            self._unsaved.append(feat)
            self._notices.queue.append(prize_notice(feat.title, feat.prize))

    def save(self) -> bool:
        """False if there were new ones, and they could not be saved."""
        keys, self._unsaved = frozenset(feat.key for feat in self._unsaved), []
        return not keys or self._game.save_progress(Progress(feats=keys))
