"""Renews the proofs that no longer verify: python -m tools.renew_proofs [--all] [LEVEL...]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from monorail.outputs import REPLAY, OutputError, check_output
from monorail.profile.level_catalog import campaign
from monorail.rules.buttons import Buttons
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.runs.prover import StopReason, prove
from monorail.runs.prover.runner import ALL_BUTTONS
from monorail.runs.recorder import record
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import load_replay, proof_path, save_replay
from monorail.runs.replay.verification import verify
from monorail.tiled import LevelError, load_level

FIRST_TRAIN_BUTTONS = Buttons.LEFT | Buttons.RIGHT | Buttons.JUMP | Buttons.SHOOT


def is_current(level: Level, path: Path) -> bool:
    """Whether the level's proof is a win, recorded on this version of the level and the rules."""
    try:
        replay = load_replay(proof_path(path))
    except ReplayError:
        return False
    verification = verify(replay, level)
    changed = (
        verification.level_changed
        or verification.rules_changed
        or level.title != replay.level_title
    )
    return replay.outcome is Outcome.WON and verification.departs_at is None and not changed


def renew(path: Path, always: bool, seconds: float | None) -> bool:
    """False if the level is left with no proof, or only one with hits."""
    level = load_level(path)
    if not always and is_current(level, path):
        print(f"{path.name}: the proof is current.")
        return True
    check_output(proof_path(path), REPLAY)
    buttons = FIRST_TRAIN_BUTTONS if [path.resolve()] == campaign()[:1] else ALL_BUTTONS
    proof = prove(level, seconds=seconds, buttons=buttons)
    print(f"{path.name}: {proof.report}")
    if proof.stop is StopReason.INTERRUPTED:
        raise KeyboardInterrupt
    if proof.found and not proof.hits:
        save_replay(record(level, path, proof.inputs), proof_path(path))
        return True
    print(f"{proof_path(path).name} was not written.")
    return False


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.renew_proofs", description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help="default: campaign")
    parser.add_argument("--all", action="store_true", help="renew current proofs too")
    parser.add_argument("--seconds", type=float, help="how long to search each level")
    options = parser.parse_args(arguments)
    failed = False
    for path in options.levels or campaign():
        try:
            failed |= not renew(path, options.all, options.seconds)
        except (LevelError, OutputError, ReplayError) as error:
            print(error, file=sys.stderr)
            failed = True
        except KeyboardInterrupt:
            return 130
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
