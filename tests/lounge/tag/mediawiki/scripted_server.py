"""A loopback HTTP server that sends whatever bytes a test gives it."""

import contextlib
import json
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from monorail.lounge.tag.mediawiki import MediaWiki
from monorail.lounge.tag.mediawiki.api import Timeouts

PAGE = {"parse": {"title": "Halt", "text": "<p>A\x00 st\u202eop.</p>", "links": []}}
PAGE_BYTES = json.dumps(PAGE).encode()


def reply(body=PAGE, status=200, **headers):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = {"Content_Length": len(body)} | headers
    lines = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.0 {status} So\r\n{lines}\r\n".encode() + body


class ScriptedHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        replies = self.server.replies
        answer = replies.pop(0) if len(replies) > 1 else replies[0]
        with contextlib.suppress(OSError):
            for piece in answer() if callable(answer) else [answer]:
                self.wfile.write(piece)

    do_CONNECT = do_GET  # noqa: N815 - http.server's name for it


class ScriptedServer(ThreadingTCPServer):
    """Gives its replies in order, and the last for ever. Backoffs are recorded, not slept.

    It is no HTTPServer, which looks up its own name: that can take 30 seconds on a Mac.
    """

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), ScriptedHandler)
        self.server_port = self.server_address[1]
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.pauses = [], []

    def wiki(self, *replies, path="/api.php", **limits):
        self.replies = list(replies)
        timeouts = Timeouts(clock=lambda: sum(self.pauses), sleep=self.pauses.append, **limits)
        return MediaWiki(self.address + path, timeouts)
