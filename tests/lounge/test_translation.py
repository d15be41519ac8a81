"""Every lounge screen is played in English and under a pseudo-translation, and must act alike."""

import string
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from monorail import lounge
from monorail.lounge.lounge_scene import LoungeScene
from monorail.lounge.tag.scenes import TagSetupScene
from monorail.lounge.tag.scenes.book_scene import SPINNER_DELAY
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.rules import (
    MoveKind,
    Pitch,
    PitchEnd,
    PitchItem,
    Team,
    legal_moves,
    new_match,
)
from monorail.lounge.wikit.scenes import WikitSetupScene, setup
from monorail.lounge.wikit.scenes.match import WikitMatchScene
from tests.lounge.driver import LoungeDriver
from tests.lounge.tag.driver import LINKS, FakeSource, TagDriver
from tests.lounge.wikit.driver import PEOPLE, SMALL, WikitDriver, crowded, on_a_pogo_stick
from tests.pseudo_locale import pseudo, pseudo_locale

WIKI_TEXT = [FakeSource.name, FakeSource.error, *LINKS, *LINKS["Yard"], "Siding Café"]
TYPED = ["depot", "wazd", "yard", "buffer", "zzz"]
TYPED_TEXT = [*(word[:end] for word in TYPED for end in range(1, 7)), *string.ascii_uppercase]


class Recording:
    """Draws as a driver plays, and logs the screens, sounds and Wikit states that come of it."""

    def __init__(self, translate):
        super().__init__(translate)
        self.log, self._last = [], None

    def wait(self, ticks=1):
        for _ in range(ticks):
            super().wait()
            state = self.scene.session.match if isinstance(self.scene, WikitMatchScene) else None
            changes = [*self.mixer.sounds]
            self.mixer.sounds.clear()
            if (type(self.scene), state) != self._last:
                self._last = type(self.scene), state
                changes.append(self._last)
            self.log += changes
            if changes or getattr(self.scene, "task", None):
                self.draw()


class LoungeRecorder(Recording, LoungeDriver):
    pass


class WikitRecorder(Recording, WikitDriver):
    pass


class TagRecorder(Recording, TagDriver):
    def settle(self):
        super().settle()
        self.draw()


def tour_menu_and_rulebooks(player, source):
    player.scenes.push(LoungeScene(player.game))
    player.tap("left")
    for game in ("Wikit", "Wikipedian Tag"):
        player.choose(game)
        player.tap("down", "confirm")
        player.draw()
        for page in range(len(player.scene.pages)):  # silently, as a translation may need more
            player.scene.cursor.index = page
            player.draw()
        player.tap("confirm", "back")


def tour_tag_setup(player, source):
    player.scenes.push(TagSetupScene(player.game))
    player.set("Chasers")
    player.do("right")
    player.set("Book")
    player.do("right")
    player.set("Go online and begin", "confirm")
    player.type("zzz")
    player.do("confirm")
    source.missing = {"open"}
    player.do("confirm")
    source.missing = set()
    player.answer("Try again")
    player.plug_in_pad()
    player.search("zzz")
    player.do("confirm", "back")
    player.answer("Leave")


def tour_tag_against_the_computer(player, source):
    player.scenes.push(TagSetupScene(player.game))
    player.set("Turns", "left")
    player.do("left", "left", "left")
    player.set("Begin", "confirm")
    player.pick("buffer")
    player.answer("Choose another")
    source.random_title = "Buffer"
    player.pick("yard")
    source.random_title = "Yard"
    player.answer("Try again")
    player.answer("Choose again")
    player.pick("depot")
    player.answer("Set off")
    player.do("rewind", "back")
    player.search("zzz")
    player.do("back")
    source.missing = {"Siding 0"}
    source.responding.clear()
    player.tap("confirm")
    player.wait(SPINNER_DELAY + 1)
    player.draw()
    source.responding.set()
    player.settle()
    source.missing = set()
    player.answer("Choose another")
    player.pick("wazd")
    player.do("confirm", "confirm")
    assert player.trail() == ["Depot", "Wazd", "Yard"]
    player.answer("Rematch")
    player.pick("depot")
    player.answer("Set off")
    player.pick("buffer")
    player.do("confirm", "confirm")
    player.play_until(lambda: player.scene.computer_turn.option)


