"""The notices about saved files go through gettext."""

import re

from monorail.profile.crash_reporter import CrashReporter
from monorail.profile.progress_store import ProgressStore
from monorail.profile.settings.store import SettingsStore
from monorail.profile.startup_check import check_user_folder
from tests.profile.disk_faults import full_disk
from tests.pseudo_locale import pseudo_locale


def english_words(notices):
    return set(re.findall("[A-Za-z]+", " ".join(notices)))


def test_only_the_files_own_words_stay_english_in_warnings_about_settings(home):
    (home / "settings.ini").write_text("music = 101\nscaling = x\nx = 1\n[keys common]\nretry = p")
    with pseudo_locale() as locale:
        notices = SettingsStore().notices
    own_words = {"settings", "ini", "music", "scaling", "whole", "fill", "x", "retry", "pause"}
    assert (len(notices), english_words(notices)) == (4, own_words)
    assert locale.unextracted() == set()


def test_only_file_names_stay_english_in_notices_of_damage(home):
    (home / "progress.json").write_text("[]")
    with pseudo_locale() as locale:
        notices = ProgressStore().file.notices
    assert english_words(notices) == {"progress", "json", "damaged"}
    assert locale.unextracted() == set()


def test_only_paths_and_the_systems_words_stay_english_at_startup(home):
    CrashReporter().report(ValueError())
    (report,) = (home / "crashes").iterdir()
    with pseudo_locale(), full_disk():
        notices = check_user_folder()
    assert len(notices) == 2
    assert english_words(notices) == english_words([str(report), "File too large"])
