from tools.kill_saves import kill_saves


def test_two_copies_killed_as_they_save_lose_nothing_that_was_finished():
    stats = kill_saves(kills=4, copies=2, seed=0)
    assert stats.losses == []
    assert stats.saves >= stats.kills == 4