def tour_tag_with_a_team_of_people(player, source):
    player.scenes.push(TagSetupScene(player.game))
    player.set("Runners")
    player.set("Runner 1 is")
    player.set("Runner 2 is")
    player.set("Begin", "confirm")
    for start in ("depot", "yard", "yard"):
        player.answer("Ready")
        player.pick(start)
    player.answer("Set off")
    player.scene.match = replace(player.scene.match, turns=1)
    player.pick("2999")
    player.do("confirm", "confirm", "up", "down", "down", "confirm")
    player.do("back")
    player.answer("Forfeit")
    player.answer("Play on")
    player.do("down", "confirm", "confirm")
    assert player.scene.match.winner is not None


def tour_wikit_setup(player, source):
    player.scenes.push(WikitSetupScene(player.game))
    player.tap("down", "down", "right", "right", "down", "down", "left", *["down"] * 7, "confirm")
    player.tap("back")
    player.choose("Abandon match")
    player.choose("Abandon")
    player.scene.pitch = Pitch(13, 5, frozenset(SMALL.end_zone(PitchEnd.WEST)))
    player.tap("confirm", "back")


def tour_every_sort_of_wikit_move(player, source):
    for match in (replace(crowded(), kicker=1), on_a_pogo_stick()):
        player.open_match(match)
        sorts = {(move.kind, move.item): move for move in reversed(legal_moves(match))}
        for move in sorts.values():
            if move.kind is not MoveKind.END_TURN:
                player.make_move(move)
                if player.match.forced_move:
                    player.move_cursor_to(legal_moves(player.match)[0].target)
                player.tap("back")
                player.choose("Undo")


def tour_wikit_squares(player, source):
    pitch = replace(SMALL, holes=frozenset({(7, 1)}))
    tired = replace(crowded(), pitch=pitch).with_player(0, actions_used=5)
    for match in (tired, replace(tired, actions_this_turn=6)):
        player.open_match(match)
        for square in ((4, 1), (5, 1), (5, 0), (6, 1), (7, 1), (6, 2), (10, 0)):
            player.move_cursor_to(square)


def tour_wikit_endings(player, source):
    start = new_match(SMALL, PEOPLE, points_to_win=1, last_day=1)
    tired = start.with_player(0, actions_used=5).with_player(1, actions_used=5)
    tired = tired.with_player(2, actions_used=5).with_player(3, actions_used=5)
    near_goal = start.with_player(0, square=(8, 0), carrying=(PitchItem.BALL,))
    near_goal = replace(near_goal, loose_items=(), base=Team.WHITE, target=PitchEnd.EAST)
    for match in (near_goal, tired):
        player.open_match(match, computers=[0, 1])
        for _ in range(100):
            player.wait(10)
            player.draw()
            if player.controller.overlay and player.controller.overlay.age > 0:
                break
        player.choose("Rematch")


TOURS = {
    tour_menu_and_rulebooks: LoungeRecorder,
    tour_tag_setup: TagRecorder,
    tour_tag_against_the_computer: TagRecorder,
    tour_tag_with_a_team_of_people: TagRecorder,
    tour_wikit_setup: WikitRecorder,
    tour_every_sort_of_wikit_move: WikitRecorder,
    tour_wikit_squares: WikitRecorder,
    tour_wikit_endings: WikitRecorder,
}


def play(tour, source, translate):
    with closing(TOURS[tour](translate)) as player:
        tour(player, source)
        return player.log


def messages_in_calls():
    """The lounge's messages, less the tables of `N_` and the wiki client's errors."""
    keywords = {name: spec for name, spec in DEFAULT_KEYWORDS.items() if name != "N_"}
    return {
        (context, message)
        for path in Path(lounge.__file__).parent.rglob("*.py")
        if path.parent.name != "mediawiki"
        for _line, message, _comments, context in extract_from_file("python", path, keywords)
    }


def test_every_screen_is_translated_and_plays_as_in_english(source, tmp_path, monkeypatch):
    with pseudo_locale() as locale:
        logs = {tour: play(tour, source, pseudo) for tour in TOURS}
        assert locale.untranslated(*WIKI_TEXT, *TYPED_TEXT) == set()
        with monkeypatch.context() as patch, closing(WikitRecorder(pseudo)) as player:
            patch.setattr(setup, "load_pitch", partial(load_pitch, tmp_path / "gone.tmx"))
            player.scenes.push(WikitSetupScene(player.game))
            player.draw()
            level_errors = player.scene.messages  # which stay in English
        assert locale.untranslated(*WIKI_TEXT, *TYPED_TEXT, *level_errors) == set()
    assert locale.unextracted() == set()
    assert messages_in_calls() - locale.requested == set(), "the tours miss these"
    for tour in TOURS:
        assert logs[tour] == play(tour, source, str), tour.__name__
