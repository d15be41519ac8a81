import pytest

from monorail.lounge.tag import match_options
from tests.lounge.tag.driver import FakeSource


@pytest.fixture
def source(monkeypatch):
    """Stands in for every page source, so that no press can reach a real address."""
    source = FakeSource()
    monkeypatch.setattr(match_options, "Encyclopedia", source.open)
    monkeypatch.setattr(match_options, "MediaWiki", source.open)
    yield source
    source.responding.set()
