import pygame
import pytest

from monorail.controls import ButtonLabel
from monorail.controls.bindings import Bindings
from monorail.gfx.fonts import body_font
from monorail.profile.settings.schema import SETTING_FIELDS, Settings
from monorail.profile.settings.store import SettingsStore
from monorail.profile.wardrobe import HATS, OUTFITS
from monorail.rules.buttons import Buttons
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.title import NOTICES_AT, TitleScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.options.rebind_prompt import TIMEOUT_TICKS
from monorail.scenes.options.scene import PANE, PANEL
from monorail.scenes.options.settings_pages import (
    SETTINGS_PAGES,
    VALUE_NAMES,
    fullscreen_description,
)
from monorail.view.hud.button_prompts import render_prompt
from tests.pseudo_locale import pseudo, pseudo_locale

BY_THE_TIMER = (638, 30)


@pytest.fixture(autouse=True)
def _at_the_title(player):
    player.open_title()


IN_THE_WARDROBE = {"hat_1", "outfit_1", "hat_2", "outfit_2", "umbrella"}


def test_every_setting_is_on_a_page_and_is_changed_at_once_and_saved_on_leaving(any_player):
    any_player.open_options("Picture")
    for page in SETTINGS_PAGES:
        assert any_player.scene.page.title() == page.title
        for name in page.rows:
            any_player.tap("left", "down")
            assert SETTING_FIELDS[name].get(any_player.game.settings) != SETTING_FIELDS[name].get(
                Settings()
            )
        any_player.draw()
        any_player.tap("back", "down", "right")
    any_player.tap("back", "back")
    assert isinstance(any_player.scene, TitleScene)
    assert {
        name for page in SETTINGS_PAGES for name in page.rows
    } == SETTING_FIELDS.keys() - IN_THE_WARDROBE
    assert SettingsStore().settings == any_player.game.settings


def test_every_value_that_is_a_word_has_a_name_on_screen():
    values = {value for field in SETTING_FIELDS.values() for value in field.values}
    named = {*VALUE_NAMES, *HATS, *OUTFITS}
    assert named == {value for value in values if isinstance(value, str)}


@pytest.mark.parametrize("steering", ["stick", "hat"])
def test_a_generic_pad_steers_the_menus(player, steering):
    pad = player.devices.plug(mapped=False)
    player.open_options("Sound")
    pad.stick(0, 1) if steering == "stick" else pad.hat(pygame.HAT_DOWN)
    player.wait(2)
    assert player.scene.row.name == "Effects"


def test_a_key_that_is_taken_is_exchanged_and_the_player_told(player):
    player.open_options("Keyboard", "Jump")
    player.tap("confirm", "shoot")
    assert player.scene.message == "Shoot is now Z."
    assert not player.scene.rebind_prompt  # the new Jump key also confirms, but not with that press
    player.devices.press(pygame.KSCAN_X)
    assert player.devices.held() == Buttons.JUMP


def test_the_defaults_can_be_restored(player):
    player.open_options("Keyboard", "Left")
    player.tap("confirm", "retry")
    assert player.game.settings.bindings != Bindings()
    player.select_row("Restore defaults")
    player.tap("confirm")
    assert player.game.settings.bindings == Bindings()


@pytest.mark.parametrize("answer", ["confirm", "back", "f3", None])
def test_the_fixed_keys_cannot_be_given_away_and_the_prompt_times_out(player, answer):
    player.open_options("Keyboard", "Retry")
    player.tap("confirm")
    player.tap(answer) if answer else player.wait(TIMEOUT_TICKS)
    assert (player.scene.rebind_prompt, player.game.settings.bindings) == (None, Bindings())


def test_an_arrow_that_no_longer_moves_the_hero_still_steers_the_menus(player):
    player.open_options("Keyboard", "Duck")
    player.tap("confirm")
    player.devices.tap(pygame.KSCAN_B)
    player.wait(2)
    player.press("down")
    player.wait()
    assert player.scene.row.name == "Jump"
    assert player.devices.held() == Buttons.NONE


def test_a_generic_pads_set_up_survives_a_restart_and_is_its_own(player):
    pad = player.devices.plug(mapped=False, vendor=0x1234)
    player.open_options("Pad 1", "Shoot")
    player.tap("confirm")
    pad.axis(2, 0.1)
    pad.axis(2, 1)
    player.wait(2)
    player.scenes.clear()
    pad.unplug()
    player.game.controls.configure(Bindings(), player.game.settings.pads)
    player.restart_game()
    pad, other = (player.devices.plug(mapped=False, vendor=each) for each in (0x1234, 0x4321))
    for each, expected in ((other, Buttons.NONE), (pad, Buttons.SHOOT)):
        player.wait(10)
        each.axis(2, 0.1)
        each.axis(2, 1)
        assert player.devices.held() == expected


def test_a_trigger_at_rest_is_not_taken_as_the_new_binding(player):
    pad = player.devices.plug(mapped=False)
    pad.axis(2, -1)
    player.open_options("Pad 1", "Shoot")
    player.tap("confirm")
    pad.axis(2, -0.9)
    pad.axis(2, -1)
    player.wait(2)
    assert player.scene.rebind_prompt
    pad.axis(2, 1)
    player.wait(2)
    assert player.scene.row.labels == [ButtonLabel("Axis 3+", is_key=False)]


