import json
import random
import stat
import struct
import unicodedata
import zipfile
from contextlib import suppress
from zipfile import ZipInfo

import pytest

from monorail.packs import limits, load_pack
from monorail.packs.archive import opened, unpack
from monorail.packs.contents import read_contents
from monorail.tiled import LevelError
from tests.packs.sample_packs import files_in, moon_pack, write_zip


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return files_in(moon_pack(tmp_path_factory.mktemp("moon")))


@pytest.fixture
def out(tmp_path):
    (tmp_path / "a" / "out").mkdir(parents=True)
    return tmp_path / "a" / "out"


def assert_refused(zip_path, out, said):
    with pytest.raises(LevelError, match=said) as caught:
        unpack(zip_path, out)
    assert zip_path.name in str(caught.value)
    assert not files_in(out.parent)


def with_raw_name(path, placeholder, name):
    """As older programs write it: with no flag to say how the name is encoded."""
    assert len(placeholder) == len(name)
    path.write_bytes(path.read_bytes().replace(placeholder.encode(), name))


@pytest.mark.parametrize("separator", ["/", "\\"])
@pytest.mark.parametrize("top", ["", "./", "To the Moon/"])
def test_a_zip_made_by_hand_unpacks_to_the_pack_alone(files, out, tmp_path, top, separator):
    junk = [f"__MACOSX/{top}._pack.toml", f"{top}.DS_Store", f"{top}Thumbs.db", f"{top}craters/"]
    entries = {top + name: content for name, content in files.items()} | dict.fromkeys(junk, b"")
    entries = {name.replace("/", separator): content for name, content in entries.items()}
    unpack(write_zip(tmp_path / "moon.zip", entries), out)
    assert files_in(out) == files


@pytest.mark.parametrize(
    ("word", "encoding", "form"),
    [
        ("départ", "cp850", "NFC"),
        ("łódź", "cp852", "NFC"),
        ("поезд", "cp866", "NFC"),
        ("départ", "utf_8", "NFC"),
        ("départ", "utf_8", "NFD"),  # as the Finder writes it
    ],
)
def test_a_name_with_an_accent_is_the_one_that_the_manifest_gives(
    files, tmp_path, word, encoding, form
):
    name = unicodedata.normalize(form, word).encode(encoding)
    placeholder = "#" * len(name)
    entries = {each.replace("launch", placeholder): content for each, content in files.items()}
    entries["pack.toml"] = files["pack.toml"].replace(b"launch", word.encode())
    with_raw_name(write_zip(tmp_path / "moon.zip", entries), placeholder, name)
    with opened(tmp_path / "moon.zip") as pack:
        read_contents(pack).raise_errors()
        assert pack.trains[0].name == f"{word}.tmx"
    assert not pack.folder.exists()


def test_programs_scripts_and_a_projects_commands_are_left_in_the_zip(files, out, tmp_path):
    project = {"commands": [{"command": "rm"}], "extensionsPath": "x", "propertyTypes": []}
    extra = dict.fromkeys(["run.bat", "extensions/a.js", "a.py", "LICENSE"], b"text")
    unpack(
        write_zip(tmp_path / "a.zip", files | extra | {"a.tiled-project": json.dumps(project)}), out
    )
    assert files_in(out).keys() - files.keys() == {"LICENSE", "a.tiled-project"}
    assert json.loads(files_in(out)["a.tiled-project"]).keys() == {"folders", "propertyTypes"}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("../a.png", "leads out"),
        ("craters/../../a.png", "leads out"),
        ("..\\a.exe", "leads out"),
        ("{out}/../a.png", "leads out"),
        ("C:/a.png", "leads out"),
        ("C:a.png", "leads out"),
        ("craters/a.png:stream.png", "Windows allows no file"),
        ("NUL.png", "Windows allows no file"),
        ("a./b.png", "Windows allows no file"),
        ("LAUNCH.tmx", "two things called"),
        ("launch.tmx/a.png", "two things called"),
        ("a/" * 100 + "a.png", "limit of 200"),
    ],
)
def test_a_bad_name_refuses_the_zip_before_anything_is_written(files, out, tmp_path, name, said):
    assert_refused(write_zip(tmp_path / "a.zip", files | {name.format(out=out): b""}), out, said)


def test_a_link_is_refused(files, out, tmp_path):
    link = ZipInfo("a.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert_refused(write_zip(tmp_path / "a.zip", files | {link: b"../.."}), out, "is a link")


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ([], r"no pack\.toml"),
        (["a/b/pack.toml"], r"no pack\.toml"),
        (["a/pack.toml", "b/pack.toml"], "more than one pack"),
    ],
)
def test_it_must_hold_one_pack(out, tmp_path, names, said):
    assert_refused(write_zip(tmp_path / "a.zip", dict.fromkeys(names, b"")), out, said)


def patch_directory(path, offset, form, value):
    """Changes a field of the first file's entry in the zip's directory."""
    data = bytearray(path.read_bytes())
    struct.pack_into(form, data, data.index(b"PK\x01\x02") + offset, value)
    path.write_bytes(data)
    return path


def test_a_password_or_an_odd_compression_is_named(files, out, tmp_path):
    assert_refused(write_zip(tmp_path / "a.zip", files, zipfile.ZIP_BZIP2), out, "Deflate")
    locked = patch_directory(write_zip(tmp_path / "a.zip", files), 8, "<H", 1)
    assert_refused(locked, out, "password")


def test_past_a_limit_it_is_refused_before_anything_is_unpacked(files, out, tmp_path):
    path = tmp_path / "a.zip"
    patch_directory(write_zip(path, files), 24, "<I", limits.UNPACKED_BYTES.maximum)
    assert_refused(path, out, "limit of 250,000,000 bytes")
    write_zip(path, files | {f"{n}/": b"" for n in range(limits.ZIP_ENTRIES.maximum)})
    assert_refused(path, out, "limit of 5,000 files")
    with path.open("ab") as file:
        file.truncate(limits.ZIP_BYTES.maximum + 1)
    assert_refused(path, out, "limit of 100,000,000 bytes")
    path.unlink()


def test_a_file_that_is_larger_than_it_claims_is_not_unpacked(files, out, tmp_path):
    path = write_zip(tmp_path / "a.zip", {"a.png": bytes(2_000_000)} | files)
    assert_refused(patch_directory(path, 24, "<I", 10), out, "damaged")


def test_any_damage_is_an_error_or_harmless(files, out, tmp_path):
    whole, rng = write_zip(tmp_path / "a.zip", files).read_bytes(), random.Random(0)
    opened_count = 0
    for number in range(300):
        data = bytearray(whole[: rng.randrange(len(whole))] if number < 20 else whole)
        for _ in range(0 if number < 20 else 2):
            data[-rng.randrange(1, 400 if number % 2 else len(data))] = rng.randrange(256)
        (tmp_path / "a.zip").write_bytes(data)
        (folder := out / str(number)).mkdir()
        with suppress(LevelError):
            unpack(tmp_path / "a.zip", folder)
            assert set(files_in(folder).values()) <= set(files.values())
            opened_count += load_pack(folder).title == "To the Moon"
    assert 0 < opened_count < 280
