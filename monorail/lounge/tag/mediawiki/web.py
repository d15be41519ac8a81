"""One GET, which ends in time and within a size whatever the other end does."""

import gzip
import io
import platform
import socket
import time
import urllib.request
import zlib
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPResponse
from importlib import metadata
from typing import Any, NamedTuple
from urllib.error import URLError
from urllib.parse import urljoin, urlsplit

from monorail.lounge.tag.mediawiki.address import WEB_SCHEMES
from monorail.lounge.tag.pages import LibraryError

MOST_BYTES = 12 * 2**20  # as sent, and again once unpacked
MOST_REDIRECTS = 4
TOO_SLOW = "The wiki took too long to answer."
_REDIRECTS = (301, 302, 303, 307, 308)


class Reply(NamedTuple):
    status: int
    retry_after: str
    location: str
    body: bytes


def get(url: str, deadline: float) -> Reply:
    """The deadline is a reading of time.monotonic()."""
    try:
        for _ in range(MOST_REDIRECTS + 1):
            reply = _exchange(url, deadline)
            if reply.status not in _REDIRECTS:
                return reply
            url = urljoin(url, reply.location)
            if urlsplit(url).scheme not in WEB_SCHEMES:
                raise LibraryError("The wiki pointed to somewhere that is not on the web.")
    except (OSError, HTTPException, ValueError, OverflowError, EOFError, zlib.error) as error:
        raise LibraryError(_in_plain_words(error)) from error
    raise LibraryError("The wiki keeps pointing somewhere else.")


def _exchange(url: str, deadline: float) -> Reply:
    # Not urlopen, which also speaks file: and ftp:, and reads a redirect's body without limit.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(_HandlerWithDeadline(deadline))
    opener.add_handler(urllib.request.UnknownHandler())
    headers = {"User-Agent": _user_agent(), "Accept-Encoding": "gzip"}
    request = urllib.request.Request(url, headers=headers)
    with opener.open(request, timeout=_time_left(deadline)) as response:
        return Reply(
            response.status,
            response.headers.get("Retry-After", ""),
            response.headers.get("Location", ""),
            _body(response) if response.status == 200 else b"",
        )


def _body(response: HTTPResponse) -> bytes:
    body = _read_within_limit(response)
    if response.length:
        raise EOFError
    if response.headers.get("Content-Encoding", "").lower() == "gzip":
        return _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(body)))
    return body


def _read_within_limit(stream: io.BufferedIOBase) -> bytes:
    body = bytearray()
    piece = bytearray(2**16)
    while count := stream.readinto(piece):
        body += piece[:count]
        if len(body) > MOST_BYTES:
            raise LibraryError("The wiki sent more than the game can hold.")
    return bytes(body)


def _in_plain_words(error: Exception) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, TimeoutError):
        return TOO_SLOW
    if type(cause).__module__ == "ssl":
        return "A secure connection to the wiki could not be made."
    if cause is not error:
        return "The wiki could not be reached. Check the address and your connection."
    return "The wiki's answer was cut short or garbled."


@cache
def _user_agent() -> str:
    try:
        version = metadata.version("monorail")
    except metadata.PackageNotFoundError:
        version = "source"
    return (
        f"Monorail/{version} (a desktop game of Wikipedian Tag; reads only) "
        f"Python-urllib/{platform.python_version()}"
    )


def _time_left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


class _StreamWithDeadline(io.RawIOBase):
    """A socket's own time-out starts afresh with every byte, so a slow drip never trips it."""

    def __init__(self, sock: socket.socket, deadline: float) -> None:
        self._socket = sock
        self._stream = sock.makefile("rb", buffering=0)
        self._deadline = deadline

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        self._socket.settimeout(_time_left(self._deadline))
        return self._stream.readinto(buffer)

    def close(self) -> None:
        self._stream.close()
        super().close()


class _HandlerWithDeadline(urllib.request.AbstractHTTPHandler):
    http_request = https_request = urllib.request.AbstractHTTPHandler.do_request_

    def __init__(self, deadline: float) -> None:
        super().__init__()
        self._deadline = deadline

    def http_open(self, request: urllib.request.Request) -> HTTPResponse:
        return self._open(HTTPConnection, request)

    def https_open(self, request: urllib.request.Request) -> HTTPResponse:
        try:  # a Python without OpenSSL can still play everything else
            from http.client import HTTPSConnection
        except ImportError as error:
            raise LibraryError("https needs OpenSSL, which this machine lacks.") from error
        return self._open(HTTPSConnection, request)

    def _open(self, kind: type[HTTPConnection], request: urllib.request.Request) -> HTTPResponse:
        deadline = self._deadline

        class Response(HTTPResponse):
            def __init__(self, sock: socket.socket, *args: Any, **options: Any) -> None:
                super().__init__(sock, *args, **options)
                self.fp.close()
                self.fp = io.BufferedReader(_StreamWithDeadline(sock, deadline))

        def connect(host: str, *args: Any, **options: Any) -> HTTPConnection:
            connection = kind(host, *args, **options)
            connection.response_class = Response
            return connection

        return self.do_open(connect, request)
