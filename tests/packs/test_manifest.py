import codecs
import shutil

import pytest

from monorail.packs import load_pack, pack_around
from monorail.profile.level_catalog import campaign_pack
from monorail.tiled import LevelError
from tests.packs.sample_packs import MANIFEST, moon_pack


@pytest.fixture
def folder(tmp_path):
    return moon_pack(tmp_path / "moon")


def load(folder, text):
    (folder / "pack.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_pack(folder)


def names(pack):
    return [path.relative_to(pack.folder).as_posix() for path in pack.trains]


FULL = MANIFEST + 'author = "Zoë"\n'
TYPED = {
    "clean": FULL,
    "byte-order mark": codecs.BOM_UTF8 + FULL.encode(),
    "UTF-16": FULL.encode("utf-16"),
    "Windows-1252": FULL.encode("cp1252"),
    "CR LF": FULL.replace("\n", "\r\n"),
    "CR": FULL.replace("\n", "\r"),
    "no-break spaces": FULL.replace(" = ", "\xa0=\xa0"),
    "curly quotes": FULL.replace('"To the Moon"', "“To the Moon”"),
    "capitals": FULL.replace("title", "Title").replace("craters/l", "Craters/L"),
    "a quoted number": FULL.replace("1", '"1"'),
    "a backslash": FULL.replace("/", "\\"),
    "two backslashes": FULL.replace("/", "\\\\"),
    "a backslash in single quotes": FULL.replace('"craters/landing.tmx"', r"'craters\landing.tmx'"),
    "an escape": FULL.replace("launch", r"l\u0061unch"),
    "spaces": FULL.replace("To the", " To  the").replace('"launch', '" ./launch'),
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_it_reads_alike_however_it_was_typed_or_saved(folder, text):
    clean, pack = load(folder, FULL), load(folder, text)
    assert (pack.title, pack.author, pack.warnings) == ("To the Moon", "Zoë", ())
    assert (names(pack), pack.key) == (["launch.tmx", "craters/landing.tmx"], clean.key)


def test_a_backslash_is_a_line_break_in_words_but_not_in_a_path(folder):
    text = r'about = "“One”\nTwo"' + "\n" + MANIFEST.replace("craters/landing", r"craters\night")
    pack = load(folder, text.replace(" = 1", "\xa0= 1"))
    assert (pack.manifest.about, names(pack)[1]) == ("“One”\nTwo", "craters/night.tmx")


def test_a_version_or_a_title_needs_no_quotes_if_it_is_a_number(folder):
    pack = load(folder, "format = 1\ntitle = 1999\nversion = 1.5")
    assert (pack.title, pack.manifest.version) == ("1999", "1.5")


def test_with_no_list_its_trains_are_the_maps_at_its_top(folder):
    for name in ("b.tmj", "._launch.tmx", "a.TMX"):
        (folder / name).touch()
    assert names(load(folder, 'format = 1\ntitle = "A"')) == ["a.TMX", "b.tmj", "launch.tmx"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "format: it is missing"),
        ("format = 1", "title: it is missing"),
        ('format = 1\ntitle = " "', "title is empty"),
        ("format = 1\ntitle = To the Moon", "line 2"),
        ("format = 2\nname = []", "format 2.* Update Monorail"),
        (MANIFEST.replace("Moon", "Moon" * 30), "title: .* limit of 100"),
        (MANIFEST.replace('"launch.tmx"', "7"), r"trains\[1\]: it must be text"),
        (MANIFEST.replace("craters/landing", "LAUNCH"), "listed twice"),
        (MANIFEST.replace("craters/", "../"), "outside the pack"),
        (MANIFEST.replace("craters/", "/etc/"), "outside the pack"),
        (MANIFEST.replace("craters/", "//host/"), "network path"),
        (MANIFEST + '[after]\n"lunch.tmx" = "Hm."', '"lunch.tmx", which is not in its trains'),
        ('format = 1\ntitle = "A"\ntrains = []', "no trains"),
        (MANIFEST + 'title = "B"\n', "line 4.* already set"),
        (MANIFEST.replace(",", ""), "a comma or a ] is missing"),
        (MANIFEST + "unlocked = True", "true and false have no capital"),
        (f'format = 1\ntitle = "A"\ntrains = {[f"{n}.tmx" for n in range(101)]}', "limit of 100"),
        ("a = " + "[" * 5000, "pack.toml: error"),
        ("#" * 2**20 + "\n", "too large"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_mistake_is_named(folder, text, said):
    with pytest.raises(LevelError, match=said):
        load(folder, text)


def test_a_key_that_is_misspelt_is_a_warning_with_a_guess(folder):
    (warning,) = load(folder, MANIFEST + 'auther = "Zoë"').warnings
    assert warning.cause == 'The key "auther" is ignored. Is author meant?'


def test_it_is_found_by_its_manifest_or_through_one_wrapping_folder(folder):
    assert load_pack(folder / "pack.toml") == load_pack(folder.parent) == load_pack(folder)
    shutil.copytree(folder, folder.with_name("other"))
    with pytest.raises(LevelError, match=r"no pack\.toml here"):
        load_pack(folder.parent)


def test_its_key_is_its_id_or_else_its_title_and_author(folder):
    def key(extra, title="To the Moon"):
        return load(folder, MANIFEST.replace("To the Moon", title) + extra).key

    assert key("") == key('version = "2"') != key('author = "Zoë"')
    assert key("") != key("", "To Mars")
    assert key('id = "x"') == key('id = "x"\nauthor = "Zoë"', "To Mars") != key('id = "y"')


def test_a_map_belongs_to_the_pack_that_lists_it(folder):
    assert pack_around(folder / "craters" / "landing.tmx").title == "To the Moon"
    assert pack_around(folder / "draft.tmx") is None


def test_the_campaign_lists_the_maps_at_its_top_in_name_order():
    pack = campaign_pack()
    assert list(pack.trains) == sorted(pack.folder.glob("*.tmx"))


def test_keys_under_a_heading_and_a_file_with_no_quotes_are_read_as_meant(folder):
    pack = load(folder, MANIFEST + '[before]\nlaunch.tmx = "Go."\nCredits = true')
    assert (pack.before, pack.manifest.credits) == ({folder / "launch.tmx": "Go."}, True)


def test_with_no_list_a_json_file_is_a_train_if_it_is_a_map(folder):
    (folder / "a.json").write_text('{"type": "map", "layers": [], "tilesets": [{}]}')
    (folder / "robot.json").write_text('{"frame": [1, 1]}')
    assert names(load(folder, 'format = 1\ntitle = "A"')) == ["a.json", "launch.tmx"]
