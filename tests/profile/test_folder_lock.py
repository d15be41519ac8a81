import errno
import subprocess
import sys

import pytest

from monorail.profile import save_file
from monorail.profile.save_file import SaveFile, lock_folder

HOLD_LOCK = """
import pathlib, sys
from monorail.profile.save_file import lock_folder
with lock_folder(pathlib.Path(sys.argv[1])):
    print("locked", flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def file(home, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_TIMEOUT", 0.05)
    return SaveFile(home / "note", bytes.decode)


@pytest.fixture
def fcntl():
    return pytest.importorskip("fcntl", reason="Windows has no flock")


def test_another_process_holds_the_lock_until_it_is_killed(home, file, monkeypatch):
    file.save(b"old")
    command = [sys.executable, "-c", HOLD_LOCK, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        assert owner.stdout.readline().strip() == b"locked"
        with pytest.raises(OSError, match=r"^another copy of the game is using it$"):
            file.save(b"new")
        assert file.load() == "old"
        owner.kill()
    monkeypatch.setattr(save_file, "LOCK_TIMEOUT", 30)  # Windows frees a lock in its own time
    file.save(b"new")
    assert (file.load(), file.notices) == ("new", [])


def test_the_first_release_and_this_one_exclude_each_other(home, file, fcntl):
    """That release takes a plain flock on `.lock`."""
    with (home / ".lock").open("w") as theirs:
        with lock_folder(home), pytest.raises(BlockingIOError):
            fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(OSError, match="another copy"):
            file.save(b"new")


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_drive_with_no_locks_is_saved_to_without_one(file, fcntl, monkeypatch, code):
    def unsupported(*_arguments):
        raise OSError(code, "no locks here")

    monkeypatch.setattr(fcntl, "flock", unsupported)
    file.save(b"first")
    file.save(b"second")
    assert file.load() == "second"
