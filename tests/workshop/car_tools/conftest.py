import errno
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from monorail.folders import LEVELS
from monorail.tiled import load_train
from tests.real_window import require, wait_until
from tests.workshop.car_tools.real_tiled import map_text, tiled_environment


class CarTools:
    """Uses the tools in a Tiled with no window, by way of driver.mjs."""

    def __init__(self, folder, process):
        self._folder, self._process = folder, process
        self.kit = folder / "kit"

    def use(self, path, tool, car, *values, **selection):
        """Returns the train as it is afterwards, having checked Undo and Redo."""
        assert self.ask(path, tool, car, *values, **selection) == {}
        before, after, undone, redone = self._stages(path)
        assert after != before
        assert undone == before
        assert redone == after
        return load_train(Path(f"{path}.after.tmx"))

    def refusal(self, path, tool, car, *values):
        """Returns the message, having checked that the map is as it was."""
        reply = self.ask(path, tool, car, *values)
        assert list(reply) == ["refusal"]
        before, after, *_ = self._stages(path)
        assert after == before
        return reply["refusal"]

    def ask(self, path, tool, car, *values, **selection):
        request = {"path": str(path), "tool": tool, "car": car, "values": values, **selection}
        reply = self._folder / "reply"
        reply.unlink(missing_ok=True)
        with os.fdopen(wait_until(self._open_pipe, "Tiled to listen"), "w") as pipe:
            json.dump(request, pipe)
        wait_until(lambda: reply.exists() or self._process.poll() is not None, "Tiled's reply")
        return json.loads(reply.read_bytes())

    def _open_pipe(self):
        assert self._process.poll() is None, "Tiled has crashed"
        try:
            return os.open(self._folder / "request", os.O_WRONLY | os.O_NONBLOCK)
        except OSError as error:
            if error.errno != errno.ENXIO:  # which means that nobody is reading yet
                raise

    def _stages(self, path):
        stages = ("before", "after", "undone", "redone")
        return [map_text(Path(f"{path}.{stage}.tmx")) for stage in stages]


@pytest.fixture(scope="session")
def tools(tmp_path_factory):
    require("tiled")
    folder = tmp_path_factory.mktemp("tiled")
    shutil.copytree(LEVELS, folder / "kit")
    shutil.copy(Path(__file__).with_name("driver.mjs"), folder)
    os.mkfifo(folder / "request")
    environment = tiled_environment(folder / "settings") | {"QT_QPA_PLATFORM": "offscreen"}
    (folder / "settings/tiled/extensions").mkdir(parents=True)
    (folder / "settings/tiled/extensions/start.mjs").write_text('import "../../../driver.mjs";')
    with subprocess.Popen(["tiled", "--new-instance"], env=environment) as process:
        yield CarTools(folder, process)
        process.kill()
