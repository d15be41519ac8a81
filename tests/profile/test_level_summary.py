import pytest

from monorail.profile import level_catalog
from monorail.profile.level_summary import LevelSummary, read_summary
from tests.campaign.proof_rides import level_at


@pytest.mark.parametrize("path", level_catalog.campaign(), ids=lambda path: path.stem)
def test_the_first_lines_of_a_campaign_map_say_what_the_whole_of_it_does(path):
    level = level_at(path)
    assert read_summary(path) == LevelSummary(level.title, level.par, level.ace)


@pytest.mark.parametrize("text", ["", "<map><properties><prop", "{}", "<map/>"])
def test_a_map_that_says_nothing_goes_by_its_name(tmp_path, text):
    (tmp_path / "slow-freight.tmx").write_text(text)
    assert read_summary(tmp_path / "slow-freight.tmx")[:2] == ("Slow Freight", 0)


def test_a_title_written_as_text_is_read_and_a_tilesets_is_not(tmp_path):
    title = '<properties><property name="title">{}</property></properties>'
    path = tmp_path / "a.tmx"
    path.write_text(f"<map>{title.format('Mail')}<tileset>{title.format('Tiles')}</tileset></map>")
    assert read_summary(path).title == "Mail"
