import pytest


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    """Requests for loopback stay on loopback, whatever proxy the machine has."""
    monkeypatch.setenv("no_proxy", "*")
