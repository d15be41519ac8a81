from tools.soak import Soak


def test_the_game_survives_a_monkey_that_gets_about():
    soak = Soak(frames=900, seed=1)
    soak.run()
    assert soak.frame == 900
    assert "PlayScene" in soak.screens
    assert len(soak.screens) >= 4
