from pathlib import Path

import pytest

from monorail.profile.ledger import MAX_BYTES, Ledger
from monorail.profile.progress import Haul, Medal, Progress, Record

SAMPLE = (Path(__file__).parent / "samples" / "format-1.json").read_text(encoding="utf-8")
SAMPLED = Progress(
    {"01-the-noon-express": Record(frozenset({Medal.FINISH, Medal.PAR}), 2710, 12080)},
    Haul(41, 30250),
    {20261225: Haul(17, 9400)},
)
NEWS = Progress({"other": Record(frozenset({Medal.FINISH}), 600, 10)})


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("2710", "2710.0").replace("41", '"41"').replace("par", "Par ").encode(),
    ],
    ids=["as written", "by Notepad", "by PowerShell", "retyped"],
)
def test_a_format_1_file_is_read(home, data):
    (home / "progress.json").write_bytes(data)
    assert (Ledger().progress, Ledger().trouble) == (SAMPLED, "")


def test_two_games_at_once_keep_each_others_news(home):
    one, another = Ledger(), Ledger()
    one.enter(SAMPLED)
    another.enter(NEWS)
    assert Ledger().progress == SAMPLED | NEWS
    assert [file.name for file in home.iterdir()] == ["progress.json"]


UNREADABLE = {
    "newer": SAMPLE.replace('"format": 1', '"format": 2'),
    "empty": "",
    "cut short": SAMPLE[:90],
    "a list": "[]",
    "a field missing": SAMPLE.replace("trains", "trams"),
    "an unknown medal": SAMPLE.replace("par", "tin"),
    "nested deep": "[" * 100_000,
    "huge": SAMPLE + " " * MAX_BYTES,
    **{bad: SAMPLE.replace("2710", bad) for bad in ("-1", "0.5", "NaN", "1e999", "true", "null")},
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_cannot_be_read_is_set_aside_whole(home, kind):
    (home / "progress.json").write_text(UNREADABLE[kind], encoding="utf-8")
    (home / "progress.json.unread-1").write_text("an earlier one")
    ledger = Ledger()
    assert ledger.progress == Progress()
    assert ledger.trouble
    ledger.enter(NEWS)
    assert (home / "progress.json.unread-1").read_text() == "an earlier one"
    assert (home / "progress.json.unread-2").read_text(encoding="utf-8") == UNREADABLE[kind]
    assert (Ledger().progress, ledger.trouble) == (NEWS, "")


def test_a_save_that_fails_half_way_leaves_the_old_file_and_no_litter(home, monkeypatch):
    def disk_full(_):
        raise OSError("No space left on device")

    ledger = Ledger()
    ledger.enter(SAMPLED)
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        ledger.enter(NEWS)
    assert Ledger().progress == SAMPLED
    assert ledger.progress == SAMPLED | NEWS
    assert [file.name for file in home.iterdir()] == ["progress.json"]
