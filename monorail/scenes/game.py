"""What every scene shares."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from monorail.audio.speaker import Speaker
from monorail.controls import Controls
from monorail.disk import cause_of
from monorail.profile.black_box import BlackBox
from monorail.profile.ledger import Ledger
from monorail.profile.settings import Settings
from monorail.profile.settings_file import SettingsFile
from monorail.shell import Scene, Stage
from monorail.view.sprites import prepare_sheets


@dataclass(frozen=True)
class Game:
    stage: Stage
    controls: Controls
    speaker: Speaker
    # Passed in, because a file can open any scene and any scene can be handed a file.
    open_file: Callable[["Game", Path], None]
    ledger: Ledger = field(default_factory=Ledger)
    dropped_levels: list[Path] = field(default_factory=list)
    unsaved: list[str] = field(default_factory=list)  # for the terminal, when the game closes
    notices: list[str] = field(default_factory=list)  # about saved files, for the title screen
    black_box: BlackBox = field(default_factory=BlackBox)
    settings_file: SettingsFile = field(default_factory=SettingsFile)

    def __post_init__(self) -> None:
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def apply_settings(self) -> None:
        """To the hands and the ears. The window and the ride look for themselves."""
        self.controls.configure(self.settings.bindings, self.settings.pads)
        self.speaker.set_volumes(self.settings.sound)

    def save_settings(self) -> None:
        told = self.settings_file.notices
        try:
            self.settings_file.save()
        except OSError as error:
            trouble = f"{self.settings_file.file.path}: cannot be saved: {cause_of(error)}"
            self.unsaved.append(trouble)
            self.notices.append(trouble)
        self.notices.extend(each for each in self.settings_file.notices if each not in told)

    def clear_the_line(self) -> None:
        """Once a train has loaded, do now whatever would otherwise be a hitch in its ride."""
        self.speaker.prepare()
        prepare_sheets()
        gc.collect()

    def play_music(self, tune: str | None, rumble: float = 0) -> None:
        """The sound of a screen away from the ride."""
        self.speaker.muffle(False)
        self.speaker.rumble(rumble)
        self.speaker.music(tune)


class GameScene(Scene):
    def __init__(self, game: Game) -> None:
        self.game = game

    def dropped(self, path: Path, /) -> None:
        self.interrupted()
        self.game.open_file(self.game, path)
