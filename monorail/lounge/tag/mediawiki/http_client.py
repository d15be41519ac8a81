"""An HTTP GET through urllib3, with limits on time, size and redirects."""

import gzip
import http.client
import io
import platform
import socket
import time
import zlib
from functools import cache
from importlib import metadata
from typing import Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3 import exceptions

from monorail.i18n import _
from monorail.lounge.tag.mediawiki.address import WEB_SCHEMES
from monorail.lounge.tag.page_source import PageSourceError

MAX_BYTES = 12 * 2**20  # as sent, and again once decompressed
MAX_REDIRECTS = 4
_FAILURES = (exceptions.HTTPError, OSError, ValueError, OverflowError, EOFError, zlib.error)


class HttpResponse(NamedTuple):
    status: int
    retry_after: str
    location: str
    body: bytes


def get(url: str, deadline: float) -> HttpResponse:
    """The deadline is a time.monotonic() value. Raises PageSourceError, and nothing else."""
    try:
        # Followed here, because urllib3 would read a redirect's body without limit.
        for _hop in range(MAX_REDIRECTS + 1):
            response = _request(url, deadline)
            if response.status not in urllib3.HTTPResponse.REDIRECT_STATUSES:
                return response
            url = urljoin(url, response.location)
            if urlsplit(url).scheme not in WEB_SCHEMES:
                raise PageSourceError(_("The wiki pointed to somewhere that is not on the web."))
    except _FAILURES as error:
        raise PageSourceError(_error_message(error)) from error
    raise PageSourceError(_("The wiki keeps pointing somewhere else."))


def _request(url: str, deadline: float) -> HttpResponse:
    headers = {"User-Agent": _user_agent(), "Accept-Encoding": "gzip", "Connection": "close"}
    with _pool_manager(url) as manager:
        pool = manager.connection_from_url(url)
        pool.ConnectionCls = _connection_class(pool.ConnectionCls, deadline)
        with manager.request(
            "GET",
            url,
            headers=headers,
            timeout=_time_left(deadline),
            retries=False,
            redirect=False,
            preload_content=False,
            decode_content=False,  # urllib3 would accept a truncated gzip stream
        ) as response:
            body = _read_limited(response) if response.status == 200 else b""
    header = response.headers.get
    if header("Content-Encoding", "").lower() == "gzip":
        body = _read_limited(gzip.GzipFile(fileobj=io.BytesIO(body)))
    return HttpResponse(response.status, header("Retry-After", ""), header("Location", ""), body)


def _pool_manager(url: str) -> urllib3.PoolManager:
    """Uses the system's proxy and, for https, the system's certificates."""
    parts = urlsplit(url)
    tls = _tls_options() if parts.scheme == "https" else {}
    proxy = getproxies().get(parts.scheme)
    if not proxy or proxy_bypass(parts.netloc):
        return urllib3.PoolManager(**tls)
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    login = urllib3.util.parse_url(proxy).auth
    headers = urllib3.make_headers(proxy_basic_auth=login and unquote(login))
    return urllib3.ProxyManager(proxy, proxy_headers=headers, **tls)


def _tls_options() -> dict[str, Any]:
    try:  # a Python without OpenSSL can still play everything else
        import ssl

        import truststore
    except ImportError as error:
        raise PageSourceError(_("https needs OpenSSL, which this machine lacks.")) from error
    return {"ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def _read_limited(stream: urllib3.BaseHTTPResponse | gzip.GzipFile) -> bytes:
    body = bytearray()
    while chunk := stream.read(2**16):
        body += chunk
        if len(body) > MAX_BYTES:
            raise PageSourceError(_("The wiki sent more than the game can hold."))
    return bytes(body)


def _error_message(error: Exception, connecting: bool = False) -> str:
    cause = error.original_error if isinstance(error, exceptions.ProxyError) else error
    refused = isinstance(cause, exceptions.NewConnectionError)  # a kind of TimeoutError to urllib3
    if isinstance(cause, TimeoutError | exceptions.TimeoutError) and not refused:
        return _("The wiki took too long to answer.")
    if isinstance(cause, exceptions.SSLError) or type(cause).__module__ == "ssl":
        return _("A secure connection to the wiki could not be made.")
    if connecting or isinstance(cause, exceptions.ProxySchemeUnknown):
        return _("The wiki could not be reached. Check the address and your connection.")
    return _("The wiki's answer was cut short or garbled.")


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


def _connection_class(base: Any, deadline: float) -> Any:
    """Adds a deadline to a urllib3 connection, and tells a failure to connect from a bad reply."""

    class DeadlineResponse(http.client.HTTPResponse):
        def __init__(self, sock: socket.socket, *args: Any, **options: Any) -> None:
            super().__init__(sock, *args, **options)
            self.fp = io.BufferedReader(_DeadlineReader(sock, self.fp.detach(), deadline))

    class DeadlineConnection(base):  # type: ignore[misc]
        response_class = DeadlineResponse

        def connect(self) -> None:
            try:
                super().connect()
            except (OSError, exceptions.NewConnectionError) as error:
                raise PageSourceError(_error_message(error, connecting=True)) from error

    return DeadlineConnection


class _DeadlineReader(io.RawIOBase):
    """urllib3's timeout restarts with every byte, so alone it never stops a very slow reply."""

    def __init__(self, sock: socket.socket, stream: io.RawIOBase, deadline: float) -> None:
        self._socket, self._stream, self._deadline = sock, stream, deadline

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        self._socket.settimeout(_time_left(self._deadline))
        return self._stream.readinto(buffer)

    def close(self) -> None:
        self._stream.close()
        super().close()
