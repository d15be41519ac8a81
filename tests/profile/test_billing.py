import pytest

from monorail.profile import shelf
from monorail.profile.billing import billing_of
from monorail.tiled import load_level


@pytest.mark.parametrize("path", shelf.campaign(), ids=lambda path: path.stem)
def test_the_first_lines_of_a_campaign_map_say_what_the_whole_of_it_does(path):
    level = load_level(path)
    assert billing_of(path) == (level.title, level.par)


@pytest.mark.parametrize("text", ["", "<map><properties><prop", "{}", "<map/>"])
def test_a_map_that_says_nothing_goes_by_its_name(tmp_path, text):
    (tmp_path / "slow-freight.tmx").write_text(text)
    assert billing_of(tmp_path / "slow-freight.tmx") == ("Slow Freight", 0)
