"""A level's own music."""

import numpy as np
import pytest
import soundfile

from monorail.tiled import read_train
from tests.tiled.maps import give


def name_tune(draft, text):
    give(draft.root, {"monorail_format": 2, "music": text})


@pytest.mark.parametrize("extension", ["ogg", "mp3", "flac", "wav"])
def test_a_file_is_found_whichever_system_named_it(extension, draft, load, tmp_path):
    path = tmp_path / "tunes" / f"Café waltz.{extension}"
    path.parent.mkdir()
    soundfile.write(path, np.zeros(500), 44_100)
    name_tune(draft, f" Tunes\\café waltz.{extension.upper()} ")
    train = load()
    assert train.tune_files[train.music].samefile(path)


def test_a_missing_file_is_an_error_and_is_watched_for(draft, tmp_path):
    name_tune(draft, "waltz.ogg")
    result = read_train(draft.save(tmp_path))
    assert [problem.cause for problem in result.problems] == [
        f'The tune "waltz.ogg" is missing from {tmp_path}.'
    ]
    assert tmp_path / "waltz.ogg" in result.files


@pytest.mark.parametrize(("name", "content"), [("a.ogg", b""), ("a.mid", b"MThd\0\0\0\6")])
def test_a_file_that_is_no_recording_is_an_error(name, content, draft, problems, tmp_path):
    (tmp_path / name).write_bytes(content)
    name_tune(draft, name)
    (problem,) = problems()
    assert problem.cause == f'The tune "{name}" is not an Ogg, MP3, FLAC or WAV recording.'


def test_in_format_1_no_file_is_looked_for(draft, tmp_path):
    give(draft.root, {"music": "waltz.ogg"})
    assert read_train(draft.save(tmp_path)).train.tune_files == {}
