from random import Random

import pytest

from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.page_source import Link, Page, PageSourceError

SAMPLE = """# A comment.
= Café car
It rides on [[rail]]s,
behind [[Tank car|the milk]]. More [[rail]]s, or one [[RAIL|bar]].

= Rail
Under the [[cafe car]].

= Tank car
On a [[rail]].

= Carriage
See [[Rail]].
"""


def book(folder, text=SAMPLE, rng=None):
    (folder / "cars.txt").write_bytes(text.encode())
    return Encyclopedia(rng, folder)


def test_an_entry_is_shown_whole_and_its_links_are_listed_once_in_order(tmp_path):
    assert book(tmp_path).page("Café car") == Page(
        "Café car",
        "It rides on rails, behind the milk. More rails, or one bar.",
        (Link("rails", "Rail"), Link("the milk", "Tank car"), Link("bar", "Rail")),
    )


def test_a_link_crosses_files_and_carries_the_true_title(tmp_path):
    (tmp_path / "a.txt").write_text("= Tea\nFrom the [[CAFE CAR]].")
    assert book(tmp_path).page("tea").links == (Link("CAFE CAR", "Café car"),)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_byte_order_marks_and_line_endings_read_alike(tmp_path, mark, ending):
    plain = book(tmp_path)
    other = book(tmp_path, mark + SAMPLE.replace("\n", ending))
    assert [other.page(t) for t in other.search("")] == [plain.page(t) for t in plain.search("")]


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        ("", ["Café car", "Carriage", "Rail", "Tank car"]),
        ("CAFE", ["Café car"]),
        (" ráil ", ["Rail"]),
        ("car", ["Carriage", "Café car", "Tank car"]),
        ("car tank", ["Tank car"]),
        ("zeppelin", []),
    ],
)
def test_search(tmp_path, words, titles):
    assert book(tmp_path).search(words) == titles


def test_random_titles_follow_the_seed_and_never_repeat(tmp_path):
    def draw(seed, count):
        return tuple(book(tmp_path, rng=Random(seed)).random_titles(count))

    assert draw(1, 3) == draw(1, 3)
    assert len({draw(seed, 3) for seed in range(5)}) > 1
    assert len(set(draw(1, 3))) == 3
    assert sorted(draw(1, 99)) == book(tmp_path).search("")


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (b"= Tea\nHot.\nWith [[milk]].", 3, 'no entry called "milk"'),
        (b"= Tea\nOn a [[rail].", 2, "a link is"),
        (b"= Tea\nOn a [[tank\ncar]].", 2, "all on one line"),
        (b"= Tea\nOn a [[rail|]].", 2, "a link is"),
        (b"= Tea\nOn a [[rail|a|b]].", 2, "a link is"),
        (b"= Tea\nOn a [[rail| ]].", 2, "shows no text"),
        (b"= Tea\nMore [[tea]].", 2, "links to itself"),
        (b"\n= Tea\n", 2, "needs some text"),
        (b"= Tea\nHot.", 1, "with a link"),
        (b"\n\nOn a [[rail]].", 3, 'no "= Title"'),
        (b"=\nOn a [[rail]].", 1, "a heading is"),
        (b"== Tea ==\nOn a [[rail]].", 1, "a heading is"),
        (b"= RAIL\nSee [[carriage]].", 1, "already has an entry (cars.txt, line 6)"),
    ],
)
def test_an_error_is_named_with_its_file_and_line(tmp_path, text, line, cause, ending):
    (tmp_path / "tea.txt").write_bytes(text.replace(b"\n", ending))
    with pytest.raises(PageSourceError) as error:
        book(tmp_path)
    assert str(error.value).startswith(f"tea.txt, line {line}: ")
    assert cause in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encodings_that_editors_use_read_alike(tmp_path, encoding):
    expected = book(tmp_path).page("Café car")
    (tmp_path / "cars.txt").write_bytes(SAMPLE.encode(encoding))
    assert Encyclopedia(folder=tmp_path).page("Café car") == expected


def test_a_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / "tea.txt").write_bytes(b"= Tea\n\x81\x8d\x8f")
    with pytest.raises(PageSourceError, match=r"tea\.txt cannot be read: it is not text"):
        book(tmp_path)


def test_what_is_missing_or_unreadable_is_named(tmp_path):
    with pytest.raises(PageSourceError, match=r"no encyclopedia entries in .*nowhere"):
        Encyclopedia(folder=tmp_path / "nowhere")
    with pytest.raises(PageSourceError, match='no entry called "Zeppelin"'):
        book(tmp_path).page("Zeppelin")
    (tmp_path / "tea.txt").mkdir()
    with pytest.raises(PageSourceError, match=r"tea\.txt cannot be read"):
        book(tmp_path)


def test_an_accent_saved_apart_from_its_letter_reads_as_one(tmp_path):
    apart = SAMPLE.replace("é", "e\N{COMBINING ACUTE ACCENT}")
    assert "Café car" in book(tmp_path, apart).search("")
