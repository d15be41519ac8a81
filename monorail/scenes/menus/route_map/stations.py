"""What the route map knows of a pack's trains: their titles, their records, and which are open."""

from pathlib import Path

from monorail.gfx.fonts import body_font
from monorail.i18n import _
from monorail.packs import Pack
from monorail.profile import level_catalog
from monorail.profile.level_summary import LevelSummary, read_summary, title_from_file_name
from monorail.profile.progress import Medal, TrainRecord
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.train_medals import train_medals


class Stations:
    """One to a train, numbered from 0. A map is read only when something is asked about it."""

    def __init__(self, game: GameContext, pack: Pack) -> None:
        self._game, self._pack = game, pack
        self.names = [level_catalog.save_name(path) for path in pack.trains]  # of their records
        self._summaries: dict[int, LevelSummary] = {}

    @property
    def reached_count(self) -> int:
        """Up to the one after the furthest that has been won."""
        return self._game.progress_store.progress.unlocked_count(self.names)

    @property
    def unlocked_count(self) -> int:
        """A train that cannot be won, being broken or endless, does not hold up the next."""
        total = len(self.names)
        count = total if self._pack.manifest.unlocked else self.reached_count
        while count < total and not self.summary(count - 1).can_be_won:
            count += 1
        return count

    def path(self, station: int) -> Path:
        return self._pack.trains[station]

    def summary(self, station: int) -> LevelSummary:
        if station not in self._summaries:
            self._summaries[station] = read_summary(self.path(station), self._pack.scope)
        return self._summaries[station]

    def note_loading(self, station: int, loaded: bool) -> None:
        """Most errors show only when a train is loaded, and a designer may have mended one."""
        self._summaries.pop(station, None)
        self._summaries[station] = self.summary(station)._replace(is_broken=not loaded)

    def title(self, station: int) -> str:
        titles = self.summary(station).title, title_from_file_name(self.path(station))
        return next(filter(is_legible, titles), _("Train {number}").format(number=station + 1))

    def record(self, station: int) -> tuple[TrainRecord | None, bool]:
        """And whether it was set with assists."""
        progress = self._game.progress_store.progress
        return progress.record_to_show(self.names[station], bool(self._game.settings.assists))

    def medals(self, station: int) -> dict[Medal, bool]:
        """Whether each medal that is on offer has been won."""
        name, stated = self.names[station], self._pack.manifest.passengers
        return train_medals(self._game, self.path(station), name, self.summary(station), stated)

    def rescued(self, station: int) -> list[bool]:
        """For each passenger, from the rear."""
        stated = self._pack.manifest.passengers
        count = self._game.identities.passenger_count(self.path(station), stated)
        return self._game.progress_store.progress.rescued(self.names[station], count)

    def identity(self, station: int, may_load: bool) -> str | None:
        """None if it is not known. Only a train that has been ridden is loaded to find out."""
        identities, path = self._game.identities, self.path(station)
        progress = self._game.progress_store.progress
        ridden = self.record(station)[0] or self.names[station] in progress.passengers
        if ridden and may_load:
            return identities.get_or_load(path, self._pack.scope)
        return identities.get(path)

    def pips(self, station: int) -> list[str]:
        """The rows of the sheet route_pips that go under it."""
        summary = self.summary(station)
        if not summary.can_be_won:
            return ["closed" if summary.is_broken else "endless"]
        return [medal if won else "wanted" for medal, won in self.medals(station).items()]


def is_legible(text: str) -> bool:
    """Whether the font has more than half of its letters."""
    letters = "".join(set(text) - {" "})
    return 2 * len(body_font().missing(letters)) < len(letters)
