import pytest

from monorail.lounge.scene import LoungeScene
from monorail.lounge.tag.screens import TagScene
from monorail.lounge.wikit.screens import WikitScene
from monorail.scenes.menus.title import TitleScene


@pytest.mark.parametrize(("name", "kind"), [("Wikit", WikitScene), ("Wikipedian Tag", TagScene)])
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
