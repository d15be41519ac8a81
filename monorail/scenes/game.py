"""What every scene shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from monorail.audio.speaker import Speaker
from monorail.controls import Controls
from monorail.profile.black_box import BlackBox
from monorail.profile.ledger import Ledger
from monorail.shell import Scene, Stage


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
