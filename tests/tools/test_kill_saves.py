from tools.kill_saves import kill_saves


def test_two_copies_killed_as_they_save_lose_nothing_that_was_finished():
    toll = kill_saves(kills=4, copies=2, seed=0)
    assert toll.losses == []
    assert toll.saves >= toll.kills == 4
