import pytest

from monorail.lounge.lounge_scene import LoungeScene
from monorail.lounge.tag.scenes import TagSetupScene
from monorail.lounge.wikit.scenes import WikitSetupScene
from monorail.scenes.menus.title import TitleScene


@pytest.mark.parametrize(
    ("name", "kind"), [("Wikit", WikitSetupScene), ("Wikipedian Tag", TagSetupScene)]
)
def test_each_game_is_reached_from_the_title_and_left_again(any_player, name, kind):
    any_player.scenes.push(TitleScene(any_player.game, LoungeScene))
    any_player.choose("Lounge car")
    lounge = any_player.screenshot()
    any_player.choose(name)
    assert isinstance(any_player.scene, kind)
    assert any_player.screenshot() != lounge
    any_player.tap("back")
    assert isinstance(any_player.scene, LoungeScene)
    any_player.tap("back")
    assert isinstance(any_player.scene, TitleScene)
