import threading

import pytest

from tests.lounge.tag.mediawiki.scripted_server import ScriptedServer


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    """Requests for loopback stay on loopback, whatever proxy the machine has."""
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def server():
    with ScriptedServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.002,)).start()
        yield server
        server.shutdown()
