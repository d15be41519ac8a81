"""The shots of a cutscene, ready to play: from a script, a title card or a list of errors."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

import pygame

from monorail.audio.tunes import Tune
from monorail.i18n import _
from monorail.own_assets import STOCK_ONLY, OwnAssets
from monorail.packs.story.schema import TRAIN_SPEED, Cue, Shot, is_for
from monorail.packs.story.script import Script, ScriptReading
from monorail.rules.units import seconds
from monorail.scenes.story.acting.stage import Stage
from monorail.scenes.story.title_card import TitleCard, draw_film_grain
from monorail.ui.error_panel import draw_error_panel, error_messages
from monorail.view.accessibility import AccessibilitySettings

MIN_CARD_TICKS, TICKS_PER_LETTER, MAX_CARD_TICKS = seconds(2), 2, seconds(7)
ERROR_TICKS = seconds(20)


@dataclass(frozen=True)
class CutsceneShot:
    """Its times are ticks since it began."""

    ticks: int
    draw: Callable[[pygame.Surface, float], None]
    sounds: Mapping[int, Sequence[str]] = field(default_factory=dict)
    tunes: Mapping[int, Tune | None] = field(default_factory=dict)  # in order; None is silence
    rolling_volume: Callable[[int], float] = lambda tick: 0
    cut: bool = False  # it follows the shot before with no fade
    assets: OwnAssets = STOCK_ONLY  # mounted while it is drawn or heard

    def with_music(self, tune: Tune | None) -> "CutsceneShot":
        """Until it starts any of its own."""
        return replace(self, tunes={0: tune, **self.tunes})


def title_card_shot(card: TitleCard, assets: OwnAssets = STOCK_ONLY) -> CutsceneShot:
    """It lasts as long as it takes to read."""
    ticks = min(MIN_CARD_TICKS + TICKS_PER_LETTER * len(card.text), MAX_CARD_TICKS)
    return CutsceneShot(
        ticks, lambda canvas, tick: card.draw(canvas, int(tick)), {0: ["card"]}, assets=assets
    )


def shots_of(
    reading: ScriptReading, players: int, accessibility: AccessibilitySettings
) -> list[CutsceneShot]:
    """If the script has errors, its one shot lists them."""
    if (script := reading.script) is None:
        return [CutsceneShot(ERROR_TICKS, partial(_draw_errors, error_messages(reading.problems)))]

    @lru_cache(maxsize=1)  # a shot's pictures are loaded as it begins, and freed by the next
    def stage_of(number: int) -> Stage:
        with script.assets.mounted():
            return Stage(script.shots[number], script, players, accessibility)

    shots = []
    for number, shot in enumerate(script.shots):
        if is_for(shot, players):
            stage = partial(stage_of, number)
            first, *more = (
                _cards(shot, script.assets) if shot.is_card else [_acted(shot, stage, players)]
            )
            shots += [replace(_with_audio(first, shot, script, players), cut=shot.cut), *more]
    return shots


def _cards(shot: Shot, assets: OwnAssets) -> list[CutsceneShot]:
    pages = TitleCard(_(shot.text), _(shot.headline), _(shot.label)).pages()
    cards = [title_card_shot(page, assets) for page in pages]
    return [replace(card, ticks=seconds(shot.seconds)) if shot.seconds else card for card in cards]


def _acted(shot: Shot, stage: Callable[[], Stage], players: int) -> CutsceneShot:
    def rolling_volume(tick: int) -> float:
        return abs(stage().timeline.speed.at(tick)) / TRAIN_SPEED if shot.has_train else 0

    return CutsceneShot(
        shot.ticks(players),
        lambda canvas, tick: stage().draw(canvas, tick),
        rolling_volume=rolling_volume,
    )


def _with_audio(ready: CutsceneShot, shot: Shot, script: Script, players: int) -> CutsceneShot:
    timings = [(at, cue) for at, _end, cue in shot.cues_in_order(players) if at < ready.ticks]
    cues: list[tuple[int, Shot | Cue]] = [(0, shot), *timings]
    sounds = {0: list(ready.sounds.get(0, ())) if shot.sound is None else []}
    for start, cue in cues:
        if cue.sound:
            sounds.setdefault(start, []).append(script.sounds[cue.sound])
    tunes = {start: script.tunes[cue.music] for start, cue in cues if cue.music is not None}
    return replace(ready, sounds=sounds, tunes=tunes, assets=script.assets)


def _draw_errors(messages: Sequence[str], canvas: pygame.Surface, tick: float) -> None:
    draw_film_grain(canvas, int(tick))
    draw_error_panel(canvas, _("That scene cannot play"), messages)
