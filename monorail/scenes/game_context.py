"""The services and state that every scene shares, and the base class of the game's scenes."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from monorail.audio.mixer import Mixer
from monorail.audio.tunes import Tune
from monorail.controls import Controls
from monorail.files import cause_of
from monorail.gfx.sprites import preload_sprite_sheets
from monorail.i18n import _
from monorail.own_assets import STOCK_ONLY, OwnAssets
from monorail.profile.crash_reporter import CrashReporter
from monorail.profile.identity_cache import IdentityCache
from monorail.profile.progress import Progress
from monorail.profile.progress_store import ProgressStore
from monorail.profile.settings.schema import Settings
from monorail.profile.settings.store import SettingsStore
from monorail.shell import Scene, SceneStack


@dataclass(frozen=True)
class GameContext:
    scenes: SceneStack
    controls: Controls
    mixer: Mixer
    # Passed in to avoid an import cycle: any scene can be handed a file, which can open any scene.
    open_file: Callable[["GameContext", Path], None]
    progress_store: ProgressStore = field(default_factory=ProgressStore)
    identities: IdentityCache = field(default_factory=IdentityCache)
    dropped_levels: list[Path] = field(default_factory=list)
    save_errors: list[str] = field(default_factory=list)  # for the terminal, when the game closes
    notices: list[str] = field(default_factory=list)  # about saved files, for the title screen
    crash_reporter: CrashReporter = field(default_factory=CrashReporter)
    settings_store: SettingsStore = field(default_factory=SettingsStore)

    def __post_init__(self) -> None:
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.settings_store.settings

    def apply_settings(self) -> None:
        """Passes them to the controls and the mixer. The window and the ride poll them instead."""
        self.controls.configure(self.settings.bindings, self.settings.pads)
        self.mixer.set_volumes(self.settings.sound)

    def save_settings(self) -> None:
        old_notices = self.settings_store.notices
        try:
            self.settings_store.save()
        except OSError as error:
            message = describe_save_error(self.settings_store.file.path, error)
            self.save_errors.append(message)
            self.notices.append(message)
        self.notices.extend(each for each in self.settings_store.notices if each not in old_notices)

    def save_progress(self, gained: Progress) -> bool:
        """False if it could only be kept in memory."""
        try:
            self.progress_store.add(gained)
        except OSError as error:
            self.save_errors.append(describe_save_error(self.progress_store.file.path, error))
            return False
        return True

    def preload_assets(self, own: OwnAssets = STOCK_ONLY) -> None:
        """Once a train has loaded, do now whatever would otherwise be a hitch in its ride."""
        self.mixer.preload()
        with own.mounted():
            preload_sprite_sheets()
        gc.collect()

    def play_music(self, tune: Tune | None, rolling_volume: float = 0) -> None:
        """For a screen other than the ride. `rolling_volume` is that of the wheels."""
        self.mixer.set_paused(False)
        self.mixer.set_rolling_volume(rolling_volume)
        self.mixer.set_music_intensity(0)
        self.mixer.play_music(tune)


def describe_save_error(path: Path, error: OSError) -> str:
    return _("{path}: cannot be saved: {cause}").format(path=path, cause=cause_of(error))


class GameScene(Scene):
    def __init__(self, game: GameContext) -> None:
        self.game = game

    def on_file_drop(self, path: Path, /) -> None:
        self.on_interrupt()
        self.game.open_file(self.game, path)
