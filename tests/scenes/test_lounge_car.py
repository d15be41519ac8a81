import pytest

from monorail.lounge.lounge_scene import LoungeScene
from monorail.lounge.tag.scenes import TagSetupScene
from monorail.lounge.wikit.scenes import WikitSetupScene
from monorail.scenes.menus.title import TitleScene


@pytest.mark.parametrize(
    ("name", "kind"), [("Wikit", WikitSetupScene), ("Wikipedian Tag", TagSetupScene)]
)
def test_each_game_is_reached_from_the_title_and_left_again(anyone, name, kind):
    anyone.stage.push(TitleScene(anyone.game, LoungeScene))
    anyone.choose("Lounge car")
    lounge = anyone.picture()
    anyone.choose(name)
    assert isinstance(anyone.scene, kind)
    assert anyone.picture() != lounge
    anyone.tap("back")
    assert isinstance(anyone.scene, LoungeScene)
    anyone.tap("back")
    assert isinstance(anyone.scene, TitleScene)
