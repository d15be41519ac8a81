"""When a pack's scenes play: each once by itself, and again whenever the player asks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail.audio.tunes import Tune
from monorail.i18n import _, ngettext
from monorail.packs import Pack
from monorail.packs.media import find_tune, replaced_assets
from monorail.packs.pack import short_hash
from monorail.packs.story.reader import MapReader, read_story_part
from monorail.profile import level_catalog
from monorail.profile.progress import Progress
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.credits import CreditsScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.scenes.story.shots import CutsceneShot, shots_of, title_card_shot
from monorail.scenes.story.title_card import TitleCard
from monorail.tiled import LevelError, LoadResult, Train, read_train
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.problems import Location

ENDING_TUNE = "ending"


class StoryPart(NamedTuple):
    source: str  # as pack.toml has it: a scene's file, or the words of a card. It may be empty
    key: str  # under which the progress remembers that it has been seen


class Screening(NamedTuple):
    shots: list[CutsceneShot]
    keys: frozenset[str]  # of the parts that they tell


class PackStory:
    """Trains are numbered from 0. Whatever screens it opens lead back to the route map."""

    def __init__(self, game: GameContext, pack: Pack) -> None:
        self._game, self._pack = game, pack
        self._opening = self._part("opening", pack.manifest.opening)
        self._ending = self._part("ending", pack.manifest.ending)
        names = {path: path.relative_to(pack.folder).as_posix() for path in pack.trains}
        self._before, self._after = (
            [self._part(f"{when} {name}", sources.get(path, "")) for path, name in names.items()]
            for when, sources in (("before", pack.before), ("after", pack.after))
        )
        self._due = [self._opening]  # when the route map is next reached
        self._boarded: int | None = None

    def on_reaching_the_map(self) -> None:
        """Plays the opening, or what follows the train that has just been won."""
        due = self._due if self._boarded is None else self._after_if_won(self._boarded)
        self._due, self._boarded = [], None
        self._play(self._load(self._unseen(due)), self._game.scenes.pop)

    def board(self, number: int, train: Train, ride: Callable[[], GameScene]) -> None:
        """Its scene and its title card, and then the ride."""
        game, label = self._game, _("Train {number}").format(number=number + 1)
        pages = TitleCard(train.level.intro, train.level.title, label).pages()
        cards = [title_card_shot(page, train.art.assets).with_music(None) for page in pages]
        title = CutsceneScene(game, cards, lambda: game.scenes.replace(ride()))

        def read_map(path: Path, scope: PackScope | None) -> LoadResult:
            return LoadResult((), train, ()) if path == train.path else read_train(path, scope)

        # What follows the train before is still unseen if the game was closed on its victory card.
        due = self._unseen([*self._after_if_won(number - 1), self._before[number]])
        self._boarded = number
        if not self._play(self._load(due, read_map), lambda: game.scenes.replace(title)):
            game.scenes.push(title)

    def ending(self, medals: Sequence[bool]) -> GameScene:
        """To replace the last ride. `medals` says of each on offer whether it has been won."""
        game, self._boarded = self._game, None
        after, ending = self._load(self._unseen(self._after[-1:])), self._load([self._ending])
        the_end = title_card_shot(
            TitleCard(_medal_summary(medals), _("The End")), replaced_assets(self._pack)
        )
        shots = [*after.shots, *(ending.shots or [self._plain_ending()]), the_end]

        def leave() -> None:
            if self._pack.manifest.credits:
                game.scenes.replace(CreditsScene(game, after_ending=True))
            else:
                game.scenes.pop()

        return self._cutscene(Screening(shots, after.keys | ending.keys), leave)

    def has_scenes_at(self, number: int) -> bool:
        return bool(self._parts_at(number))

    def replay(self, number: int) -> None:
        """The story that belongs to this train, as far as the player has seen it."""
        self._play(self._load(self._parts_at(number)), self._game.scenes.pop)

    def _parts_at(self, number: int) -> list[StoryPart]:
        """A train that is won has them all, even those that came with a later version."""
        parts = [self._opening] * (number == 0) + [self._before[number], self._after[number]]
        parts += [self._ending] * (number == len(self._after) - 1)
        seen, is_won = self._game.progress_store.progress.scenes_seen, self._after_if_won(number)
        return [each for each in parts if each.source and (is_won or each.key in seen)]

    def _part(self, when: str, source: str) -> StoryPart:
        return StoryPart(source.strip(), short_hash(f"{self._pack.key}\n{when}\n{source}"))

    def _after_if_won(self, number: int) -> list[StoryPart]:
        if number < 0:
            return []
        name = level_catalog.save_name(self._pack.trains[number])
        record, _assisted = self._game.progress_store.progress.record_to_show(name, False)
        return [self._after[number]] if record else []

    def _unseen(self, parts: Sequence[StoryPart]) -> list[StoryPart]:
        seen = self._game.progress_store.progress.scenes_seen
        return [part for part in parts if part.source and part.key not in seen]

    def _load(self, parts: Sequence[StoryPart], read_map: MapReader = read_train) -> Screening:
        """A part that has errors shows them, and does not count as seen."""
        shots, keys, game = [], set(), self._game
        for part in parts:
            reading = read_story_part(self._pack, part.source, read_map)
            told = shots_of(reading, game.controls.seats.players, game.settings.accessibility)
            if told and part is self._ending:
                told[0] = told[0].with_music(self._ending_tune())
            shots += told
            if told and reading.script:
                keys.add(part.key)
        return Screening(shots, frozenset(keys))

    def _play(self, screening: Screening, then: Callable[[], None]) -> bool:
        """False if there is nothing to show."""
        if screening.shots:
            self._game.scenes.push(self._cutscene(screening, then))
        return bool(screening.shots)

    def _cutscene(self, screening: Screening, then: Callable[[], None]) -> CutsceneScene:
        def finish() -> None:
            if screening.keys - self._game.progress_store.progress.scenes_seen:
                self._game.save_progress(Progress(scenes_seen=screening.keys))
            then()

        return CutsceneScene(self._game, screening.shots, finish)

    def _ending_tune(self) -> Tune | None:
        """The pack may replace it."""
        context = self._pack.context()
        with suppress(LevelError):
            return find_tune(ENDING_TUNE, Location(context.path), context)
        return None

    def _plain_ending(self) -> CutsceneShot:
        author = self._pack.author and _("by {author}").format(author=self._pack.author)
        card = TitleCard(author, self._pack.title, _("You have ridden"))
        return title_card_shot(card, replaced_assets(self._pack)).with_music(self._ending_tune())


def _medal_summary(medals: Sequence[bool]) -> str:
    won, offered = sum(medals), len(medals)
    count = ngettext("{won} of {offered} medal", "{won} of {offered} medals", offered)
    remark = _("Not one is missing.") if won == offered else _("The rest are still out there.")
    return f"{count.format(won=won, offered=offered)}\n{remark}"
