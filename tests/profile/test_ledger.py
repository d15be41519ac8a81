from pathlib import Path

import pytest

from monorail.profile import lock
from monorail.profile.progress import EndlessRecord, Medal, Progress, TrainRecord
from monorail.profile.progress_store import ProgressStore
from monorail.profile.save_file import MAX_BYTES
from tests.profile.disks import full_disk

SAMPLE = (Path(__file__).parent / "samples" / "format-1.json").read_text(encoding="utf-8")
SAMPLED = Progress(
    {"01-the-noon-express": TrainRecord(frozenset({Medal.FINISH, Medal.PAR}), 2710, 12080)},
    EndlessRecord(41, 30250),
    {20261225: EndlessRecord(17, 9400)},
)
BACKUP = "progress.json.backup"
NEWS = Progress({"other": TrainRecord(frozenset({Medal.FINISH}), 600, 10)})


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
    assert (ProgressStore().progress, ProgressStore().file.notices) == (SAMPLED, [])


def test_two_games_at_once_keep_each_others_news(home):
    one, another = ProgressStore(), ProgressStore()
    one.add(SAMPLED)
    another.add(NEWS)
    assert ProgressStore().progress == SAMPLED | NEWS
    assert {file.name for file in home.iterdir()} == {".lock", "progress.json", BACKUP}


DAMAGED = {
    "empty": "",
    "cut short": SAMPLE[:90],
    "a list": "[]",
    "a field missing": SAMPLE.replace("trains", "trams"),
    "an unknown medal": SAMPLE.replace("par", "tin"),
    "nested deep": "[" * 100_000,
    "huge": SAMPLE + " " * MAX_BYTES,
    **{bad: SAMPLE.replace("2710", bad) for bad in ("-1", "0.5", "NaN", "1e999", "true", "null")},
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_set_aside_whole_and_its_backup_is_used(home, kind):
    ProgressStore().add(SAMPLED)
    (home / "progress.json").write_text(DAMAGED[kind], encoding="utf-8")
    (home / "progress.json.damaged-1").write_text("an earlier one")
    ledger = ProgressStore()
    assert ledger.progress == SAMPLED
    assert "progress.json.damaged-2" in ledger.file.notices[0]
    assert (home / "progress.json.damaged-1").read_text() == "an earlier one"
    assert (home / "progress.json.damaged-2").read_text(encoding="utf-8") == DAMAGED[kind]
    assert (ProgressStore().progress, ProgressStore().file.notices) == (SAMPLED, [])


def test_a_damaged_backup_of_a_damaged_file_is_set_aside_too(home):
    (home / "progress.json").write_text("torn")
    (home / BACKUP).write_text("burnt")
    ledger = ProgressStore()
    assert "no backup" in ledger.file.notices[0]
    ledger.add(NEWS)
    assert sorted(file.read_text() for file in home.glob("*.damaged-1")) == ["burnt", "torn"]
    assert ProgressStore().progress == NEWS


def test_deleting_the_file_starts_afresh(home):
    ProgressStore().add(SAMPLED)
    (home / "progress.json").unlink()
    assert ProgressStore().progress == Progress()


@pytest.mark.parametrize("arrives", ["before the start", "during play"])
def test_a_newer_games_file_is_left_intact_and_this_game_saves_beside_it(home, arrives):
    ledger = ProgressStore()
    for name in ("progress.json", BACKUP):
        (home / name).write_text('{"format": 2}')
    if arrives == "before the start":
        ledger = ProgressStore()
    ledger.add(NEWS)
    assert "newer Monorail" in ledger.file.notices[0]
    assert (home / "progress.json").read_text() == (home / BACKUP).read_text() == '{"format": 2}'
    assert ProgressStore().progress == NEWS


def test_a_copy_that_will_not_let_go_stops_the_saving_but_not_the_game(home, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0.01)
    ProgressStore().add(SAMPLED)
    with lock.locked(home):
        ledger = ProgressStore()
        with pytest.raises(OSError, match="another copy"):
            ledger.add(NEWS)
    ledger.add(Progress())
    assert ProgressStore().progress == SAMPLED | NEWS


def test_a_full_disk_leaves_the_old_file_and_no_litter_and_the_news_is_saved_later(home):
    ledger = ProgressStore()
    ledger.add(SAMPLED)
    before = contents(home)
    with full_disk(), pytest.raises(OSError, match="too large"):
        ledger.add(NEWS)
    assert contents(home) == before
    ledger.add(Progress())
    assert ProgressStore().progress == SAMPLED | NEWS


def test_with_no_room_to_set_a_file_aside_it_is_left_alone_and_its_backup_is_read(home):
    ProgressStore().add(SAMPLED)
    (home / "progress.json").write_text(SAMPLE[:90])
    before = contents(home)
    with full_disk():
        ledger = ProgressStore()
    assert (ledger.progress, contents(home)) == (SAMPLED, before)
    assert "backup is being used" in ledger.file.notices[0]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}
