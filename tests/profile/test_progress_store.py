from pathlib import Path

import pytest

from monorail.profile import save_file
from monorail.profile.progress import EndlessRecord, Medal, Progress, SeriesRecord, TrainRecord
from monorail.profile.progress_migration import RELEASED_LIBRARY, RELEASED_TRAINS
from monorail.profile.progress_store import MAX_BYTES, ProgressStore
from tests.profile.disk_faults import full_disk

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "format-1.json").read_text(encoding="utf-8")
FIRST, MEDALS = "01-the-noon-express", frozenset({Medal.FINISH, Medal.PAR})
SAMPLED = Progress(
    {FIRST: TrainRecord(MEDALS, 2710, 12080, identity=RELEASED_TRAINS[FIRST])},
    EndlessRecord(41, 30250, identity=RELEASED_LIBRARY),
    {20261225: EndlessRecord(17, 9400, identity=RELEASED_LIBRARY)},
)
BACKUP = "progress.json.backup"
NEW_PROGRESS = Progress({"other": TrainRecord(frozenset({Medal.FINISH}), 600, 10)})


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


def test_a_format_2_file_is_read(home):
    (home / "progress.json").write_bytes((SAMPLES / "format-2.json").read_bytes())
    rebuilt = TrainRecord(MEDALS, 3300, 9100, identity="5d0c81b7e2a94f6630c1de42", order=1)
    older = EndlessRecord(41, 30250, identity="15ff-1112")
    assert ProgressStore().progress == Progress(
        {FIRST: rebuilt | SAMPLED.trains[FIRST]},
        EndlessRecord(12, 7000, identity="9b1e-1122", order=1, older=(older,)),
        {20261225: EndlessRecord(12, 7000, identity="9b1e-1122")},
        passengers={"02-the-jailbird-special": frozenset({1, 3})},
        practice_offered=True,
        scenes_seen=frozenset({"3fa85c21", "b07e19d4"}),
        series={"boss-rush": SeriesRecord((3100, 7420, 11050), identity="c41d")},
        feats=frozenset({"berth", "leap"}),
    )


def test_two_games_that_rescue_different_passengers_keep_both(home):
    for store, number in zip((ProgressStore(), ProgressStore()), (3, 1), strict=True):
        store.add(Progress(passengers={FIRST: frozenset({number})}))
    assert ProgressStore().progress.rescued(FIRST, 3) == [True, False, True]


@pytest.mark.parametrize("numbers", ['"13"', "2", "[-1]", "[[1]]", "null"])
def test_passengers_that_are_not_a_list_of_numbers_are_damage(home, numbers):
    text = (SAMPLES / "format-2.json").read_text().replace("[1, 3]", numbers)
    (home / "progress.json").write_text(text)
    assert ProgressStore().file.notices
    assert (home / "progress.json.damaged-1").read_text() == text


def test_two_games_that_win_different_versions_keep_both(home):
    for store, identity in zip((ProgressStore(), ProgressStore()), "ab", strict=True):
        store.add(Progress({FIRST: TrainRecord(MEDALS, 60, 1, identity=identity)}))
    assert {each.identity for each in ProgressStore().progress.trains[FIRST].versions()} == {*"ab"}


def test_two_games_at_once_keep_each_others_progress(home):
    one, another = ProgressStore(), ProgressStore()
    one.add(SAMPLED)
    another.add(NEW_PROGRESS)
    assert ProgressStore().progress == SAMPLED | NEW_PROGRESS
    assert {file.name for file in home.iterdir()} == {".lock", "progress.json", BACKUP}


