"""What the player has collected over the whole game, and what that has unlocked."""

from typing import NamedTuple

from monorail.feats.catalog import FEATS
from monorail.packs import Pack
from monorail.profile import level_catalog
from monorail.profile.wardrobe import DARES_PRIZE, MEDALS_PRIZE, OWN
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.route_map.stations import Stations


class Count(NamedTuple):
    found: int
    total: int

    @classmethod
    def of(cls, flags: list[bool]) -> "Count":
        return cls(sum(flags), len(flags))

    @property
    def is_complete(self) -> bool:
        return 0 < self.found == self.total

    def __str__(self) -> str:
        return f"{self.found}/{self.total}"


class Collection:
    """Trains are numbered from 0, and a dare has the number of its train."""

    def __init__(self, game: GameContext, campaign: Pack) -> None:
        self._game, self.campaign = game, campaign
        self.trains = Stations(game, campaign)
        self.dares_pack = level_catalog.dares_pack()
        self.dares = Stations(game, self.dares_pack) if self.dares_pack else None

    @property
    def train_count(self) -> int:
        return len(self.trains.names)

    @property
    def dare_count(self) -> int:
        return min(len(self.dares.names), self.train_count) if self.dares else 0

    def is_dare_open(self, number: int) -> bool:
        """A win keeps it open, though its train may have gained a passenger since."""
        if number >= self.dare_count:
            return False
        return all(self.trains.rescued(number) or [False]) or self.is_dare_won(number)

    def is_dare_won(self, number: int) -> bool:
        return self.dares is not None and self.dares.record(number)[0] is not None

    def medals(self) -> Count:
        trains = range(self.train_count)
        return Count.of([won for each in trains for won in self.trains.medals(each).values()])

    def passengers(self) -> Count:
        trains = range(self.train_count)
        return Count.of([saved for each in trains for saved in self.trains.rescued(each)])

    def dares_won(self) -> Count:
        return Count.of([self.is_dare_won(each) for each in range(self.dare_count)])

    def feats(self) -> Count:
        return Count.of([each.key in self._game.progress_store.progress.feats for each in FEATS])

    def prizes(self) -> set[str]:
        """A new train or dare takes none away: the two for a full set are saved as feats are."""
        earned = self._game.progress_store.progress.feats
        prizes = {OWN, *(feat.prize for feat in FEATS if feat.key in earned)}
        return prizes | (earned & {DARES_PRIZE, MEDALS_PRIZE})

    def full_sets(self) -> set[str]:
        """The prizes that they deserve now."""
        sets = {DARES_PRIZE: self.dares_won(), MEDALS_PRIZE: self.medals()}
        return {prize for prize, count in sets.items() if count.is_complete}