def test_a_pad_that_is_unplugged_during_the_rebind_prompt_breaks_nothing(player):
    player.plug_in_pad()
    player.open_options("Pad 1", "Jump")
    player.tap("confirm")
    player.pad.unplug()
    player.wait(2)
    player.draw()
    assert (player.scene.page.title(), player.scene.rebind_prompt) == ("Second keys", None)


def test_jump_on_the_back_button_still_goes_back(player):
    player.plug_in_pad()
    player.open_options("Pad 1", "Jump")
    player.tap("confirm", "back", "back", "back")
    assert isinstance(player.scene, TitleScene)


def test_a_wider_dead_zone_ignores_a_worn_stick(player):
    pad = player.devices.plug()
    pad.stick(0.65, 0)
    assert player.devices.held() == Buttons.RIGHT
    pad.stick(0, 0)
    player.open_options("Game", "Stick dead zone")
    player.tap("right")
    pad.stick(0.65, 0)
    assert player.devices.held() == Buttons.NONE


def test_rumble_is_felt_as_it_is_turned_down_and_then_not_at_all(player):
    pad = player.devices.plug()
    player.open_options("Game", "Pad rumble")
    player.tap(*["left"] * 11)
    player.game.controls.rumble(1, 100)
    felt = [strength for strength in pad.rumbles if strength]
    assert felt == pytest.approx([n / 10 for n in range(9, 0, -1)], abs=0.01)


def test_the_options_open_from_a_pause_which_then_carries_on(any_player, campaign):
    any_player.play(campaign[0])
    any_player.wait(30)  # for the iris to open
    any_player.open_options("Game", "Speedrun timer")
    assert isinstance(any_player.scene, OptionsScene)
    any_player.tap("back", "back")
    untimed = any_player.draw().get_at(BY_THE_TIMER)
    any_player.tap("confirm", "down", "down", "confirm", "down", "confirm", "back", "back")
    assert any_player.scene.paused
    assert any_player.draw().get_at(BY_THE_TIMER) != untimed


def test_settings_that_cannot_be_saved_still_hold_and_the_player_is_told(player, home):
    (home / "settings.ini").unlink()
    (home / "settings.ini").mkdir()
    player.wait(NOTICES_AT)  # the title screen says nothing until it has opened
    player.open_options("Sound")
    player.tap("left", "back", "back")
    assert player.game.settings.sound.music == 90
    assert "cannot be saved" in player.scene.messages[0]


def test_the_description_of_rewind_shows_the_key_or_button_as_it_is_bound(any_player):
    any_player.open_options("Assists", "Rewind")
    button = ButtonLabel("Y", is_key=False) if any_player.pad else ButtonLabel("C", is_key=True)
    wanted = render_prompt(
        "Hold {rewind} to undo up to ten seconds, even a death.", lambda _: button, 5
    )
    shown = any_player.draw().copy()
    overprinted = shown.copy()
    overprinted.blit(wanted, (PANEL.centerx - wanted.width // 2, PANE.bottom + 11))
    assert pygame.image.tobytes(overprinted, "RGB") == pygame.image.tobytes(shown, "RGB")


def test_every_page_says_what_it_is_for_before_it_is_opened(player):
    player.plug_in_pad()
    player.open_options("Picture")
    player.tap("back")
    for _ in player.scene.pages:
        assert 0 < body_font().width(player.scene.description) < PANEL.width - 44
        player.tap("down")


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        ("Keyboard", {"Press a key for", "Jump", "Press Esc, or wait, to cancel"}),
        ("Pad 1", {"Press a button, or push a stick, for", "Jump", "Wait to cancel"}),
    ],
)
def test_the_prompt_says_what_to_press_and_how_to_cancel(player, page, lines):
    player.plug_in_pad()
    player.open_options(page, "Jump")
    player.tap("confirm")
    with pseudo_locale() as locale:
        player.draw()
    assert locale.drawn >= set(map(pseudo, lines))


def test_a_pad_can_cancel_the_prompt_for_a_key(player):
    player.plug_in_pad()
    player.open_options("Keyboard", "Jump")
    player.tap("confirm")
    assert player.scene.rebind_prompt
    player.tap("back")
    assert (player.scene.rebind_prompt, player.game.settings.bindings) == (None, Bindings())


def test_restoring_the_defaults_says_that_it_has(player):
    player.open_options("Keyboard", "Restore defaults")
    player.tap("confirm")
    assert player.scene.description == "The defaults are restored."


def test_a_pads_page_can_be_drawn_between_unplugging_it_and_the_next_tick(player):
    player.plug_in_pad()
    player.open_options("Pad 1", "Jump")
    player.pad.unplug()
    for event in pygame.event.get():
        player.devices.controls.handle_event(event)
    player.draw()
    assert player.scene.page.title() == "Second keys"


def test_a_mistake_typed_into_the_file_while_the_game_runs_is_pointed_out(player, home):
    (home / "settings.ini").write_text("music = loud")
    player.open_options("Sound", "Effects")
    player.tap("left", "back", "back")
    player.wait_for(ErrorNoticeScene)
    assert "music must be 0 to 100" in player.scene.messages[0]


def test_a_mac_is_told_of_its_own_fullscreen_key():
    assert fullscreen_description("darwin").startswith("Option+Return ")
    assert fullscreen_description("win32").startswith("F11 ")
