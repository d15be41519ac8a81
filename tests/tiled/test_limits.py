import tracemalloc
from pathlib import Path

import pytest

from monorail.tiled import limits, read_train
from tests.tiled.maps import long_train
from tests.tiled.oversized_levels import OVERSIZED, packed_layer, png_header

LIMITS = {name: one for name, one in vars(limits).items() if isinstance(one, limits.Limit)}


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
def test_a_level_past_a_limit_is_refused_with_that_limit(limit, tmp_path):
    result = read_train(OVERSIZED[limit](tmp_path))
    assert result.train is None
    assert result.problems[-1].cause == f"This is past the limit of {limit.maximum:,} {limit.what}."


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
def test_the_manual_states_every_limit(limit):
    manual = Path(__file__).parents[2] / "docs" / "level-files.md"
    assert f"| {limit.maximum:,} | {limit.what} |" in manual.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["csv", "xml"])
def test_three_hundred_cars_are_within_the_limits(encoding, tmp_path):
    result = read_train(long_train(300, encoding).save(tmp_path))
    assert result.problems == ()
    assert len(result.train.level.cars) == 300


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_never_unpacked_beyond_its_size(compression, draft, tmp_path):
    path = draft.save(tmp_path)
    bomb = packed_layer(20, 8, bytes(30_000_000), compression)
    path.write_text(path.read_text().replace("</map>", f"{bomb}</map>"))
    tracemalloc.start()
    (problem,) = read_train(path).problems
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "more cells than its size" in problem.cause
    assert peak < 10_000_000


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [10_000, 30_000], ids=["Pillow warns", "Pillow refuses"])
def test_a_huge_image_is_refused_with_our_own_limit(side, draft, tmp_path):
    path = draft.save(tmp_path)
    (tmp_path / "tiles.png").write_bytes(png_header(side, side))
    (problem,) = read_train(path).problems
    assert (problem.file.name, problem.cause) == ("tiles.png", limits.IMAGE_PIXELS.error().cause)


@pytest.mark.parametrize(
    "declaration",
    ['<!ENTITY a "b">', '<!ENTITY a SYSTEM "tiles.png">', '<!ATTLIST object name CDATA "b">'],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_xml_declarations_are_refused(declaration, encoding, draft, tmp_path):
    path = draft.save(tmp_path)
    text = path.read_text().replace("<map", f"<!DOCTYPE map [{declaration}]><map")
    path.write_text(text, encoding)
    (problem,) = read_train(path).problems
    assert "entity and attribute declarations are refused" in problem.cause


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 100_000 + "]" * 100_000, "nested too deeply"),
        ('{"type": "group", "layers": [' * 100 + "]}" * 100, "groups inside each other"),
        ("<map>" + "<group>" * 100_000 + "</group>" * 100_000 + "</map>", "groups inside each"),
    ],
    ids=["json lists", "json groups", "xml groups"],
)
def test_deep_nesting_is_an_error_and_not_a_crash(text, message, tmp_path):
    path = tmp_path / "deep.tmx"
    path.write_text(text)
    assert message in read_train(path).problems[-1].cause
