import pytest

from tests.scenes import sample_levels


@pytest.mark.parametrize(
    ("breed", "heading", "word"),
    [
        ("barrel", "Bowled over", "cooper"),
        ("birdman", "Taken from above", "swoops"),
        ("lion", "Taken for lunch", "roars"),
        ("marksman", "Picked off", "cover"),
        ("sergeant", "Run in by the sergeant", "spike"),
        ("brawler", "Beaten senseless", "Brawlers"),
    ],
)
def test_the_card_speaks_of_whoever_dealt_the_last_blow(player, tmp_path, breed, heading, word):
    draft = sample_levels.with_things()
    draft.put(breed, 140, sample_levels.FLOOR - 50 * (breed == "birdman"))
    player.play(draft.save(tmp_path))
    player.world.heroes[0].hearts = 1
    player.ride_to_the_end("up")
    assert player.scene.card.heading == heading
    assert word in player.scene.card.lines[0]


@pytest.mark.parametrize("down_shot", [False, True])
def test_the_down_shot_is_named_only_where_it_works(player, tmp_path, down_shot):
    player.play(sample_levels.with_things(down_shot=down_shot).save(tmp_path))
    player.tap("pause")
    assert any("down-shot" in line for line in player.scene.card.lines) is down_shot
    player.tap("pause")
    player.press("jump")
    player.ride_to_the_end("left")
    assert ("down-shot" in player.scene.card.lines[0]) is down_shot


def test_a_hero_who_sinks_with_his_car_is_told_so(player, tmp_path):
    draft = sample_levels.with_things()
    path = draft.line(100, 50, "0,0 0,200")
    sample_levels.give(draft.cars[0], {"path": path, "derails": True})
    player.play(draft.save(tmp_path))
    player.ride_to_the_end("up")
    assert player.scene.card.heading == "Went down with it"


def test_a_hero_who_goes_up_with_his_car_is_told_of_the_spark(player, tmp_path):
    player.play(sample_levels.powder_car().save(tmp_path))
    player.world.heroes[0].hearts = 1
    player.ride_to_the_end("up")
    assert "spark got there first" in player.scene.card.lines[0]
