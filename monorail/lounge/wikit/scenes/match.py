"""The screen on which a match of Wikit is played: input, the computer's pacing, and drawing."""

from random import Random

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.lounge.wikit.computer_player import choose_move
from monorail.lounge.wikit.rules import MoveKind, WikitMatch
from monorail.lounge.wikit.scenes.match_controller import MatchController
from monorail.lounge.wikit.view import markers, pitch_view, sprites
from monorail.lounge.wikit.view.scoreboard import draw_banner, draw_scoreboard
from monorail.lounge.wikit.view.status_lines import draw_status
from monorail.rules.buttons import Buttons
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.hint_bar import Hint, HintBar, HintStyle, triggered_hint
from monorail.ui.menu_input import horizontal_step, vertical_step

THINKING_TICKS = 12  # between the computer's moves, so that each can be seen
FAST_FORWARD = 4  # the speed of waits and animations while Jump or the mouse button is held
HINTS_Y = pitch_view.AREA.bottom + 37
HINT_STYLE = HintStyle(tone=6, hover_tone=6, click_margin=8)


class WikitMatchScene(GameScene):
    def __init__(
        self, game: GameContext, match: WikitMatch, computers: frozenset[int], rng: Random
    ) -> None:
        super().__init__(game)
        self.controller = MatchController(game, match, computers)
        self.session, self.animation = self.controller.session, self.controller.animation
        self.hint_bar = HintBar(game.controls.label, HINT_STYLE)
        self._ticks = self._idle_ticks = 0
        self._opening, self._rng = match, rng

    def on_enter(self) -> None:
        self.hint_bar.ignore_held_buttons()  # such as the one that closed the screen above
        self.game.play_music("title")

    @property
    def accepts_input(self) -> bool:
        return self.session.is_human_turn and not self.animation.blocks_input

    def update(self, input: Input) -> None:
        self._ticks += 1
        pressed = self._pressed_actions(input)
        if self.controller.overlay:
            self.controller.overlay.update(input)
            return
        if self.session.is_human_turn:
            self._move_cursor(input)
        if (hint := triggered_hint(self._hints(), pressed)) and hint.callback:
            hint.callback()
            return
        for _step in range(FAST_FORWARD if input.solo & Buttons.JUMP or input.pointer.held else 1):
            self._advance()
            if self.accepts_input or self.controller.overlay:
                break

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        controller, animation = self.controller, self.animation
        canvas.fill(BLACK)
        draw_scoreboard(canvas, animation.match, self.session.actor)
        self._draw_pitch(canvas, 0 if controller.overlay else interpolation)
        if animation.event:
            draw_banner(canvas, animation.match, animation.event, animation.age)
        draw_status(
            canvas, self.session, controller.cursor, controller.news, animation.blocks_input
        )
        self.hint_bar.draw(canvas, self._hints(), pitch_view.AREA.centerx, HINTS_Y)
        if controller.overlay:
            controller.overlay.draw(canvas)

    def _draw_pitch(self, canvas: pygame.Surface, interpolation: float) -> None:
        animation, cursor, ticks = self.animation, self.controller.cursor, self._ticks
        match, moves = animation.match, self.session.moves_by_square
        cheering = match.cheer is not None or animation.blocks_input
        pitch_view.draw_ground(canvas, match.pitch, ticks, cheering)
        markers.draw_target(canvas, match, ticks)
        actor = match.forced_move.actor if match.forced_move else self.session.actor
        if actor in animation.squares and not (animation.event or match.over):
            markers.draw_actor_ring(canvas, match, animation.squares[actor], ticks)
        pitch_view.draw_contents(canvas, animation, ticks, interpolation)
        if self.accepts_input:
            if not animation.event:
                markers.draw_flight(canvas, match, moves.get(cursor, []))
                markers.draw_move_costs(canvas, match, moves)
            x, y = pitch_view.square_rect(match.pitch, cursor).topleft
            sprites.draw_sprite(canvas, "cursor", x, y, ticks)

    def _hints(self) -> list[Hint]:
        controller, session, ready = self.controller, self.session, self.accepts_input
        if session.match.over:
            return []
        menu = Hint("back", _("menu"), controller.open_menu)
        if not session.is_human_turn:
            return [Hint("jump", _("hold to hurry"), self._advance), menu]
        may_end = ready and any(move.kind is MoveKind.END_TURN for move in session.legal)
        others = session.other_actors if ready else []
        return [
            Hint("confirm", _("choose"), controller.choose_square, ready),
            Hint("shoot", _("switch player"), lambda: controller.switch(others[0]), bool(others)),
            Hint("rewind", _("undo"), controller.undo, ready and session.can_undo),
            Hint("retry", _("end turn"), controller.end_turn, may_end),
            menu,
        ]

    def _pressed_actions(self, input: Input) -> set[str]:
        pressed = self.hint_bar.pressed_actions(input)
        if input.commands & {UiCommand.BACK, UiCommand.PAUSE}:
            return {"back"}
        if input.pointer.clicks(pitch_view.bounds(self.session.match.pitch)):
            pressed.add("confirm")
        return pressed

    def _move_cursor(self, input: Input) -> None:
        pitch, (x, y) = self.session.match.pitch, self.controller.cursor
        dx, dy = horizontal_step(input), vertical_step(input)
        if input.pointer.hovers(pitch_view.bounds(pitch)):
            self.controller.cursor = pitch_view.square_at(pitch, input.pointer.position) or (x, y)
        elif dx or dy:
            self.controller.cursor = (x + dx) % pitch.width, (y + dy) % pitch.height
            self.game.mixer.play("menu_move", volume=0.4)

    def _advance(self) -> None:
        """One tick of animation. After it and a pause, the computer moves or the result shows."""
        self.animation.update()
        is_idle = not (self.animation.event or self.session.is_human_turn)
        self._idle_ticks = self._idle_ticks + 1 if is_idle else 0
        if self._idle_ticks < THINKING_TICKS:
            return
        self._idle_ticks = 0
        if self.session.match.over:
            self.controller.show_result(self._rematch)
        else:
            self.controller.play(choose_move(self.session.match, self._rng))

    def _rematch(self) -> None:
        scene = WikitMatchScene(self.game, self._opening, self.session.computers, self._rng)
        self.game.scenes.replace(scene)
