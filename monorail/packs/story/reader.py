"""Reads a scene's file and all that it names, so that the game can count on acting it."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from monorail.packs import limits
from monorail.packs.media import replaced_assets
from monorail.packs.pack import Pack
from monorail.packs.story.lookups import AssetFinder
from monorail.packs.story.schema import SCRIPT_FORMAT, STOCK_EFFECTS, Actor, Cue, Shot
from monorail.packs.story.script import (
    Script,
    ScriptReading,
    car_indexes,
    effect_sprite,
    names_a_script,
    sheet_and_row,
)
from monorail.packs.story.shot_checks import cues_of, mistakes_in
from monorail.tiled import LevelError, LoadResult, read_train
from monorail.tiled.pack_scope import PackScope, open_scope_around
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.files import case_key
from monorail.typed_toml import DataFileError, parse, parse_toml

_FILE_NAME = re.compile(r"[^\s./\\]+([./\\][\w-]+)+")

MapReader = Callable[[Path, PackScope | None], LoadResult]

_SEE_MANUAL = "Correct it. docs/scenes.md lists the keys."
_LEAST = 'The least that a scene needs is format = 1, then [[shot]], then text = "Words".'


def read_script(
    path: Path, scope: PackScope | None = None, read_map: MapReader = read_train
) -> ScriptReading:
    """Never raises, whatever the files hold. With no `scope`, it may name any file."""
    scope = scope or open_scope_around(path)
    context = ReadContext(path.absolute(), scope)
    reader = _ScriptReader(context, lambda map_path: read_map(map_path, scope))
    with suppress(LevelError), context.report.catching(Location(context.path)):
        reader.read()
    maps, files = reader.maps.values(), context.files
    map_errors = (each for map_ in maps for each in map_.problems if each.severity == "error")
    return ScriptReading(
        tuple(dict.fromkeys((*map_errors, *context.report.problems))),
        None if context.report.failed else reader.script,
        (*files.requested, *(file for map_ in maps for file in map_.files)),
        files.references | {key: to for map_ in maps for key, to in map_.references.items()},
    )


def read_story_part(pack: Pack, source: str, read_map: MapReader = read_train) -> ScriptReading:
    """`source` is as pack.toml has it: a scene's file, the words of one card, or nothing."""
    if not names_a_script(source):
        card = Script([Shot(text=source)], replaced_assets(pack)) if source.strip() else Script()
        return ScriptReading((), card, (), {})
    context = pack.context()
    with suppress(LevelError), context.report.catching(Location(context.path)):
        return read_script(context.files.resolve(source, context.path), pack.scope, read_map)
    return ScriptReading(context.report.problems, None, (), {})


def story_sources(pack: Pack) -> list[str]:
    """Of every part of its story."""
    manifest = pack.manifest
    return [manifest.opening, *pack.before.values(), *pack.after.values(), manifest.ending]


def find_scripts(pack: Pack, context: ReadContext) -> list[Path]:
    """The files that its pack.toml names, each once. Errors go to the context's report."""
    paths = {}
    location, beside = Location(context.path), context.files.list_folder(pack.folder)
    for source in story_sources(pack):
        if names_a_script(source):
            with context.report.catching(location):
                paths[context.files.resolve(source, context.path)] = source
        elif _FILE_NAME.fullmatch(source) or case_key(f"{source}.toml") in beside:
            cause = f"{quoted(source)} is shown as the words of a title card."
            context.report.warn(location, cause, "The name of a scene's file must end in .toml.")
    return list(paths)


