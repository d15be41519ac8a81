"""The campaign's silent scenes."""

import pytest

from monorail.packs.story.reader import read_story_part, story_sources
from monorail.profile.level_catalog import campaign_pack
from monorail.rules.units import seconds
from monorail.scenes.story.shots import shots_of
from monorail.view.accessibility import AccessibilitySettings

PACK = campaign_pack()
SOURCES = [source for source in story_sources(PACK) if source]


def test_a_scene_leads_to_every_train():
    assert PACK.manifest.opening
    assert set(PACK.before) == set(PACK.trains[1:])


@pytest.mark.parametrize("source", SOURCES)
def test_each_scene_has_no_problems_and_all_but_the_ending_are_under_15_seconds(source):
    reading = read_story_part(PACK, source)
    assert reading.problems == ()
    ticks = sum(shot.ticks for shot in shots_of(reading, 1, AccessibilitySettings()))
    assert ticks < seconds(15) or source == PACK.manifest.ending
