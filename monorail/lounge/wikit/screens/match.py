"""The match: hears the people, paces the computer, and puts the picture together."""

from random import Random

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.palette import BLACK
from monorail.lounge.wikit import pitch_view
from monorail.lounge.wikit.computer import choose_move
from monorail.lounge.wikit.rules import Kind, Match
from monorail.lounge.wikit.screens import field, footer, marks
from monorail.lounge.wikit.screens.footer import Footer, Shortcut
from monorail.lounge.wikit.screens.orders import Orders
from monorail.lounge.wikit.screens.scoreboard import draw_banner, draw_scoreboard
from monorail.rules.buttons import Buttons
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.menu_input import horizontal_step, vertical_step

THINKING_TICKS = 12  # between the computer's moves, so that each can be seen
HURRY = 4  # how much faster a wait passes while Jump or the mouse's button is held


class MatchScene(GameScene):
    def __init__(
        self, game: GameContext, match: Match, computers: frozenset[int], chance: Random
    ) -> None:
        super().__init__(game)
        self.orders = Orders(game, match, computers)
        self.table, self.show = self.orders.table, self.orders.show
        self.footer = Footer(game.controls.label)
        self.clock = self._idle = 0
        self._opening, self._chance = match, chance
        self._held: set[str] = set()

    def on_enter(self) -> None:
        self._held = {"rewind", "shoot"}  # a press that closed the screen above is no order here
        self.game.play_music("title")

    @property
    def taking_orders(self) -> bool:
        return self.table.persons_turn and not self.show.holds_up_play

    def update(self, input: Input) -> None:
        self.clock += 1
        pressed = self._pressed(input)
        if self.orders.overlay:
            self.orders.overlay.update(input)
            return
        self._steer(input)
        for shortcut in self._shortcuts():
            if shortcut.usable and shortcut.button in pressed:
                shortcut.action()
                return
        for _ in range(HURRY if input.solo & Buttons.JUMP or input.pointer.held else 1):
            self._pass_time()
            if self.taking_orders or self.orders.overlay:
                break

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        table, show, cursor, clock = self.table, self.show, self.orders.cursor, self.clock
        match, event = show.match, show.event
        canvas.fill(BLACK)
        draw_scoreboard(canvas, match, table.actor)
        field.draw_ground(canvas, match.pitch, clock, match.cheer is not None or show.holds_up_play)
        marks.draw_target(canvas, match, clock)
        mover = match.duty.actor if match.duty else table.actor
        if mover in show.squares and not (event or match.over):
            marks.draw_mover(canvas, match, show.squares[mover], clock)
        field.draw_standing(canvas, show, clock, 0 if self.orders.overlay else interpolation)
        if self.taking_orders:
            if not event:
                marks.draw_flight(canvas, match, table.offers.get(cursor, []))
                marks.draw_offers(canvas, match, table.offers)
            pitch_view.draw_thing(canvas, "cursor", *field.box(match.pitch, cursor).topleft, clock)
        if event:
            draw_banner(canvas, match, event, show.age)
        lines = footer.lines(table, cursor, self.orders.news, show.holds_up_play)
        self.footer.draw(canvas, lines, self._shortcuts())
        if self.orders.overlay:
            self.orders.overlay.draw(canvas)

    def _shortcuts(self) -> list[Shortcut]:
        orders, table, ready = self.orders, self.table, self.taking_orders
        if table.match.over:
            return []
        menu = Shortcut("back", "menu", orders.open_menu, True)
        if not table.persons_turn:
            return [Shortcut("jump", "hold to hurry", self._pass_time, True), menu]
        may_end = ready and any(move.kind is Kind.END_TURN for move in table.legal)
        others = table.others if ready else []
        return [
            Shortcut("confirm", "choose", orders.choose_square, ready),
            Shortcut("shoot", "switch player", lambda: orders.switch(others[0]), bool(others)),
            Shortcut("rewind", "undo", orders.undo, ready and table.can_undo),
            Shortcut("retry", "end turn", orders.end_turn, may_end),
            menu,
        ]

    def _pressed(self, input: Input) -> set[str]:
        """The buttons that went down in this tick, by the names that prompts give them."""
        holds = {"rewind": input.rewinding, "shoot": input.solo & Buttons.SHOOT}
        held = {button for button, is_down in holds.items() if is_down}
        pressed, self._held = held - self._held, held
        if input.commands & {UiCommand.BACK, UiCommand.PAUSE}:
            return {"back"}  # alone, since a pad's Back button also shoots
        on_pitch = input.pointer.clicks(field.bounds(self.table.match.pitch))
        if UiCommand.CONFIRM in input.commands or on_pitch:
            pressed.add("confirm")
        if UiCommand.RETRY in input.commands:
            pressed.add("retry")
        return pressed | self.footer.clicked(input.pointer)

    def _steer(self, input: Input) -> None:
        pitch, (x, y) = self.table.match.pitch, self.orders.cursor
        if not self.table.persons_turn:
            return
        if input.pointer.hovers(field.bounds(pitch)):
            self.orders.cursor = field.square_at(pitch, input.pointer.position) or (x, y)
        elif horizontal_step(input) or vertical_step(input):
            self.orders.cursor = (
                (x + horizontal_step(input)) % pitch.width,
                (y + vertical_step(input)) % pitch.height,
            )
            self.game.mixer.play("menu_move", volume=0.4)

    def _pass_time(self) -> None:
        self.show.update()
        self._idle = 0 if self.show.event or self.table.persons_turn else self._idle + 1
        if self._idle < THINKING_TICKS:
            return
        self._idle = 0
        if self.table.match.over:
            self.orders.announce_result(self._rematch)
        else:
            self.orders.play(choose_move(self.table.match, self._chance))

    def _rematch(self) -> None:
        self.game.scenes.replace(
            MatchScene(self.game, self._opening, self.table.computers, self._chance)
        )
