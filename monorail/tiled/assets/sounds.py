"""A level's own sound effects, which are decoded now, and its tunes, which are streamed later."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from monorail.audio.samples import decode_sound
from monorail.audio.tunes import OWN_TUNE_TABLE, Tune, parse_tune_table
from monorail.tiled.assets import limits
from monorail.tiled.assets.search import (
    beside,
    missing_file,
    mistakes_reported,
    pack_assets,
    read_table,
    search,
    unknown_name,
)
from monorail.tiled.limits import TUNE_BYTES, Limit
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.files import case_key
from monorail.tiled.stock_assets import sound_names, tune_names

SUFFIXES = (".ogg", ".wav", ".flac", ".mp3", ".opus", ".oga")
TABLE_NAME = "tunes.toml"

# The decoders would also open MIDI files, tracker modules and much else, whatever their names.
_SIGNATURE = re.compile(
    rb"OggS.{24}(\x01vorbis|OpusHead)|RIFF....WAVE|fLaC|ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    re.DOTALL,
)
_FILE_NAME = re.compile(r".*\.[a-z][a-z0-9]{1,4}", re.IGNORECASE)
_AS_OGG = "Save it again as Ogg Vorbis."


def find_sound(context: ReadContext, text: str, origin: Path) -> str:
    if (stock := text.strip().lower()) in sound_names():
        return stock
    if f"sounds/{text}" not in context.own_files:
        if not (path := search(context, "sounds", text, origin, SUFFIXES)):
            raise missing_file(context, "sounds", "sound", text, sound_names())
        _add_sound(context, text, path)
    return text


def find_tune(context: ReadContext, text: str, origin: Path) -> Tune:
    """A stock tune's name, or else the path of a file."""
    if path := search(context, "music", text, origin, SUFFIXES):
        return _checked_tune(context, path)
    if (stock := text.strip().lower()) in tune_names():
        return stock
    if _FILE_NAME.fullmatch(text.strip()):  # reading it says what is wrong with it
        path = context.files.resolve(text, origin)
        if path.suffix.lower() not in SUFFIXES and not os.path.lexists(path):  # as after unzipping
            raise _not_a_recording("tune", path)
        return _checked_tune(context, path)
    raise unknown_name(context, "music", text, tune_names(), "a sound file")


def add_replaced_sounds(context: ReadContext) -> None:
    for name, path in pack_assets(context, "sounds", SUFFIXES).items():
        if name in sound_names():
            with context.report.catching(Location(path)):
                _add_sound(context, name, path)


def replaced_tunes(context: ReadContext) -> Iterator[tuple[str, Path]]:
    for name, path in pack_assets(context, "music", SUFFIXES).items():
        if name in tune_names():
            with context.report.catching(Location(path)):
                yield name, _checked_tune(context, path)


def _add_sound(context: ReadContext, name: str, path: Path) -> None:
    try:
        samples = decode_sound(_read_recording(context, path, "sound", limits.SOUND_BYTES))
    except ValueError as error:
        raise ReadError(f"The sound {quoted(path.name)} {error}.", _AS_OGG) from None
    context.counter.add(limits.SOUND_SAMPLES, len(samples))
    context.own_files[f"sounds/{name}"] = samples.tobytes()


def _checked_tune(context: ReadContext, path: Path) -> Path:
    if path not in context.tunes_checked:
        _read_recording(context, path, "tune", TUNE_BYTES)
        key = OWN_TUNE_TABLE.format(path.absolute().parent)
        if key not in context.own_files and (table := beside(context, path.parent, TABLE_NAME)):
            with mistakes_reported(table):
                parse_tune_table(tempos := read_table(context, table), table)
            context.own_files[key] = json.dumps(tempos).encode()
            stems = {Path(name).stem for name in context.files.list_folder(path.parent)}
            for name in (name for name in tempos if case_key(name) not in stems):
                cause = f"There is no tune called {quoted(name)} beside it."
                context.report.warn(Location(table), cause, "Give each heading a tune's name.")
        context.tunes_checked.add(path)
    return path.absolute()


def _read_recording(context: ReadContext, path: Path, what: str, limit: Limit) -> bytes:
    data = context.files.read(path, what, limit)
    if not _SIGNATURE.match(data):
        raise _not_a_recording(what, path)
    return data


def _not_a_recording(what: str, path: Path) -> ReadError:
    cause = f"The {what} {quoted(path.name)} is not an Ogg, MP3, FLAC or WAV recording."
    return ReadError(cause, _AS_OGG)
