"""Checks the per-user folder at launch, so that the player hears of a problem before playing."""

import tempfile

from monorail import folders
from monorail.files import cause_of
from monorail.i18n import _
from monorail.profile import best_runs
from monorail.profile.crash_reporter import take_unseen_reports

_TEST_DATA = bytes(2**16)  # about what one win takes to save


def check_user_folder() -> list[str]:
    """Repairs what it can, and returns notices for the player."""
    home, notices = folders.home(), []
    try:
        for file in best_runs.all_files():
            if not file.matches_backup():  # which is far quicker than reading a replay
                file.load()
                notices += file.notices
        notices += take_unseen_reports()
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home) as test_file:
            test_file.write(_TEST_DATA)
    except OSError as error:
        notice = _(
            "Nothing can be saved in {folder} ({cause}). You can still play, "
            "but what you win will be forgotten when the game closes."
        )
        notices.append(notice.format(folder=home, cause=cause_of(error)))
    return notices
