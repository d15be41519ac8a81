"""Renders the effects and tunes named on the command line, or all of them."""

import argparse
from pathlib import Path

import soundfile

from monorail.audio.tunes import TUNE_TABLE
from monorail.folders import ASSETS
from tools.sound.effects.mastering import EFFECTS, master
from tools.sound.music.tune_table import tune_table
from tools.sound.music.tunes import TUNES, render_loop
from tools.sound.signals import RATE, Signal

COMPRESSION = 0.9  # Vorbis quality 1: about 10 KB a second
OGG_BLOCK = 16_384  # frames; libsndfile crashes on one long write


def write_ogg(path: Path, stereo: Signal) -> None:
    with soundfile.SoundFile(path, "w", RATE, channels=2, compression_level=COMPRESSION) as file:
        for start in range(0, stereo.shape[1], OGG_BLOCK):
            file.write(stereo[:, start : start + OGG_BLOCK].T)


def main() -> None:
    everything = [*EFFECTS, *TUNES]
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", default=everything, help=", ".join(everything))
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in everything]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    for name in names:
        path = ASSETS / (f"music/{name}.ogg" if name in TUNES else f"sounds/{name}.flac")
        path.parent.mkdir(parents=True, exist_ok=True)
        if name in TUNES:
            write_ogg(path, render_loop(name))
        else:
            soundfile.write(path, master(name), RATE, subtype="PCM_16")
        print(path)
    TUNE_TABLE.write_text(tune_table(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
