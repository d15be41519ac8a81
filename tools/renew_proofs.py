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


def is_current(level: Level, path: Path, ace: bool) -> bool:
    """Whether the level's proof is a win, recorded on this version of the level and the rules."""
    try:
        replay = load_replay(proof_path(path, ace))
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
    """False if a proof is left missing. A level with the down-shot has an ace proof too."""
    level = load_level(path)
    kinds = (False, True) if level.down_shot else (False,)
    renewed = [_renew_one(level, path, ace, always, seconds) for ace in kinds]
    return all(renewed)


def _renew_one(level: Level, path: Path, ace: bool, always: bool, seconds: float | None) -> bool:
    out = proof_path(path, ace)
    if not always and is_current(level, path, ace):
        print(f"{path.name}: the {'ace ' * ace}proof is current.")
        return True
    check_output(out, REPLAY)
    buttons = FIRST_TRAIN_BUTTONS if [path.resolve()] == campaign()[:1] else ALL_BUTTONS
    proof = prove(level, seconds=seconds, buttons=buttons, ace=ace)
    print(f"{path.name}{', ace' * ace}: {proof.report}")
    if proof.stop is StopReason.INTERRUPTED:
        raise KeyboardInterrupt
    if proof.found and not proof.hits:
        save_replay(record(level, path, proof.inputs), out)
        return True
    print(f"{out.name} was not written.")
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
