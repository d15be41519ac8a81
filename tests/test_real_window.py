"""The whole game in a real window, played with real key presses."""

import subprocess
import sys

import numpy as np
import pygame

from monorail import Buttons, Outcome, load_replay
from monorail.cli import main
from monorail.gfx.images import opaque_surface
from monorail.gfx.palette import BLACK, GREYS
from monorail.gfx.sprites import sprite_sheet
from monorail.view.hud.player_corner import HEARTS_AT
from tests.real_window import virtual_screen, wait_until
from tests.tiled.maps import Draft

NO_AUDIO_DEVICE = {"SDL_AUDIODRIVER": "none at all"}


def canvas(screen):
    """The window's pixels. It is too small a screen for the game to be scaled up."""
    picture = screen.grab()[..., 0]
    return picture[np.ix_(picture.any(axis=1), picture.any(axis=0))]


def shows_three_hearts(screen):
    bar = opaque_surface((48, 16))
    bar.fill(BLACK)
    for n in range(3):
        sprite_sheet("hud").draw(bar, 16 * n, 0, "heart")
    return np.array_equal(
        canvas(screen)[3:19, HEARTS_AT : HEARTS_AT + 48], pygame.surfarray.array_red(bar).T
    )


def test_a_run_played_with_real_keys_is_recorded_and_verifies_with_no_window(tmp_path):
    level, run = Draft(cars=1).save(tmp_path), tmp_path / "run.replay"
    with virtual_screen((640, 480)) as screen:
        game = screen.start(
            *(sys.executable, "main.py", "play", level, "--record", run),
            env=screen.environment() | NO_AUDIO_DEVICE,
            stderr=subprocess.PIPE,
        )
        screen.window()
        wait_until(lambda: shows_three_hearts(screen), "the ride")
        screen.tap("x", "z")
        screen.hold("Right")
        wait_until(run.exists, "the ride to end")
        screen.release("Right")
        shades = set(np.unique(canvas(screen)))
        game.terminate()
        assert (game.wait(), game.stderr.read()) == (0, "")
    replay = load_replay(run)
    pressed = {button for (held,) in replay.inputs for button in held}
    assert (replay.outcome, pressed) == (Outcome.WON, {Buttons.RIGHT, Buttons.JUMP, Buttons.SHOOT})
    assert main(["replay", str(run), "--verify"]) == 0
    assert shades == set(GREYS)


def test_the_jump_key_alone_leads_from_the_title_screen_onto_the_first_train():
    with virtual_screen((640, 480)) as screen:
        game = screen.start(sys.executable, "main.py", stderr=subprocess.PIPE)
        screen.window()
        wait_until(lambda: len(np.unique(canvas(screen))) > 6, "the title screen")

        def presses_on():
            screen.tap("z")
            return shows_three_hearts(screen)

        wait_until(presses_on, "the first train")
        game.terminate()
        assert (game.wait(), game.stderr.read()) == (0, "")
