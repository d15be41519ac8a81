import json
import os
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from monorail.rules.buttons import Buttons
from monorail.rules.outcome import Outcome
from monorail.runs.replay.json_format import checksum
from monorail.runs.replay.model import MAX_TICKS, ReplayError, Stance
from monorail.runs.replay.playback import Playback
from monorail.runs.replay.storage import MAX_BYTES, load_replay, save_replay
from tests.runs.recordings import LEVEL, recorded

SAMPLE = Path(__file__).parent / "samples" / "format-1.replay"


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "ride.replay"
    save_replay(recorded(path=tmp_path / "line.tmx"), path)
    return path


def write_edited_sample(path, **changes):
    """Edit fields and recompute the checksum, as only a program would."""
    fields = json.loads(SAMPLE.read_text()) | changes
    del fields["checksum"]
    path.write_text(json.dumps(fields | {"checksum": checksum(fields)}))
    return path


def load_error(path):
    with pytest.raises(ReplayError) as caught:
        load_replay(path)
    assert str(path) in str(caught.value)
    return str(caught.value).replace(str(path), "")


@pytest.mark.parametrize(
    "options",
    [
        {"buttons": []},
        {"players": 2, "seed": 2**70, "car": 1},
        {"buttons": [Buttons(bits) for bits in range(64)]},
        {"level": replace(LEVEL, title="Désert 列車")},
    ],
)
def test_a_replay_comes_back_as_it_was_saved(tmp_path, options):
    replay = replace(recorded(**options), assists={"speed": 0.5, "safe": True})
    save_replay(replay, tmp_path / "new folder" / "ride.replay")
    assert load_replay(str(tmp_path / "new folder" / "ride.replay")) == replay


def test_a_file_in_format_1_still_opens():
    replay = load_replay(SAMPLE)
    assert (replay.outcome, replay.seed, replay.players, replay.car) == (Outcome.WON, 0, 1, None)
    assert replay.inputs[9:11] == ((Buttons.DOWN,), (Buttons.RIGHT,))
    assert replay.track[0][1] == (8, 16, 1, Stance.DUCKING)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_has_been_through_a_windows_editor_reads_the_same(saved, encoding):
    before = load_replay(saved)
    saved.write_bytes(saved.read_text().replace("\n", "\r\n").encode(encoding))
    assert load_replay(saved) == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Monorail replay"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Monorail replay"),
        (b"[1]", "not a Monorail replay"),
        (b"[" * 100_000, "not a Monorail replay"),
        (b'{"monorail_replay": 2, "anything": "else"}', "newer Monorail"),
        (SAMPLE.read_bytes()[:300], "cut short"),
        (SAMPLE.read_bytes().replace(b"R*85", b"L*85"), "checksum"),
        (b" " * (MAX_BYTES + 1), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(saved, content, cause):
    saved.write_bytes(content)
    assert cause in load_error(saved)


def test_what_is_no_file_is_refused(tmp_path):
    assert "cannot be read" in load_error(tmp_path / "absent.replay")
    assert "folder" in load_error(tmp_path)
    assert load_error("nul\0.replay")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_neither_waited_on_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.replay")
    assert "not an ordinary file" in load_error(pipe)
    with pytest.raises(ReplayError, match="not an ordinary file"):
        save_replay(recorded(), pipe)


@pytest.mark.parametrize(
    "changes",
    [{"ticks": MAX_TICKS + 1}, {"buttons": ["R*999999999"]}, {"track": ["0,0g>*999999999"]}],
)
def test_a_small_file_cannot_claim_an_enormous_ride(saved, changes):
    assert "damaged" in load_error(write_edited_sample(saved, **changes))


def test_a_title_cannot_hold_terminal_escapes(saved):
    assert (
        load_replay(write_edited_sample(saved, level_title="\x1b[2J\ud800")).level_title
        == r"\x1b[2J\ud800"
    )


def test_damage_is_detected_or_harmless_and_never_misread(saved):
    whole, original, rng = saved.read_bytes(), load_replay(saved), Random(1)
    refused = 0
    for _ in range(600):
        at = rng.randrange(len(whole))
        junk = rng.choice([b"", rng.randbytes(1), b"%d" % rng.randrange(10), whole[at : at + 9]])
        saved.write_bytes(whole[:at] + junk + whole[at + rng.choice([0, 1, 1, 20]) :])
        try:
            assert load_replay(saved) == original
        except ReplayError:
            refused += 1
    assert refused > 400


def test_any_value_in_any_field_is_refused_or_plays(saved):
    odd_values = [None, True, -1, 0, 2, 10**30, 1.5, "", "R*", [], [""], ["-", "-"], [1], {"a": []}]
    played = 0
    for name in json.loads(SAMPLE.read_text()):
        for value in odd_values:
            try:
                replay = load_replay(write_edited_sample(saved, **{name: value}))
            except ReplayError:
                continue
            played += bool(Playback(replay, LEVEL).verification.report)
    assert 0 < played < 50


def test_a_failed_save_leaves_the_old_file_and_no_temporary_file(saved, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ReplayError, match=r"ride\.replay.*No space"):
        save_replay(recorded([]), saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]
