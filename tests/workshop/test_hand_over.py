"""A second `play --watch` hands its ride to the game that is open."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from monorail.cli import main
from monorail.dispatch import run_command
from monorail.folders import home
from monorail.workshop.hand_over import HandOver, PlayRequest
from tests.real_window import ROOT, TIMEOUT, virtual_screen, wait_until
from tests.tiled.maps import Draft, give

REQUEST = PlayRequest(Path("Zoë's train.tmx"), 2, None, 1, 7, Path("ride.replay"))


@pytest.fixture
def open_game():
    with closing(HandOver()) as hand_over:
        assert not hand_over.offer(REQUEST)
        yield hand_over


def offered(hand_over):
    with closing(hand_over):
        return hand_over.offer(REQUEST)


def test_the_open_game_gets_a_request_once_with_absolute_paths(open_game):
    with ThreadPoolExecutor() as pool:
        was_taken = pool.submit(offered, HandOver())
        request = wait_until(open_game.poll, "the request")
    assert was_taken.result()
    assert request == (REQUEST.level.absolute(), 2, None, 1, 7, REQUEST.record.absolute())
    assert list(home().glob("*.request")) == []


def test_a_request_of_format_1_is_read(open_game):
    sample = Path(__file__).with_name("samples") / "watch-1.request"
    (home() / f".{sample.name}").write_bytes(sample.read_bytes())
    assert open_game.poll() == (Path("/trains/train.tmx"), None, 12, 2, 0, None)


def test_a_game_that_ends_before_it_answers_leaves_the_ride_to_the_later_one(open_game):
    with ThreadPoolExecutor() as pool:
        was_taken = pool.submit(offered, HandOver())
        wait_until(lambda: list(home().glob("*.request")), "the request")
        open_game.close()
    assert not was_taken.result()


def test_a_game_that_hangs_is_given_up_on_and_never_gets_the_request(open_game):
    assert not offered(HandOver(clock=count(step=4).__next__))
    assert open_game.poll() is None


def test_a_home_that_cannot_be_written_does_not_stop_the_game(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MONORAIL_HOME", str(tmp_path / "file" / "home"))
    assert not offered(HandOver())


def test_a_bad_request_is_refused_by_its_own_process(open_game, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", str(Draft().save(tmp_path)), "--watch", "--car-id", "99"])
    assert "is object 99" in capsys.readouterr().err
    assert open_game.poll() is None


def test_a_broken_map_is_handed_to_the_open_game_and_its_errors_printed(
    open_game, tmp_path, capsys
):
    (broken := tmp_path / "train.tmx").write_text("<map")
    with ThreadPoolExecutor() as pool:
        exit_code = pool.submit(run_command, ["play", str(broken), "--watch"])
        request = wait_until(open_game.poll, "the request")
    assert (request.level, exit_code.result()) == (broken, 1)
    assert "half written" in capsys.readouterr().err


def test_with_no_game_open_a_bare_watch_exits_on_errors_and_holds_no_lock(tmp_path, capsys):
    (broken := tmp_path / "train.tmx").write_text("<map")
    assert main(["play", str(broken), "--watch"]) == 1
    assert "half written" in capsys.readouterr().err
    with closing(HandOver(clock=lambda: pytest.fail("it had to wait"))) as next_game:
        assert not next_game.offer(REQUEST)


def test_f5_on_a_broken_map_opens_a_window_or_raises_it_and_a_good_save_rides(tmp_path):
    draft, ride = Draft(), tmp_path / "ride.replay"
    give(draft.root, {"time": 0.1})
    level = draft.save(tmp_path)
    good = level.read_bytes()
    level.write_text("<map")
    play = (sys.executable, ROOT / "main.py", "play", level, "--watch", "--keep-open")
    with virtual_screen((640, 480), window_manager=True) as screen:
        game = screen.start(*play, stderr=subprocess.PIPE)
        window = screen.window()
        assert "half written" in game.stderr.readline()
        screen.run("xdotool", "windowminimize", "--sync", window)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        assert screen.start(*play, "--record", ride, **quiet).wait(TIMEOUT) == 1
        assert screen.window() == window
        level.write_bytes(good)
        wait_until(lambda: screen.tap("x") or ride.exists(), "the ride to end")


def test_a_second_f5_raises_the_open_window_and_a_killed_game_blocks_nothing(tmp_path):
    first, draft, ride = Draft().save(tmp_path / "first"), Draft(cars=3), tmp_path / "ride.replay"
    give(draft.root, {"title": "The second", "time": 0.1})
    second = draft.save(tmp_path / "second")
    play = (sys.executable, ROOT / "main.py", "play", "--watch")
    with virtual_screen((640, 480), window_manager=True) as screen:
        game = screen.start(*play, first)
        window = screen.window()
        screen.run("xdotool", "windowminimize", "--sync", window)
        later = screen.start(
            *(*play, second.name, "--car-id", draft.cars[1].get("id"), "--record", ride),
            cwd=second.parent,
            stdout=subprocess.DEVNULL,
        )
        assert later.wait(TIMEOUT) == 0
        assert screen.window() == window
        wait_until(lambda: screen.tap("x") or ride.exists(), "the second ride to end")
        recorded = json.loads(ride.read_bytes())
        assert (recorded["level_title"], recorded["car"]) == ("The second", 1)

        game.kill()
        game.wait()
    with closing(HandOver()) as next_game, ThreadPoolExecutor() as pool:
        assert not next_game.offer(REQUEST)
        pool.submit(offered, HandOver())
        wait_until(next_game.poll, "the next game to hold the lock")
