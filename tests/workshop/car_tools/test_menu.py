"""A new project in Tiled's own window, worked by real keys."""

import json
import subprocess

from monorail.tiled import load_train
from monorail.workshop.new_project import PROJECT, new_train
from monorail.workshop.tiled_commands import tiled_commands
from tests.real_window import require, virtual_screen, wait_until
from tests.workshop.car_tools.real_tiled import gaps, lengths, tiled_environment


def test_every_tool_answers_to_its_key_and_f8_names_the_car_to_the_game(tmp_path):
    require("tiled")
    game, said = tmp_path / "game.sh", tmp_path / "said"
    game.write_text('echo "$@" > draft && mv draft said')
    starter = new_train(tmp_path / "project", tiled_commands("sh", game.name, str(tmp_path)))
    project = starter.parent / PROJECT
    session = project.with_suffix(".tiled-session")  # without the yard, which is slow to open
    session.write_text(json.dumps(json.loads(session.read_bytes()) | {"openFiles": [starter.name]}))

    with virtual_screen((1280, 720), window_manager=True) as screen:
        environment = tiled_environment(tmp_path / "settings", project)
        environment["DISPLAY"] = screen.environment()["DISPLAY"]
        screen.start("tiled", "--new-instance", project, env=environment, stderr=subprocess.DEVNULL)

        def wait_for(title):
            def has_focus():
                active = ("xdotool", "getactivewindow", "getwindowname")
                found = subprocess.run(active, env=environment, capture_output=True, text=True)
                return title in found.stdout

            wait_until(has_focus, title)

        def is_asked_again(title, asked):
            active = ("xdotool", "getactivewindow", "getwindowgeometry", "getwindowname")
            found = subprocess.run(active, env=environment, capture_output=True, text=True).stdout
            return title in found and not found.startswith(asked)

        def answer(key, title, text, then=None):
            """`then` is typed when it asks again."""
            screen.tap(key)
            wait_for(title)
            asked = screen.run("xdotool", "getactivewindow", "getwindowgeometry")
            screen.run("xdotool", "type", text)
            screen.tap("Return")
            if then is not None:
                wait_until(lambda: is_asked_again(title, asked), "the question again")
                screen.run("xdotool", "type", then)
                screen.tap("Return")
            wait_for(starter.name)

        wait_for(starter.name)
        # Nothing is selected, and the boxcar is in the middle of the view.
        answer("shift+i", "Insert Car", "Tankre 20", then="")  # which takes the suggestion
        screen.tap("shift+d")
        answer("shift+s", "Stretch Car", "21", then="22")
        screen.tap("shift+f", "shift+f", "shift+b")
        answer("shift+g", "Set Gap", "5")
        screen.tap("shift+d", "shift+x", "F8")
        wait_until(said.exists, "the command")

    train = load_train(starter)
    assert lengths(train) == [12, 14, 20, 16, 22, 18, 10, 20]
    assert gaps(train) == [2, 2, 2, 2, 5, 2, 2]
    car_id = train.car_ids[4].object_id
    assert said.read_text() == f"play {starter} --watch --keep-open --car-id {car_id}\n"
