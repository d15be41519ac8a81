"""Finds the sound files that a level names as its music, and checks what kind they are."""

import re
from collections.abc import Mapping
from pathlib import Path

from monorail.tiled import limits
from monorail.tiled.problems import Location, ProblemReport, ReadError, quoted
from monorail.tiled.read.files import LevelFiles

# SDL would also open MIDI files and tracker modules, whatever their names.
_SIGNATURE = re.compile(
    rb"OggS.{24}(\x01vorbis|OpusHead)|RIFF....WAVE|fLaC|ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    re.DOTALL,
)
_FILE_NAME = re.compile(r".*\.[a-z][a-z0-9]{1,4}", re.IGNORECASE)


def names_a_file(music: str) -> bool:
    """A stock tune's name has no extension."""
    return bool(_FILE_NAME.fullmatch(music))


def find_tune_files(
    named: Mapping[str, Location], map_path: Path, files: LevelFiles, report: ProblemReport
) -> dict[str, Path]:
    """Each file, by the text that names it. `named` has a place where each text is written."""
    found = {}
    for text, location in named.items():
        with report.catching(location):
            path = files.resolve(text, map_path)
            if not _SIGNATURE.match(files.read(path, "tune", limits.TUNE_BYTES)):
                raise ReadError(
                    f"The tune {quoted(path.name)} is not an Ogg, MP3, FLAC or WAV recording.",
                    "Save it again as Ogg Vorbis.",
                )
            found[text] = path.absolute()
    return found
