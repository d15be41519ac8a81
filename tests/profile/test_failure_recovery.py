"""The whole game, started on a damaged folder, on a bad disk, or with a fault in it."""

from dataclasses import replace

import pygame
import pytest

from monorail.cli import main
from monorail.profile.best_runs import load_best_run, save_if_best
from monorail.profile.crash_reporter import LOG_NAME, REPLAY_NAME, CrashReporter
from monorail.profile.startup_check import check_user_folder
from monorail.rules.buttons import Buttons
from monorail.rules.outcome import Outcome
from monorail.rules.systems import camera
from monorail.runs.recorder import record
from monorail.runs.replay.storage import load_replay
from monorail.scenes import launch
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.title import NOTICES_AT, TitleScene
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import load_level
from tests.profile.disk_faults import full_disk
from tests.scenes.sample_levels import flatcar


@pytest.fixture
def level(tmp_path):
    return flatcar().save(tmp_path)


@pytest.fixture
def win(level):
    run = record(load_level(level), level, [(Buttons.RIGHT,)] * 300)
    assert run.outcome is Outcome.WON
    return run


def notices_on_start():
    shown = []

    class QuittingTitleScene(TitleScene):
        def update(self, input):
            for _ in range(NOTICES_AT):
                super().update(input)
            if isinstance(self.game.scenes.top, ErrorNoticeScene):
                shown.extend(self.game.scenes.top.messages)
            self.game.scenes.quit()

    launch(QuittingTitleScene, CrashReporter())
    return "\n".join(shown)


def test_the_game_starts_on_damaged_files_says_so_once_and_has_lost_nothing(home, level, win):
    save_if_best(level, win)
    (best,) = home.glob("best/*.replay")
    best.write_bytes(best.read_bytes()[:200])
    (home / "progress.json").write_bytes(bytes(100))
    text = notices_on_start()
    assert "progress.json was damaged" in text
    assert f"{best.name} was damaged" in text
    assert load_best_run(level) == win
    assert notices_on_start() == ""


def test_a_newer_games_best_run_is_left_intact(home, level, win):
    save_if_best(level, win)
    (best,) = home.glob("best/*.replay")
    best.write_text('{"monorail_replay": 99}')
    assert save_if_best(level, replace(win, score=7))
    assert best.read_text() == '{"monorail_replay": 99}'
    assert load_best_run(level).score == 7


def test_the_game_starts_and_warns_when_its_folder_cannot_be_written(home):
    home.rmdir()
    home.write_text("a file where the folder should be")
    assert f"Nothing can be saved in {home}" in notices_on_start()


def test_a_full_disk_is_noticed_before_anything_is_won():
    with full_disk():
        (notice,) = check_user_folder()
    assert "Nothing can be saved" in notice


def test_an_unexpected_error_leaves_a_log_and_the_ride_and_says_where(
    home, level, monkeypatch, capsys
):
    def press_right(_scene):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RIGHT, key=0, mod=0))

    def faulty_system(world):
        if world.tick == 5:
            raise ZeroDivisionError("a broken axle")

    with monkeypatch.context() as fault:
        fault.setattr(PlayScene, "on_enter", press_right)
        fault.setattr(camera, "follow_heroes", faulty_system)
        assert main(["play", str(level)]) == 1
        (report,) = (home / "crashes").iterdir()
        with pytest.raises(ZeroDivisionError, match="a broken axle"):
            main(["replay", str(report / REPLAY_NAME), "--verify"])
    assert str(report) in capsys.readouterr().err
    assert "ZeroDivisionError: a broken axle" in (report / LOG_NAME).read_text(encoding="utf-8")
    assert load_replay(report / REPLAY_NAME).inputs == ((Buttons.RIGHT,),) * 5
    assert main(["replay", str(report / REPLAY_NAME), "--verify"]) == 0
    assert str(report) in notices_on_start()
    assert check_user_folder() == []


def test_a_log_that_cannot_go_in_the_players_folder_goes_elsewhere(home, tmp_path, monkeypatch):
    (home / "crashes").write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    text = CrashReporter().report(ValueError("a broken axle"))
    (log,) = tmp_path.glob(f"*/{LOG_NAME}")
    assert str(log.parent) in text


def test_a_log_that_cannot_be_saved_at_all_is_shown():
    with full_disk():
        text = CrashReporter().report(ValueError("a broken axle"))
    assert "ValueError: a broken axle" in text


def test_the_game_starts_with_no_audio_device(home, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    pygame.mixer.quit()
    with pytest.raises(pygame.error):
        pygame.mixer.init()
    assert notices_on_start() == ""


def test_the_very_first_launch_warns_of_nothing(home, monkeypatch):
    monkeypatch.setenv("MONORAIL_HOME", str(home / "new" / "user"))
    assert check_user_folder() == []


def test_of_two_crashes_only_one_is_told_of_at_the_next_launch(home, monkeypatch):
    monkeypatch.setenv("MONORAIL_HOME", str(home / "new" / "user"))
    for _ in range(2):
        CrashReporter().report(ValueError("a broken axle"))
    assert [len(check_user_folder()) for _ in range(2)] == [1, 0]