DAMAGED = {
    "empty": "",
    "cut short": SAMPLE[:90],
    "a list": "[]",
    "a field missing": SAMPLE.replace("trains", "trams"),
    "an unknown medal": SAMPLE.replace("par", "tin"),
    "versions that are no list": SAMPLE.replace('"ticks"', '"older": 7, "ticks"'),
    "an identity that is no text": SAMPLE.replace('"ticks"', '"identity": 7, "ticks"'),
    "nested deep": "[" * 100_000,
    "huge": SAMPLE + " " * MAX_BYTES,
    **{bad: SAMPLE.replace("2710", bad) for bad in ("-1", "0.5", "NaN", "1e999", "true", "null")},
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_set_aside_whole_and_its_backup_is_used(home, kind):
    ProgressStore().add(SAMPLED)
    (home / "progress.json").write_text(DAMAGED[kind], encoding="utf-8")
    (home / "progress.json.damaged-1").write_text("an earlier one")
    store = ProgressStore()
    assert store.progress == SAMPLED
    assert "progress.json.damaged-2" in store.file.notices[0]
    assert (home / "progress.json.damaged-1").read_text() == "an earlier one"
    assert (home / "progress.json.damaged-2").read_text(encoding="utf-8") == DAMAGED[kind]
    assert (ProgressStore().progress, ProgressStore().file.notices) == (SAMPLED, [])


def test_a_damaged_backup_of_a_damaged_file_is_set_aside_too(home):
    (home / "progress.json").write_text("torn")
    (home / BACKUP).write_text("burnt")
    store = ProgressStore()
    assert "no backup" in store.file.notices[0]
    store.add(NEW_PROGRESS)
    assert sorted(file.read_text() for file in home.glob("*.damaged-1")) == ["burnt", "torn"]
    assert ProgressStore().progress == NEW_PROGRESS


def test_deleting_the_file_starts_afresh(home):
    ProgressStore().add(SAMPLED)
    (home / "progress.json").unlink()
    assert ProgressStore().progress == Progress()


@pytest.mark.parametrize("arrives", ["before the start", "during play"])
def test_a_newer_games_file_is_left_intact_and_this_game_saves_beside_it(home, arrives):
    store = ProgressStore()
    for name in ("progress.json", BACKUP):
        (home / name).write_text('{"format": 3}')
    if arrives == "before the start":
        store = ProgressStore()
    store.add(NEW_PROGRESS)
    assert "newer Monorail" in store.file.notices[0]
    assert (home / "progress.json").read_text() == (home / BACKUP).read_text() == '{"format": 3}'
    assert ProgressStore().progress == NEW_PROGRESS


def test_a_copy_that_keeps_the_lock_stops_the_saving_but_not_the_game(home, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_TIMEOUT", 0.01)
    ProgressStore().add(SAMPLED)
    with save_file.lock_folder(home):
        store = ProgressStore()
        with pytest.raises(OSError, match="another copy"):
            store.add(NEW_PROGRESS)
    store.add(Progress())
    assert ProgressStore().progress == SAMPLED | NEW_PROGRESS


def test_a_full_disk_leaves_the_old_file_and_no_temporary_file_and_the_progress_is_saved_later(
    home,
):
    store = ProgressStore()
    store.add(SAMPLED)
    before = contents(home)
    with full_disk(), pytest.raises(OSError, match="too large"):
        store.add(NEW_PROGRESS)
    assert contents(home) == before
    store.add(Progress())
    assert ProgressStore().progress == SAMPLED | NEW_PROGRESS


def test_with_no_room_to_set_a_file_aside_it_is_left_alone_and_its_backup_is_read(home):
    ProgressStore().add(SAMPLED)
    (home / "progress.json").write_text(SAMPLE[:90])
    before = contents(home)
    with full_disk():
        store = ProgressStore()
    assert (store.progress, contents(home)) == (SAMPLED, before)
    assert "backup is being used" in store.file.notices[0]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_first_win_is_saved_though_no_folder_above_it_exists_yet(home, monkeypatch):
    monkeypatch.setenv("MONORAIL_HOME", str(home / "new" / "user"))
    ProgressStore().add(SAMPLED)
    assert ProgressStore().progress == SAMPLED


def test_a_locked_folder_with_a_newer_games_file_still_shows_this_games_progress(home, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_TIMEOUT", 0.01)
    (home / "progress.json").write_text('{"format": 3}')
    ProgressStore().add(SAMPLED)
    with save_file.lock_folder(home):
        assert ProgressStore().progress == SAMPLED


def test_a_locked_folder_with_nothing_readable_says_so_and_changes_nothing(home, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_TIMEOUT", 0.01)
    (home / "progress.json").write_text("torn")
    with save_file.lock_folder(home):
        store = ProgressStore()
    (notice,) = store.file.notices
    assert notice.startswith("progress.json cannot be read (it is not JSON")
    assert (store.progress, (home / "progress.json").read_text()) == (Progress(), "torn")
