"""https, proxies, chunked replies and redirects, against a scripted server on loopback."""

import base64
import itertools
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import time

import pytest

from monorail.lounge.tag.mediawiki import http_client
from monorail.lounge.tag.page_source import PageSourceError
from tests.lounge.tag.mediawiki.scripted_server import ScriptedServer, reply

CHUNKED = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"


def get(server, *replies, url=None, seconds=10):
    server.replies = list(replies)
    return http_client.get(url or server.address, time.monotonic() + seconds)


def slowly(data):
    def send():
        for byte in data:
            time.sleep(0.02)
            yield bytes([byte])

    return send


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("needs the openssl program")
    path = tmp_path_factory.mktemp("tls") / "loopback.pem"
    command = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=test"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "-", "-out", "-"]
    path.write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
    return path


@pytest.fixture
def https_server(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    with ScriptedServer() as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.address = server.address.replace("http:", "https:")
        threading.Thread(target=server.serve_forever, args=(0.002,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def trusted(certificate, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only OpenSSL's trust store can be replaced for one process")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))


@pytest.fixture
def set_proxy(monkeypatch):
    def set_proxy(address, bypass="elsewhere.invalid"):
        monkeypatch.setenv("http_proxy", address)
        monkeypatch.setenv("https_proxy", address)
        monkeypatch.setenv("no_proxy", bypass)

    return set_proxy


def test_https_works_with_a_certificate_that_the_system_trusts(https_server, trusted):
    assert get(https_server, reply(b"hello")).body == b"hello"


def test_an_untrusted_certificate_is_refused(https_server):
    with pytest.raises(PageSourceError, match="secure connection"):
        get(https_server, reply())
    assert not https_server.requests


def test_a_trusted_certificate_for_another_name_is_refused(https_server, trusted):
    with pytest.raises(PageSourceError, match="secure connection"):
        get(https_server, reply(), url=https_server.address.replace("127.0.0.1", "localhost"))


def test_a_connection_that_is_reset_during_the_handshake_was_never_made(server):
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def reset():
            with listener.accept()[0] as connection:
                connection.recv(1)  # closing with bytes unread sends a reset

        threading.Thread(target=reset).start()
        with pytest.raises(PageSourceError, match="could not be reached"):
            get(server, url=f"https://127.0.0.1:{listener.getsockname()[1]}")


def test_the_deadline_holds_over_https(https_server, trusted):
    with pytest.raises(PageSourceError, match="too long"):
        get(https_server, slowly(reply()), seconds=0.3)


def test_without_openssl_http_works_and_https_says_why_it_cannot(server):
    program = """
import sys
sys.modules["ssl"] = None
from monorail.lounge.tag.mediawiki import MediaWiki
assert "urllib3" not in sys.modules
for scheme in ("http", "https"):
    try:
        print(MediaWiki(f"{scheme}://127.0.0.1:{sys.argv[1]}/api.php").page("Halt").title)
    except Exception as error:
        print(error)
"""
    server.replies = [reply()]
    output = subprocess.check_output([sys.executable, "-c", program, str(server.server_port)])
    assert output.decode().splitlines() == [
        "Halt",
        "https needs OpenSSL, which this machine lacks.",
    ]


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_the_systems_proxy_is_used_with_its_password(server, set_proxy, scheme):
    set_proxy(f"{scheme}me:p%40ss@127.0.0.1:{server.server_port}")
    get(server, reply(), url=f"{server.address}/page")
    [request] = server.requests
    assert request.path == f"{server.address}/page"  # as only a proxy is asked
    assert (
        request.headers["Proxy-Authorization"] == f"Basic {base64.b64encode(b'me:p@ss').decode()}"
    )


def test_the_systems_exceptions_to_its_proxy_are_kept(server, set_proxy):
    set_proxy(server.address, bypass="127.0.0.1")
    get(server, reply(), url=f"{server.address}/page")
    assert server.requests[0].path == "/page"


@pytest.mark.parametrize(
    ("scheme", "answer", "words"),
    [
        ("https", reply(status=403), "could not be reached"),
        ("https", slowly(reply()), "too long"),
        ("http", b"", "cut short"),
    ],
    ids=["tunnel refused", "slow tunnel", "silence"],
)
def test_a_failing_proxy_is_explained(server, set_proxy, scheme, answer, words):
    set_proxy(server.address)
    with pytest.raises(PageSourceError, match=words):
        get(server, answer, url=server.address.replace("http", scheme), seconds=0.5)


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_proxy_that_is_down_or_of_an_unknown_kind(server, set_proxy, scheme):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        set_proxy(f"{scheme}://127.0.0.1:{unlistening.getsockname()[1]}")
        with pytest.raises(PageSourceError, match="could not be reached"):
            get(server, reply())


def test_a_chunked_reply_is_joined_and_must_be_whole(server):
    chunks = CHUNKED + b"2\r\nhe\r\n3\r\nllo\r\n"
    assert get(server, chunks + b"0\r\n\r\n").body == b"hello"
    with pytest.raises(PageSourceError, match="cut short"):
        get(server, chunks)


def test_an_endless_chunked_reply_is_too_large(server):
    chunk = b"10000\r\n" + bytes(0x10000) + b"\r\n"
    with pytest.raises(PageSourceError, match="more than the game can hold"):
        get(server, lambda: itertools.chain([CHUNKED], itertools.repeat(chunk)))


def test_four_redirects_are_followed_and_not_five(server):
    redirect = reply(status=307, Location="/on")
    assert get(server, *[redirect] * 4, reply()).status == 200
    with pytest.raises(PageSourceError, match="keeps pointing"):
        get(server, *[redirect] * 5, reply())


def test_the_body_of_a_redirect_is_not_read(server):
    head = b"HTTP/1.0 302 Found\r\nLocation: /on\r\n\r\n"
    assert (
        get(
            server, lambda: itertools.chain([head], itertools.repeat(bytes(999))), reply(b"here")
        ).body
        == b"here"
    )
