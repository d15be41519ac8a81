"""A level that stacks tunnels or gusts costs no more to draw than one with a few."""

import pytest

from monorail.view.scenery import trackside
from tests.scenes import sample_levels


@pytest.mark.parametrize(("kind", "drawer"), [("tunnel", "TunnelRenderer"), ("gust", "draw_gust")])
def test_a_hundred_are_drawn_with_the_work_of_ten(player, tmp_path, monkeypatch, kind, drawer):
    calls, draw = [], getattr(trackside, drawer)
    monkeypatch.setattr(trackside, drawer, lambda *given: calls.append(1) or draw(*given))

    def work(count):
        draft = sample_levels.flatcar(tiles=40)
        for _ in range(count):
            draft.put(kind, 60, 32)
        player.play(draft.save(tmp_path / str(count)))
        player.hold_until("right", lambda: player.world.hazards)
        assert len(player.world.hazards) == count
        calls.clear()
        player.draw()
        return len(calls)

    assert work(100) == work(10) > 0
