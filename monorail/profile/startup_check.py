"""Looks over the player's folder as the game starts, so that bad news comes before the ride."""

import tempfile

from monorail import folders
from monorail.files import cause_of
from monorail.profile import best_runs
from monorail.profile.crash_reporter import take_unseen_reports

_TRIAL = bytes(2**16)  # about what one win takes to save


def check_user_folder() -> list[str]:
    """Mends what it can, and returns what the player should be told."""
    home, notices = folders.home(), []
    try:
        for file in best_runs.all_files():
            if not file.matches_its_backup():  # which is far quicker than reading a replay
                file.load()
                notices += file.notices
        notices += take_unseen_reports()
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home) as trial:
            trial.write(_TRIAL)
    except OSError as error:
        notices.append(
            f"Nothing can be saved in {home} ({cause_of(error)}). You can still play, "
            "but what you win will be forgotten when the game closes."
        )
    return notices