class _ScriptReader:
    def __init__(self, context: ReadContext, read_map: Callable[[Path], LoadResult]) -> None:
        self.script = Script()
        self._assets = AssetFinder(context, self.script)
        self.maps: dict[Path, LoadResult] = {}
        self._context, self._read_map, self._location = context, read_map, Location(context.path)

    def read(self) -> None:
        path, report = self._context.path, self._context.report
        tables = self._shot_tables()
        self._assets.add_replacements()
        for number, table in enumerate(tables, 1):
            key = f"shot[{number}]"
            try:
                shot = parse(Shot, _as_meant(table), path, key)
            except DataFileError as error:
                report.error(self._location, f"{error.detail[:400]}.", _SEE_MANUAL)
                continue
            with self._at(key):
                limits.ACTORS.check(len(shot.actor))
                limits.TRAIN_ACTORS.check(sum(bool(each.train) for each in shot.actor.values()))
                limits.CUES.check(sum(map(len, shot.cue_lists)))
            for where, cause, cure, is_error in mistakes_in(shot):
                add = report.error if is_error else report.warn
                add(self._location, f"{key}{where}: {cause}", cure)
            self._find_all(key, shot)
            self.script.shots.append(shot)
        self._context.images.try_decoding()

    def _shot_tables(self) -> list[Any]:
        path = self._context.path
        data = self._context.files.read(path, "scene", limits.SCENE_BYTES)
        try:
            table = _lower_case_keys(parse_toml(data, path))
        except DataFileError as error:
            raise ReadError(f"{error.detail[:400]}.", _SEE_MANUAL) from None
        if "format" not in table:
            raise ReadError("It has no format.", _LEAST)
        if table["format"] not in (SCRIPT_FORMAT, str(SCRIPT_FORMAT)):
            raise ReadError(
                f"It is a scene of another format. This Monorail reads format {SCRIPT_FORMAT}.",
                "Update Monorail, or correct the format.",
            )
        if unknown := sorted(table.keys() - {"format", "shot"}):
            raise ReadError(f"The key {quoted(unknown[0])} is outside any [[shot]].", _LEAST)
        shots = table.get("shot")
        if not (shots and isinstance(shots, list)):
            raise ReadError("It has no [[shot]], in double brackets.", _LEAST)
        limits.SHOTS.check(len(shots))
        return shots

    def _at(self, key: str) -> AbstractContextManager[None]:
        return self._context.report.under_key(key, self._location)

    def _find_all(self, key: str, shot: Shot) -> None:
        self._find_audio(key, shot)
        if shot.picture:
            with self._at(f"{key}.picture"):
                if found := self._context.images.measure(shot.picture, None, self._location):
                    self.script.pictures[shot.picture] = found.image
        if shot.scenery:
            with self._at(f"{key}.scenery"):
                self._assets.scenery(shot.scenery)
        for name, actor in shot.actor.items():
            with self._at(f"{key}.actor.{name}"):
                if actor.train:
                    self._find_cars(actor)
                else:
                    self._assets.sheet(actor.sheet or name)
        for where, owner, cue in cues_of(shot):
            self._find_audio(key + where, cue)
            if cue.pose and owner:
                with self._at(f"{key}{where}.pose"):
                    self._find_row(*sheet_and_row(cue.pose, shot.actor[owner].sheet or owner))
            if cue.effect:
                with self._at(f"{key}{where}.effect"):
                    self._find_effect(cue.effect)

    def _find_audio(self, key: str, table: Shot | Cue) -> None:
        if table.sound:
            with self._at(f"{key}.sound"):
                self._assets.sound(table.sound)
        if table.music is not None:
            with self._at(f"{key}.music"):
                self._assets.tune(table.music)

    def _find_row(self, sheet: str, row: str) -> None:
        if (rows := self._assets.sheet(sheet)) and row not in rows:
            cause = f"{quoted(sheet)} has no row {quoted(row)}. It has {', '.join(rows)[:600]}."
            raise ReadError(cause, "Name one of those.")

    def _find_effect(self, effect: str) -> None:
        sheet, row = effect_sprite(effect)
        if not sheet:
            cure = f'Write "sheet/row", or one of {", ".join(STOCK_EFFECTS)}.'
            raise ReadError(f"There is no effect called {quoted(effect)}.", cure)
        self._find_row(sheet, row)

    def _find_cars(self, actor: Actor) -> None:
        path = self._context.files.resolve(actor.train, self._context.path)
        if path not in self.maps:
            limits.SCENE_MAPS.check(len(self.maps) + 1)
            self.maps[path] = self._read_map(path)
            if self.maps[path].train is None:
                raise ReadError(f"The map {quoted(path.name)} has errors.", "Correct those first.")
        if (train := self.maps[path].train) is None:
            return
        if train.level.endless:
            raise ReadError(f"{quoted(path.name)} is an endless library.", "Name a plain train.")
        if not car_indexes(actor, train):
            raise ReadError(
                f"Its `cars` are not a run of the {len(train.art.cars)} in {quoted(path.name)}.",
                "Give the rear one and then the front one: [1, 3], or [-2, -1] from the front.",
            )
        self.script.trains[actor.train] = train


def _lower_case_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in table.items()}


def _as_meant(table: Any) -> Any:
    """Of a shot, an actor or a cue: keys in any case, and `to = 200` for `to = [200]`."""
    if not isinstance(table, dict):
        return table
    table = _lower_case_keys(table)
    for key, value in table.items():
        if key in ("to", "by", "offset") and not isinstance(value, list):
            table[key] = [value]
        elif key in ("camera", "cues") and isinstance(value, list):
            table[key] = [_as_meant(cue) for cue in value]
        elif key == "actor" and isinstance(value, dict):
            table[key] = {name: _as_meant(actor) for name, actor in value.items()}
    return table
