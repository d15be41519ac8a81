"""Rides odd but valid levels with random buttons, and reports faults: python -m tools.fuzz"""

import argparse
import faulthandler
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tools.fuzz.levels import save_level
from tools.fuzz.rides import SLOW_FRAME_MS, Fuzzer

HANG_SECONDS = 600  # for one level


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    fuzzer, found = Fuzzer(options.frames, options.ticks, options.slow or None), Counter[str]()
    for seed in range(options.seed, options.seed + (1 if options.level else options.levels)):
        path = options.level or options.out / f"{seed}.tmx"
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__ or 2)
        if not options.level:
            save_level(seed, path)
        finding = fuzzer.ride(path, seed)
        faulthandler.cancel_dump_traceback_later()
        if finding:
            found[finding.what] += 1
            repeat = f"--seed {seed} --frames {options.frames} --ticks {options.ticks}"
            print(f"Seed {seed}: {finding.what}\n{finding.detail.rstrip()}")
            print(f'To repeat it: python -m tools.fuzz --level "{path}" {repeat}\n', flush=True)
        elif not options.level:
            path.unlink()
    totals = ", ".join(f"{count:,} {name}" for name, count in fuzzer.totals.items())
    print(f"{totals}, in {time.process_time():.0f} s of CPU")
    if fuzzer.slowest_frame_ms:
        print(f"The slowest frame took {fuzzer.slowest_frame_ms:.0f} ms.")
    for what, count in found.most_common():
        print(f"{count:>5}  {what}")
    if not found:
        print("Nothing found.")
    return bool(found)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first level's")
    parser.add_argument("--levels", type=int, default=100, help="how many to make")
    parser.add_argument("--level", type=Path, help="ride this map, and make none")
    parser.add_argument("--frames", type=int, default=400, help="a level, through the scenes")
    parser.add_argument("--ticks", type=int, default=8000, help="a level, by the rules alone")
    parser.add_argument(
        "--slow", type=float, default=SLOW_FRAME_MS, help="a slow frame, in ms; 0 times nothing"
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(tempfile.gettempdir(), "monorail-fuzz"),
        help="the folder for levels with findings",
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
