"""The campaign's proofs, and the tool that renews them."""

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.runs.prover.route import is_humanly_possible
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.runs.replay.verification import verify
from monorail.tiled import load_level
from tests.campaign.proof_rides import proof_ride
from tests.runs.recordings import write_level
from tools.renew_proofs import FIRST_TRAIN_BUTTONS, main


@pytest.mark.parametrize("path", campaign(), ids=lambda path: path.stem)
def test_every_campaign_train_has_a_proof_with_no_hit(path):
    ride = proof_ride(path)
    ride.assert_in_sync()
    replay = ride.proof
    assert (replay.outcome, replay.car, replay.level_locations) == (Outcome.WON, None, (path.name,))
    assert not ride.ticks_of(EventKind.HERO_HIT)
    assert is_humanly_possible([held for (held,) in replay.inputs])


def test_the_first_train_is_won_with_left_right_jump_and_shoot():
    replay = load_replay(proof_path(campaign()[0]))
    assert not any(held & ~FIRST_TRAIN_BUTTONS for (held,) in replay.inputs)


def test_a_proof_is_renewed_only_when_it_is_missing_or_stale_or_asked_for(tmp_path, capsys):
    def renews(*flags):
        assert main([str(level), *flags]) == 0
        assert verify(load_replay(proof_path(level)), load_level(level)).ok
        return "Route found" in capsys.readouterr().out

    level = write_level(tmp_path / "a.tmx")
    assert renews()
    assert not renews()
    assert renews("--all")
    write_level(level, brake_x=230)
    assert renews()
    write_level(level, brake_x=220)  # the old buttons reach this one too
    assert not renews()


def test_a_level_with_the_down_shot_gets_an_ace_proof_too(tmp_path, capsys):
    level = write_level(tmp_path / "a.tmx")
    properties = (
        '<property name="monorail_format" type="int" value="2"/>'
        '<property name="down_shot" type="bool" value="true"/>'
    )
    level.write_text(level.read_text().replace("<properties>", f"<properties>{properties}", 1))
    assert main([str(level)]) == 0
    for name in ("a.replay", "a.ace.replay"):
        assert verify(load_replay(tmp_path / name), load_level(level)).ok
    assert main([str(level)]) == 0
    assert "the ace proof is current" in capsys.readouterr().out


def test_a_level_that_is_not_proved_fails_the_renewal_and_gets_no_proof(tmp_path, capsys):
    level = write_level(tmp_path / "a.tmx")
    assert main([str(level), "--seconds", "0"]) == 1
    assert not proof_path(level).exists()
    assert main([str(tmp_path / "absent.tmx")]) == 1
    assert "absent.tmx" in capsys.readouterr().err
