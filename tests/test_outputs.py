"""No command writes over a file of another kind, and each refuses before it does any work."""

import os
import shutil

import pytest

from monorail import scenes
from monorail.cli import main
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import save_replay
from monorail.workshop import picture, prove
from tests.runs.recordings import recorded
from tests.tiled.maps import Draft, write_image
from tools import renew_proofs

RECORDING = ["play a.tmx --record", "prove a.tmx --out"]
DRAWING = ["picture a.tmx", "prove a.tmx --picture"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs links and pipes")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(Draft().save(tmp_path, "a.tmx"), "b.tmx")
    return tmp_path


@pytest.fixture
def refusal(folder, monkeypatch, capsys):
    """Runs a command that must fail, do no work and change no file. Returns its message."""

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in folder.iterdir()}

    def run(command, out, program=main):
        before = contents()
        assert program([*command.split(), out]) == 1
        assert contents() == before
        return capsys.readouterr().err

    work = (scenes, "launch"), (prove, "search"), (renew_proofs, "prove")
    for module, name in (*work, (picture, "draw_picture")):
        monkeypatch.setattr(module, name, lambda *_, **__: pytest.fail("the work was begun"))
    return run


@pytest.mark.parametrize("command", RECORDING + DRAWING)
@pytest.mark.parametrize("out", ["a.tmx", "b.tmx", "new.TMJ", "new.tsx"])
def test_a_name_of_another_kind_is_refused(command, out, refusal):
    assert f"{out}: cannot be written" in refusal(command, out)


@pytest.mark.parametrize("command", RECORDING + DRAWING)
@pytest.mark.parametrize("content", [b"<map/>", b'{"text": "\\"monorail_replay\\": PNG"}', b"\xff"])
def test_content_of_another_kind_is_refused_under_the_right_name(command, content, folder, refusal):
    out = "out.replay" if command in RECORDING else "out.png"
    (folder / out).write_bytes(content)
    assert f"{out}: cannot be written: it exists and is not a" in refusal(command, out)


@posix_only
@pytest.mark.parametrize("command", RECORDING + DRAWING)
@pytest.mark.parametrize(
    "make",
    [
        lambda out: out.symlink_to("b.tmx"),
        lambda out: out.hardlink_to("b.tmx"),
        lambda out: out.symlink_to("missing.tmx"),
        lambda out: out.symlink_to("out"),
        lambda out: out.symlink_to(os.devnull),
        lambda out: os.mkfifo(out),
        lambda out: out.mkdir(),
    ],
    ids=["link", "hard link", "broken link", "loop", "device", "pipe", "folder"],
)
def test_what_a_name_leads_to_is_judged_too(command, make, folder, refusal):
    make(folder / "out")
    assert "out: cannot be written" in refusal(command, "out")


@pytest.mark.parametrize("command", DRAWING)
def test_a_picture_never_replaces_the_levels_own_art(command, refusal):
    assert "one of the files that this command uses" in refusal(command, "tiles.png")


def test_a_proof_and_its_picture_cannot_share_a_file(refusal):
    assert "this command uses" in refusal("prove a.tmx --out both --picture", "./both")


def test_renewing_a_proof_spares_another_file_of_its_name(folder, refusal):
    shutil.copy("b.tmx", "a.replay")
    assert "is not a replay" in refusal("--all", "a.tmx", renew_proofs.main)


def test_a_recording_spares_a_file_that_appeared_during_the_ride(folder):
    (folder / "ride").write_text("milk")
    with pytest.raises(ReplayError, match="is not a replay"):
        save_replay(recorded(), folder / "ride")
    assert (folder / "ride").read_text() == "milk"


@pytest.mark.parametrize("old", ["whole", "empty", "cut short", "UTF-16"])
def test_an_old_replay_is_replaced_under_any_name(old, folder):
    out = folder / "win.json"
    save_replay(recorded(), out)
    text = out.read_text()[: {"empty": 0, "cut short": 60}.get(old)]
    out.write_text(text, "utf-16" if old == "UTF-16" else "utf-8")
    assert main(["prove", "a.tmx", "--out", "win.json"]) == 0
    assert main(["replay", "win.json", "--verify"]) == 0


@posix_only
def test_an_old_picture_is_replaced_through_a_link_and_keeps_its_permissions(folder):
    old, link = folder / "old.png", folder / "link"
    write_image(old, 16, 16)
    before = old.read_bytes()
    old.chmod(0o600)
    link.symlink_to(old)
    assert main(["picture", "a.tmx", "link"]) == 0
    assert link.is_symlink()
    assert (old.read_bytes() == before, old.stat().st_mode & 0o777) == (False, 0o600)


@pytest.mark.parametrize(("fault", "code"), [(OSError(28, "Full"), 1), (KeyboardInterrupt, 130)])
def test_a_picture_that_is_not_finished_leaves_the_old_one(fault, code, folder, monkeypatch):
    def fail(_):
        raise fault

    write_image(folder / "old.png", 16, 16)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    monkeypatch.setattr(os, "fsync", fail)
    assert main(["picture", "a.tmx", "old.png"]) == code
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
