"""Loads what the posters in sight show, one at a time, and keeps the latest.

Reading a train takes ten frames or more, so a worker thread does it. The worker touches nothing
that is shared: drawing, the identities and the saved records are left to the main thread.
"""

import gc
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

import pygame
from cachetools import LRUCache

from monorail.profile import level_catalog
from monorail.profile.level_summary import LevelSummary, read_summary
from monorail.profile.own_levels import Entry
from monorail.profile.record_adoption import adopt_records
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.own_trains.pictures import pack_picture, train_picture
from monorail.tiled import LoadResult, read_train

PREVIEWS_KEPT = 100  # a picture is 48 KB


class Preview(NamedTuple):
    paths: Sequence[Path]
    trains: list[tuple[str, LevelSummary]]  # each with the name that its records are under
    picture: pygame.Surface | None
    is_broken: bool = False  # its first train cannot run
    identity: str | None = None  # of a lone train that has been ridden
    passengers: int = 0


_Read = tuple[Preview, LoadResult | None]


class Previews:
    def __init__(self, game: GameContext) -> None:
        self._game = game
        self._cache = LRUCache[Path, tuple[int, Preview]](PREVIEWS_KEPT)  # with its generation
        self._generation = 0
        self._worker = ThreadPoolExecutor(1, "previews")
        self._job: tuple[Entry, int, Future[_Read]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None and not self._job[2].done()

    def get(self, entry: Entry) -> Preview | None:
        return self._cache[entry.path][1] if entry.path in self._cache else None

    def is_current(self, entry: Entry) -> bool:
        return not entry.trains or self._cache.get(entry.path, (-1,))[0] == self._generation

    def expire(self) -> None:
        """Their files may have changed. Each is still shown until it has been read again."""
        self._generation += 1

    def update(self, wanted: Iterable[Entry]) -> None:
        """`wanted` has the most urgent first."""
        if self._job:
            entry, generation, future = self._job
            if future.done():
                self._job = None
                self._cache[entry.path] = generation, self._finish(entry, *future.result())
        elif urgent := next((each for each in wanted if not self.is_current(each)), None):
            self._job = urgent, self._generation, self._worker.submit(_read, urgent)

    def wait(self) -> None:
        """Call it before loading a train or removing a pack: neither is safe beside the worker."""
        if self._job:
            wait([self._job[2]])

    def close(self) -> None:
        self._worker.shutdown()
        self._cache.clear()

    def _finish(self, entry: Entry, preview: Preview, loaded: LoadResult | None) -> Preview:
        store, identities = self._game.progress_store, self._game.identities
        adopt_records(store, entry.trains)
        if loaded is None:
            return preview
        if loaded.train is None:
            preview = preview._replace(is_broken=True)
        elif preview.picture is None:
            preview = preview._replace(picture=train_picture(loaded.train))
            gc.collect(0)  # frees the view's images: automatic collection is off
        name, progress = preview.trains[0][0], store.progress
        if progress.record_to_show(name, False)[0] or name in progress.passengers:
            identity = identities.remember(entry.trains[0], loaded)
            passengers = identities.passenger_count(entry.trains[0])
            return preview._replace(identity=identity, passengers=passengers)
        return preview


def _read(entry: Entry) -> _Read:
    """On the worker thread."""
    paths, scope = entry.trains, entry.scope
    trains = [(level_catalog.save_name(path), read_summary(path, scope)) for path in paths]
    picture = pack_picture(entry.pack) if entry.pack else None
    needs_train = picture is None or len(paths) == 1
    return Preview(paths, trains, picture), read_train(paths[0], scope) if needs_train else None
